"""Does the course's exercises in the browser, with the solver's answers."""

from playwright.sync_api import expect

from kibitz.course.attempt import Attempt
from tests.course import solver

PROMOTIONS = {"q": "queen", "r": "rook", "b": "bishop", "n": "knight"}


def link(app, name):
    return app.page.get_by_role("link", name=name, exact=True)


def open_exercise(app, name):
    """`name` is like `rook-3`."""
    lesson, _, number = name.rpartition("-")
    exercise = solver.exercises()[name]
    app.page.goto(f"/learn/{lesson}/{number}")
    expect(app.speech).to_contain_text(str(exercise.text))
    return exercise


def solve(app, exercise):
    if exercise.kind == "squares":
        app.button("Start the clock").click()
    attempt = Attempt(exercise)
    for answer in solver.solution(exercise):
        labels = {choice.id: str(choice.label) for choice in attempt.view().choices}
        attempt.enter(answer)
        said = app.speech.inner_text() if exercise.kind != "squares" else None
        with app.page.expect_response("**/exercises/*"):
            _give(app, exercise, labels.get(answer, answer))
        if said:
            expect(app.speech).not_to_have_text(said, use_inner_text=True)
    expect(app.heading("Well done")).to_be_visible()


def _give(app, exercise, answer):
    if exercise.kind == "squares":
        _answer_drill(app, exercise)
    elif exercise.kind in ("legal", "status", "quiz", "orient", "exchange", "safety"):
        app.button(answer).click()
    elif exercise.kind == "write":
        app.type_move(answer)
    elif exercise.kind in ("mark", "setup"):
        app.click(*answer.split())
        if app.button("I have marked them all").is_visible():
            app.button("I have marked them all").click()
    else:
        app.click(answer[:2], answer[2:4])
        if answer[4:]:
            app.button(PROMOTIONS[answer[4]]).click()


def _answer_drill(app, drill):
    """The browser draws its own squares, so they are read off the page."""
    tally = app.speech.locator(".tally")
    found = int(tally.inner_text().split()[0])
    if drill.ask == "find":
        app.click(app.speech.get_by_role("heading").inner_text().removeprefix("Find "))
    else:
        app.button(app.page.locator("[data-ring]").get_attribute("data-ring")).click()
    expect(tally.filter(has_text=f"{found} of {drill.count}")).to_have_count(0)
