"""The characters, odds and the day's plan in the terminal."""

import pytest

from kibitz.app.services import Services
from tests.app.scripted import BEFORE_SCHOLARS_MATE, LOSS, WIN, scripted_game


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


def test_the_plan_names_the_unfinished_game_that_it_means(kibitz_command, tmp_path):
    with Services(tmp_path) as services:
        meant = scripted_game(
            services, services.players.owner, "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6"
        ).row.id
        services.today.plan(services.players.owner)
        scripted_game(services, services.players.owner, "h3 h6", level=2)
    assert f"kibitz play --game {meant}" in kibitz_command("today").stdout
    assert "6. Ra2" in kibitz_command("play", "--game", meant, stdin="Ra2").stdout
    assert kibitz_command("review", "--game", meant).returncode == 2


def test_the_plan_names_the_game_to_review(kibitz_command, tmp_path):
    with Services(tmp_path) as services:
        meant = scripted_game(services, services.players.owner, LOSS).row.id
        services.today.plan(services.players.owner)
        scripted_game(services, services.players.owner, WIN)
    assert f"kibitz review --game {meant}" in kibitz_command("today").stdout
    assert "g4" in kibitz_command("review", "--game", meant, "--nodes", "2000").stdout
    assert f"review --game {meant}" in kibitz_command("play", "--game", meant).stderr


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
