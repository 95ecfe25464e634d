"""A game in the terminal, with `kibitz play`."""

import signal
import subprocess

import chess.pgn
import pytest

from tests.cli.terminal import UNIX_ONLY
from tests.conftest import KIBITZ, environment
from tests.support import corpus


def test_a_world_championship_game_reaches_its_true_final_position(kibitz_command):
    with corpus("pgn/edge-cases/python-chess-nepomniachtchi-liren-game1.pgn").open() as file:
        game = chess.pgn.read_game(file)
    moves = [node.san() for node in game.mainline()]
    run = kibitz_command("play", stdin="\n".join(moves))
    assert (run.returncode, len(moves)) == (0, 97)
    assert f"FEN: {game.end().board().fen()}\n" in run.stdout


def test_a_refused_move_is_explained_marked_and_skipped_in_plain_text(kibitz_command):
    run = kibitz_command("play", stdin="f3\ne5\nBc4\ng4\nQh4\n")
    assert "Your own pawn on e2 is in the way" in run.stdout
    assert " P (P) . " in run.stdout
    assert run.stdout.endswith("Result: 0-1\n")
    assert (run.returncode, run.stderr, "\x1b" in run.stdout) == (0, "", False)


@pytest.mark.parametrize(
    "moves",
    [
        "1. f3 e5 2. g4 Qh4# 0-1",
        "\ufefff2 f3\r\n\r\ne7 e5\r\ng4\r\nqueen to h4",
        "f3 e5\ng4 Qh4 a3",
        "f2 f3 e7 e5 g2 g4 d8 h4",
        '[Event "a3"]\n\n1. f3 $2 {not\nc5 (or} e5 (1... d5\n2. d4) 2. g4 Qh4# 0-1',
    ],
)
def test_moves_are_piped_as_people_have_them(kibitz_command, moves):
    assert "Black queen to h4, checkmate" in kibitz_command("play", stdin=moves).stdout


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("help", "take back the last move"),
        ("moves g1", "Nf3 Nh3\n"),
        ("e4|undo|d4|board", "\n1. d4\n"),
        ("undo", "There is no move to take back."),
        ("flip", "h  g  f  e  d  c  b  a"),
        ("e4|resign", "Black resigned, so White wins."),
        ("draw|accept", "Result: 1/2-1/2"),
        ("draw|decline|e4", "1. e4"),
        ("accept", "Black has not offered a draw."),
        ("--", "You can't pass"),
        ("help", "K king   Q queen"),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", 'To claim it, type "draw Ng8".'),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1|draw Ng8", "A draw was claimed"),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8|draw", "A draw was claimed"),
    ],
)
def test_commands_at_the_prompt(kibitz_command, lines, said):
    assert said in kibitz_command("play", stdin=lines.replace("|", "\n")).stdout


def test_an_empty_game_does_not_hide_the_one_to_resume(kibitz_command):
    for moves in ("e4 e5", ""):
        kibitz_command("play", stdin=moves)
    assert "2. Nf3" in kibitz_command("play", "--resume", stdin="Nf3").stdout


def test_a_game_starts_from_a_fen_or_as_chess960(kibitz_command):
    fen = "4k3/8/8/8/8/8/8/5KR1 w K - 0 1"
    run = kibitz_command("play", "--fen", fen, "--chess960", stdin="O-O")
    assert "FEN: 4k3/8/8/8/8/8/8/5RK1 b" in run.stdout


@UNIX_ONLY
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_an_acknowledged_move_survives_any_stop(kibitz_command, tmp_path, stop):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*KIBITZ, "play"], env=environment(tmp_path), text=True, **pipes) as game:
        print("e4", file=game.stdin, flush=True)
        assert game.stdout.readline().startswith("1. e4")
        game.send_signal(getattr(signal, stop))
        assert game.stderr.read() == ""
    assert "1... e5" in kibitz_command("play", "--resume", stdin="e5").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--resume"], "no unfinished game"),
        (["play", "--fen", "nonsense"], "8 ranks"),
        (["play", "--color", "green"], 'takes white, black or random, not "green"'),
        (["play", "--level"], "requires an argument. See kibitz play --help."),
        (["play", "--coach=on"], "does not take a value"),
        (["play", "e4"], "extra argument (e4)"),
        (["serve", "--port", "65536"], "from 0 to 65535"),
        (["why"], "See kibitz why --help."),
        (["fly"], "No such command"),
    ],
)
def test_an_error_is_one_line_with_status_2(kibitz_command, arguments, cause):
    run = kibitz_command(*arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr


def test_a_damaged_database_is_one_line_too(kibitz_command, tmp_path):
    (tmp_path / "kibitz.db").write_text("Not a database at all. " * 50)
    run = kibitz_command("play")
    assert (run.returncode, run.stderr.count("\n"), "is damaged" in run.stderr) == (2, 1, True)
