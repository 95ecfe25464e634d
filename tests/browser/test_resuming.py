"""Work under way outlasts its page, and a test's first answers stand."""

import re

import pytest
from playwright.sync_api import expect

from kibitz.coach.puzzles.files import starter_puzzles
from tests.browser.app import App
from tests.browser.learner import link, open_exercise
from tests.browser.positions import FOOLS_MATE
from tests.browser.test_review import key_moments
from tests.course.samples import install
from tests.course.test_attempts import EXAM


@pytest.fixture
def exam(server):
    path = install(server.home, EXAM, "exam.toml")
    yield
    path.unlink()


def another_tab(app, address):
    tab = App(app.page.context.new_page())
    tab.page.goto(address)
    return tab


def test_an_exercise_outlasts_a_reload_the_explanation_and_a_closed_tab(app):
    open_exercise(app, "rook-2")
    app.button("Hint").click()
    expect(app.heading("A hint")).to_be_visible()
    app.click("b2", "b6")
    expect(app.speech).to_contain_text("Moves: 1.")
    app.page.reload()
    app.expect_piece("b6", "white rook")
    link(app, "The explanation").click()
    expect(link(app, "The explanation")).to_have_attribute("aria-current", "step")
    app.page.go_back()
    app.expect_piece("b6", "white rook")

    tab = another_tab(app, "/learn")
    app.page.close()
    link(tab, "Continue").click()
    tab.expect_piece("b6", "white rook")
    tab.type_move("b6g6")
    expect(tab.speech.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    tab.page.reload()
    tab.expect_piece("b2", "white rook")


def test_marked_squares_outlast_a_reload_until_the_exercise_is_restarted(app):
    open_exercise(app, "pieces-3")
    with app.page.expect_response("**/draft"):
        app.click("e1")
    app.page.reload()
    expect(app.square("e1")).to_have_accessible_name("e1, white king, marked")
    app.button("Start again").click()
    expect(app.square("e1")).to_have_accessible_name("e1, white king")
    app.page.reload()
    expect(app.square("e1")).to_have_accessible_name("e1, white king")


def test_a_drill_goes_on_with_its_square_and_the_time_already_spent(app):
    app.page.clock.install()
    open_exercise(app, "square-names-1")
    app.button("Start the clock").click()
    wanted = app.heading("Find ")
    app.click(wanted.inner_text().removeprefix("Find "))
    expect(app.speech.locator(".tally")).to_contain_text(re.compile("^1 of"))
    second = wanted.inner_text()
    app.page.clock.fast_forward(500_000)
    with app.page.expect_response("**/draft"):
        link(app, "The explanation").click()
    app.page.go_back()
    expect(app.page.get_by_role("timer")).to_contain_text(re.compile(r"^5\d\d of"))
    expect(wanted).to_have_count(0)
    app.button("Go on").click()
    expect(wanted).to_have_text(second)


def test_a_missed_question_stays_missed_in_every_tab(app):
    open_exercise(app, "final-test-6")
    tab = another_tab(app, "/learn/final-test/6")
    expect(tab.button("Not legal")).to_be_visible()
    app.button("Legal").click()
    link(app, "Next").click()
    expect(app.heading("Question 7")).to_be_visible()
    app.page.go_back()
    expect(app.heading("You missed this one")).to_be_visible()
    app.page.reload()
    app.audit(app.speech.get_by_text("You answered: Legal"))
    expect(app.button("Not legal")).to_have_count(0)

    tab.button("Not legal").click()
    expect(tab.heading("You missed this one")).to_be_visible()
    expect(tab.page.get_by_role("alert")).to_contain_text("That did not count")


def test_marks_are_found_again_from_learn_and_outlast_the_start_of_a_retake(app, exam):
    for number, move in enumerate(["Nc3", "Na7"], 1):
        app.send("POST", f"/api/lessons/exam/exercises/{number}", {"entries": [move]})
    app.page.goto("/learn")
    expect(app.page.locator(".test-marks")).to_contain_text("1 of 2 right")
    link(app, "See what to revisit").click()
    expect(app.page.get_by_role("main").get_by_role("listitem")).to_contain_text("The knight")
    app.button("Retake the test").click()
    app.audit(app.heading("Retake the test?"))
    app.button("Start the retake").click()
    app.type_move("Nc3")
    expect(link(app, "Question 1, right")).to_be_visible()
    link(app, "Your marks").click()
    expect(app.page.get_by_role("main")).to_contain_text("earlier marks count: 1 of 2 right")
    link(app, "Go to question 2").click()
    app.type_move("Nc7")
    link(app, "Finish").click()
    expect(app.page.get_by_role("main")).to_contain_text("You got all 2 right.")


@pytest.mark.compiled
def test_a_half_solved_puzzle_is_found_again_in_a_new_tab(app):
    puzzle = next(one for one in starter_puzzles() if one.mate_in == 2)
    first, _, last = puzzle.solution
    app.page.goto(f"/puzzles/{puzzle.id}")
    app.type_move(first)
    app.expect_moves(3)
    tab = another_tab(app, "/puzzles/next")
    expect(tab.speech).to_contain_text("in one move.")
    tab.type_move(last)
    expect(tab.heading("Solved")).to_be_visible()
    link(tab, "Explore").click()
    tab.page.go_back()
    expect(tab.heading("Solved")).to_be_visible()


@pytest.mark.compiled
def test_a_reviews_retry_keeps_its_verdict_through_reload_and_back(app):
    app.page.goto(app.create_game(FOOLS_MATE) + "/review")
    key_moments(app).get_by_role("link", name="move 2").click()
    link(app, "Try again").click()
    app.type_move("a3")
    verdict = app.page.get_by_role("heading", name=re.compile("Well done|Not quite"))
    expect(verdict).to_be_visible()
    app.page.reload()
    app.expect_piece("a3", "white pawn")
    link(app, "Review").click()
    app.expect_piece("g4", "white pawn")
    app.page.go_back()
    app.expect_piece("a3", "white pawn")
    expect(verdict).to_be_visible()
