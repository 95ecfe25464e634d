"""Choosing and solving puzzles in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from kibitz.coach.puzzles.files import starter_puzzles
from tests.browser.learner import open_exercise

pytestmark = pytest.mark.compiled


def test_a_theme_leads_to_a_puzzle_whose_wrong_answer_is_refuted(phone):
    phone.page.goto("/puzzles")
    phone.audit(phone.page.get_by_text("None yet."))
    phone.page.get_by_role("link", name="Mate in one").tap()
    phone.audit(phone.speech.get_by_text("Find checkmate"))
    expect(phone.heading("Mate in one")).to_be_visible()

    board = next(one for one in starter_puzzles() if f"/{one.id}?" in phone.page.url).board()
    phone.type_move(next(move.uci() for move in board.legal_moves if not board.gives_check(move)))
    # The puzzle is chosen by chance, and the move may do worse than miss the mate.
    refutation = re.compile("That is not checkmate|This (loses|allows)")
    expect(phone.speech).to_contain_text(refutation)
    expect(phone.page.get_by_text("Your rating")).to_contain_text("(\N{MINUS SIGN}")


def test_a_longer_puzzle_outlasts_a_lost_connection_and_a_reload(app):
    puzzle = next(one for one in starter_puzzles() if len(one.solution) == 3)
    first, _, last = puzzle.solution
    app.page.goto(f"/puzzles/{puzzle.id}")
    expect(app.page.get_by_text("Your rating")).to_be_visible()
    app.page.context.set_offline(True)
    app.type_move(first)
    expect(app.speech).to_contain_text("can't be reached")
    app.page.context.set_offline(False)
    app.type_move(first)
    expect(app.announcement).to_contain_text("Keep going.")

    app.page.reload()
    app.expect_moves(3)
    app.type_move(last)
    app.audit(app.heading("Solved"))
    expect(app.page.get_by_role("link", name="Next puzzle")).to_be_focused()


@pytest.mark.parametrize("width", [1280, 360])
def test_hint_stands_where_it_does_in_a_lesson(visit, width):
    player = visit(viewport={"width": width, "height": 800})
    open_exercise(player, "checkmate-6")
    in_lesson = player.button("Hint").bounding_box()
    player.page.goto(f"/puzzles/{next(iter(starter_puzzles())).id}")
    in_puzzle = player.button("Hint").bounding_box()
    assert (in_puzzle["x"], in_puzzle["y"]) == (in_lesson["x"], in_lesson["y"])
