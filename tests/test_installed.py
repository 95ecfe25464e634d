"""Each part that needs a file beside the code works. Every built wheel must pass this."""

import json
import re

import httpx
import pytest

from tests.support import stockfish

SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"


def test_the_page_is_served_with_all_that_it_loads(server):
    with httpx.Client(base_url=server.url) as browser:
        assets = re.findall(r'"(/assets/[^"]+)"', browser.get("/").text)
        statuses = {browser.get(path).status_code for path in [*assets, "/assets/licenses.txt"]}
    assert {".js", "css"} <= {path[-3:] for path in assets}
    assert statuses == {200}


def test_a_game_with_the_computer_is_stored_and_resumed(kibitz_command, tmp_path):
    kibitz_command("play", "--level", 1, "--color", "white", stdin="e4\n")
    kibitz_command("play", "--resume", "--pgn", tmp_path / "game.pgn")
    assert re.search(r"1\. e4 \w+", (tmp_path / "game.pgn").read_text("utf-8"))


def test_the_course_is_there(kibitz_command):
    lessons = json.loads(kibitz_command("learn", "--list", "--json").stdout)
    assert "castling" in [lesson["id"] for lesson in lessons]


@pytest.mark.parametrize("engine", [pytest.param("builtin", marks=pytest.mark.compiled), None])
def test_a_review_names_the_opening_and_the_blunder(kibitz_command, engine):
    choice = f"--engine={engine or stockfish()}"
    review = kibitz_command("review", "-", choice, "--nodes=2000", stdin=SCHOLARS_MATE)
    assert "Bishop's Opening" in review.stdout
    assert "Nf6??" in review.stdout


def test_a_starter_puzzle_is_set(kibitz_command):
    assert "Puzzle kibitz" in kibitz_command("puzzles", stdin="quit\n").stdout


def test_a_diagram_has_its_pieces(kibitz_command):
    assert "Cburnett" in kibitz_command("diagram", "--svg").stdout
