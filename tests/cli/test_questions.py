"""`kibitz explain`, questions at the puzzle prompt, and `kibitz fetch`."""

import json

import pytest

from tests.chess_sites import lichess_game, standing_in

pytestmark = pytest.mark.compiled


def test_explain_gives_the_fields_of_a_reviews_move(kibitz_command):
    run = kibitz_command("explain", "Nf6", "--after", "e4 e5 Bc4 Nc6 Qh5", "--json")
    answer = json.loads(run.stdout)
    assert (answer["judgment"], answer["line"]) == ("blunder", ["g8f6", "h5f7"])


def test_fetched_games_are_reviewed_and_their_puzzle_takes_questions(kibitz_command):
    with standing_in() as site:
        site.add_lichess_account("ann", [lichess_game("a", "Ann", "Bo")])
        run = kibitz_command("fetch", "lichess", "ann", KIBITZ_ENGINE="builtin", **site.variables)
    assert (run.returncode, run.stdout.splitlines()[:2]) == (
        0,
        ["Fetched 1 new game.", "Reviewed 1 game."],
    )
    typed = "why a6\nQh4\nwhy a6\nthreat a6 a3\nwhy Ke5\n\n"
    said = kibitz_command("puzzles", "--theme", "mine", stdin=typed).stdout
    before, _, after = said.partition("Solved.")
    assert "Solve a puzzle first." in before
    assert "Best: 2...Qh4#" in after
