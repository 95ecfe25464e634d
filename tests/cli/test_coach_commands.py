"""`kibitz review` and `kibitz puzzles`."""

import json

import pytest

from tests.support import stockfish
from tools.pseudo_language import TAG, disguise, write_pseudo_language

GAME = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"
QUICK = ("--nodes", 5000, "--engine")


@pytest.mark.parametrize("engine", [lambda: "builtin", stockfish], ids=["builtin", "stockfish"])
def test_review_gives_json_and_annotated_pgn(kibitz_command, tmp_path, engine):
    out = tmp_path / "out.pgn"
    run = kibitz_command("review", "-", *QUICK, engine(), "--json", "--pgn", out, stdin=GAME * 2)
    first, _ = map(json.loads, run.stdout.splitlines())
    blunder = first["moves"][5]
    assert (run.returncode, blunder["san"], blunder["judgment"]) == (0, "Nf6", "blunder")
    assert blunder["text"].startswith("This allows checkmate: White's queen takes on f7.")
    assert first["accuracy"]["white"] > first["accuracy"]["black"]
    assert out.read_text().count("Nf6 $4") == 2


def test_annotating_in_another_language_replaces_the_english_comments(kibitz_command, tmp_path):
    english, translated = tmp_path / "english.pgn", tmp_path / "translated.pgn"
    kibitz_command("review", "-", *QUICK, "builtin", "--pgn", english, stdin=GAME)
    write_pseudo_language(tmp_path / "locales")
    language = {"KIBITZ_LOCALES": str(tmp_path / "locales"), "KIBITZ_LANGUAGE": TAG}
    for _ in range(2):  # The second run must recognise the file as Kibitz's own.
        run = kibitz_command("review", english, *QUICK, "builtin", "--pgn", translated, **language)
        assert run.returncode == 0
    text = translated.read_text("utf-8")
    assert "Blunder." in english.read_text("utf-8")
    assert (disguise("Blunder.") in text, "Blunder." in text) == (True, False)


def test_review_covers_the_moves_before_an_illegal_one(kibitz_command):
    run = kibitz_command("review", "-", *QUICK, "builtin", stdin=GAME.replace("Qxf7#", "Qa8"))
    assert (run.returncode, "Qa8" in run.stderr) == (1, True)
    assert "3...Nf6??  Blunder" in run.stdout


def test_the_latest_game_is_reviewed_and_its_mistake_comes_back_as_a_puzzle(kibitz_command):
    fork = "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1"
    kibitz_command("play", "--fen", fork, stdin="h3\nresign\n")
    run = kibitz_command("review", *QUICK, "builtin")
    assert "White's knight could go to c7, forking the king and rook" in run.stdout
    assert run.stdout.endswith("You have 1 mistake to practise: kibitz puzzles\n")
    run = kibitz_command("puzzles", "--theme", "mine", stdin="Nc7\n")
    assert "Your knight goes to c7, forking the king and rook" in run.stdout


def test_review_says_that_it_stops_at_a_null_move(kibitz_command):
    run = kibitz_command("review", "-", *QUICK, "builtin", "--json", stdin="1. e4 e5 2. -- Nc6 *")
    assert (run.returncode, len(json.loads(run.stdout)["moves"])) == (1, 2)
    assert "Move 2 is a null move" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["review", "missing.pgn", "--engine", "builtin"], "Cannot read missing.pgn"),
        (["review", "-", "--engine", "no-such-engine"], "no-such-engine"),
        (["review"], "not finished a game"),
        (["puzzles", "import", "-"], "not a file of puzzles"),
        (["puzzles", "--theme", "spoon"], "no such theme"),
    ],
)
def test_wrong_usage_is_one_line_with_the_cause(kibitz_command, arguments, cause):
    run = kibitz_command(*arguments, stdin=GAME)
    assert (run.returncode, run.stderr.count("\n"), cause in run.stderr) == (2, 1, True)


def test_an_imported_puzzle_is_solved_in_the_terminal(kibitz_command):
    # The starter puzzles of this theme are far harder, so this one is chosen.
    row = "mate1,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,520,1,1,1,mateIn3\n"
    run = kibitz_command("puzzles", "import", "-", stdin=row + row.replace("a1a8", "a1b2"))
    assert (run.returncode, run.stdout.splitlines()[0]) == (1, "Imported 1 puzzle.")
    run = kibitz_command(
        "puzzles", "--theme", "mateIn3", stdin="Rb2\nRa2\nmoves\nhint\nRa8\nquit\n"
    )
    assert " Ra8 " in run.stdout
    for said in ("FIDE", "Not quite. That is not checkmate", "Look at your rook", "Solved."):
        assert said in run.stdout
    assert "0 of 1 puzzle" in run.stdout
