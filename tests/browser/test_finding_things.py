"""Finding a rule in the rule book, and one's place in the course, in Chromium."""

from playwright.sync_api import expect

from tests.browser.learner import link


def test_a_usual_term_leads_to_its_rule_which_prints_alone(app):
    app.page.add_init_script("window.print = () => { window.printed = document.title }")
    app.page.goto("/rules")
    app.page.get_by_role("searchbox").fill("perpetual check")
    expect(app.page.get_by_role("term")).to_have_text(["Perpetual check"])
    app.page.reload()
    link(app, "Print this rule alone: Repetition").click()
    app.page.wait_for_function("() => window.printed?.startsWith('Repetition')")
    expect(app.page.get_by_role("figure")).to_have_count(2)
    app.page.go_back()
    expect(app.page.get_by_role("searchbox")).to_have_value("perpetual check")


def test_the_first_lesson_opens_with_a_tap_and_the_placement_test_skips_it(phone):
    phone.page.goto("/learn")
    link(phone, "Start learning").tap()
    expect(phone.heading("Exercise 1")).to_be_visible()
    phone.page.go_back()
    link(phone, "Find your place").tap()
    link(phone, "Begin").tap()
    expect(phone.heading("Question 1")).to_be_visible()
    phone.type_move("Nf5")
    link(phone, "Next").click()
    link(phone, "I don't know: stop here").click()
    expect(phone.page.get_by_role("main").get_by_role("listitem")).to_have_text(
        ["The board and the pieces"]
    )
    expect(phone.page.get_by_role("link", name="The rook")).to_be_focused()
