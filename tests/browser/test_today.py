"""The first page of a player who comes back, and the page of their progress."""

import pytest
from playwright.sync_api import expect

from tests.app.scripted import BEFORE_A_FORK
from tests.browser.learner import link, solve
from tests.browser.test_review import key_moments
from tests.course import solver

pytestmark = pytest.mark.compiled


def test_a_fork_leads_from_the_review_to_its_lesson_and_on_to_today(app):
    app.page.goto("/")
    expect(app.heading("Chess that explains itself")).to_be_visible()
    app.open_game(opponent="computer", level=10, fen=BEFORE_A_FORK)
    app.drag("d1", "c1")
    app.expect_piece("e2", "black knight")
    app.button("Resign").click()
    app.button("Yes, resign").click()
    link(app, "Review").first.click()
    key_moments(app)

    link(app, "Take the lesson").click()
    app.page.wait_for_url("**/learn/*forks*")
    lesson_id = app.page.url.split("/learn/")[1].partition("?")[0]
    exercises = [
        it for name, it in solver.exercises().items() if name.rpartition("-")[0] == lesson_id
    ]
    for number, exercise in enumerate(exercises, 1):
        app.page.goto(f"/learn/{lesson_id}/{number}")
        expect(app.speech).to_contain_text(str(exercise.text))
        solve(app, exercise)

    link(app, "Today").click()
    steps = app.page.get_by_role("list", name="Your plan").get_by_role("listitem")
    mistake = steps.filter(has_text="Put a mistake right")
    puzzles = steps.filter(has_text="Puzzles: Fork")
    app.audit(mistake)
    expect(mistake).to_contain_text("Against Ember")
    expect(puzzles).to_contain_text("0 of 3 done")
    plan = steps.locator("strong").all_inner_texts()

    mistake.get_by_role("link").click()
    app.type_move("Ne2+")
    expect(app.speech).to_contain_text("fork")
    link(app, "Today").click()
    expect(mistake.get_by_role("img", name="Done")).to_be_visible()
    expect(steps.locator("strong")).to_have_text(plan)
    puzzles.get_by_role("link").click()
    app.page.wait_for_url("**/puzzles/*?theme=fork")

    app.page.goto("/progress")
    app.audit(app.heading("Overlooking a fork"))
    blunders = app.page.locator("section", has=app.heading("Blunders per game"))
    blunders.get_by_text("Show the numbers").click()
    expect(blunders.get_by_role("cell")).to_have_text(["1"])
