"""A streak of puzzles, and the owner's import of more, in Chromium."""

import pytest
from playwright.sync_api import expect

from kibitz.coach.puzzles.files import starter_puzzles
from tests.browser.learner import link

pytestmark = pytest.mark.compiled
ROW = "browser1,r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,4900,75,90,10,fork,\n"


def puzzle_in_streak(app):
    expect(app.heading("Your move")).to_be_visible()
    shown = app.send("GET", "/api/streak")["puzzle"]["id"]
    return next(puzzle for puzzle in starter_puzzles() if puzzle.id == shown)


def test_a_streak_outlasts_a_reload_and_ends_at_the_first_miss(phone):
    phone.page.goto("/puzzles")
    link(phone, "Try a streak").tap()
    phone.button("Start").tap()
    for number, move in enumerate(puzzle_in_streak(phone).solution[::2]):
        phone.expect_moves(1 + 2 * number)
        phone.type_move(move)
    expect(phone.button("Next puzzle")).to_be_focused()
    phone.page.reload()
    puzzle = puzzle_in_streak(phone)
    expect(phone.page.get_by_text("1 in a row")).to_be_visible()
    board = puzzle.board()
    quiet = (move.uci() for move in board.legal_moves if not board.gives_check(move))
    phone.type_move(next(move for move in quiet if move != puzzle.solution[0]))
    phone.audit(phone.heading("Your streak ends at 1"))
    phone.page.goto("/puzzles")
    expect(phone.page.get_by_text("Your best is 1.")).to_be_visible()
    expect(phone.button("Import puzzles")).to_have_count(0)


def test_the_owner_imports_a_file_after_being_told_what_is_wrong_with_another(app, server):
    def choose(name, text):
        file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        app.page.locator("input[type=file]").set_input_files(file)

    app.page.goto(server.link.removeprefix(server.url))
    app.page.goto("/puzzles")
    app.button("Import puzzles").click()
    choose("games.pgn", "1. e4 e5 *")
    expect(app.page.get_by_role("alert")).to_contain_text("games.pgn could not be imported")
    choose("puzzles.csv", ROW + ROW.replace("4900", "hard"))
    expect(app.page.get_by_role("dialog")).to_contain_text("Added 1 puzzle. Skipped 1 row")
    expect(app.page.get_by_role("dialog")).to_contain_text("Line 2:")
