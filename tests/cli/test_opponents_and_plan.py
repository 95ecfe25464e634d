"""The characters, odds and the day's plan in the terminal."""

import pytest

from kibitz.app.services import Services
from tests.app.scripted import BEFORE_SCHOLARS_MATE, scripted_game


def test_a_win_is_praised_listed_and_followed_by_a_plan(kibitz_command, tmp_path):
    with Services(tmp_path) as services:
        scripted_game(services, services.players.owner, BEFORE_SCHOLARS_MATE)
    won = kibitz_command("play", "--resume", stdin="hint\nQxf7\n").stdout
    assert "You beat Pip, with some help." in won
    assert "kibitz play --opponent Clover" in won
    assert kibitz_command("opponents").stdout.count("Beaten with help.") == 1
    plan = kibitz_command("today").stdout
    assert "[ ] Review your game" in plan
    assert "    kibitz learn " in plan
    assert "[x] Play a game" in plan


def test_odds_against_a_character_reach_the_record(kibitz_command, tmp_path):
    record = tmp_path / "game.pgn"
    kibitz_command(
        "play", "--opponent", "duchess", "--odds", "rook", "--give-odds", "--pgn", record
    )
    text = record.read_text(encoding="utf-8")
    assert '[Black "Duchess (level 3)"]' in text
    assert '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1"]' in text


@pytest.mark.parametrize(
    ("options", "cause"), [("--opponent Pop", "Choose Pip, "), ("--give-odds", "needs --odds")]
)
def test_a_bad_choice_names_its_cause(kibitz_command, options, cause):
    refused = kibitz_command("play", *options.split())
    assert (refused.returncode, cause in refused.stderr) == (2, True)
