"""The way into the second course, a refuted move, and the way on to puzzles."""

import re

from playwright.sync_api import expect

from kibitz.course.curriculum import builtin_lessons
from tests.browser.learner import link, solve
from tests.course import solver


def test_a_lesson_on_the_path_refutes_a_move_and_ends_in_puzzles_of_its_theme(phone):
    exercises = builtin_lessons()["knight-forks"].exercises
    for number, exercise in enumerate(exercises[:-1], 1):
        address = f"/api/lessons/knight-forks/exercises/{number}"
        phone.send("POST", address, {"entries": solver.solution(exercise)})
    phone.page.goto("/learn")
    phone.button("Learn to win").click()
    expect(phone.heading("Seeing")).to_be_in_viewport()
    phone.page.locator(".path [aria-current]").click()

    expect(phone.speech).to_contain_text(str(exercises[-1].text))
    phone.tap("e5", "g6")
    phone.button("Show me").click()
    expect(phone.square("g6")).to_have_accessible_name(re.compile("g6, black"))
    phone.button("Try again").click()
    phone.expect_piece("e5", "white knight")
    solve(phone, exercises[-1])

    link(phone, "Finish").click()
    expect(link(phone, "Puzzles like these")).to_have_attribute("href", "/puzzles/next?theme=fork")
