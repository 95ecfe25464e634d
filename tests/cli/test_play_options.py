"""The terminal with the computer, a clock or a PGN file."""

import errno
import os
import subprocess
import sys

import pytest

from kibitz import pgn
from tests.conftest import KIBITZ, environment
from tests.support import stockfish

UNIX_ONLY = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")
BEFORE_FOOLS_MATE = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"


def saved(path):
    (game,) = pgn.read_games(path)
    return game


def test_the_computer_replies_and_undo_takes_both_moves_back(kibitz_command, tmp_path):
    out = tmp_path / "game.pgn"
    kibitz_command("play", "--level", 1, "--color", "black", "--pgn", out, stdin="a6\nundo\nh6")
    game = saved(out)
    assert (game.end().ply(), game.mainline()[1].san()) == (3, "h6")
    assert (game.headers["White"], game.headers["Termination"]) == (
        "Pip (level 1)",
        "unterminated",
    )


def test_hints_come_in_two_steps(kibitz_command):
    run = kibitz_command(
        "play", "--level", 1, "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w", stdin="hint\nhint"
    )
    assert run.stdout.index("Look at your rook on a1.") < run.stdout.index("from a1 to a8")


@pytest.mark.compiled
@pytest.mark.parametrize(("answer", "said"), [("yes", "taken back"), ("no", "Result: 0-1")])
def test_the_coach_asks_before_a_mate(kibitz_command, answer, said):
    options = "--level", 9, "--coach", "--fen", BEFORE_FOOLS_MATE
    run = kibitz_command("play", *options, stdin=f"g4\n{answer}")
    assert run.stdout.index("That allows checkmate") < run.stdout.index(said)


def test_another_engine_can_be_the_opponent(kibitz_command, tmp_path):
    stockfish()
    options = "--engine", "stockfish", "--fen", BEFORE_FOOLS_MATE, "--pgn", tmp_path / "game.pgn"
    assert "Result: 0-1" in kibitz_command("play", *options, stdin="g4").stdout
    assert saved(tmp_path / "game.pgn").headers["Black"].startswith("Stockfish")


@UNIX_ONLY
def test_an_engine_that_dies_leaves_the_game_to_be_resumed(kibitz_command, tmp_path):
    engine = tmp_path / "engine"
    engine.write_text(
        "#!/bin/sh\nwhile read word rest; do case $word in\n"
        "uci) echo uciok;; isready) echo readyok;; go) exit 3;; esac; done\n"
    )
    engine.chmod(0o755)
    run = kibitz_command("play", "--engine", engine, stdin="e4")
    assert (run.returncode, run.stderr.count("\n"), "is saved" in run.stderr) == (2, 1, True)
    assert "1... " in kibitz_command("play", "--resume").stdout


def test_leaving_stops_the_clock_and_resuming_starts_it(kibitz_command):
    run = kibitz_command("play", "--clock", "10+5", "--opponent-minutes", 90, stdin="e4 e5")
    assert "Black 1:30:00" in run.stdout
    assert "The clock is stopped" in kibitz_command("play", "--resume", stdin="pause").stdout


@UNIX_ONLY
def test_a_flag_falls_while_the_prompt_waits(tmp_path):
    ours, theirs = os.openpty()
    variables = environment(tmp_path, TERM="xterm-256color", NO_COLOR="")
    command = [*KIBITZ, "play", "--clock", "0.03"]
    with subprocess.Popen(command, env=variables, stdin=theirs, stdout=theirs, stderr=theirs):
        screen = ""
        for prompt, answer in [("White to move", "e4"), ("Black to move", "e5"), ("Result", "")]:
            while prompt not in screen:
                screen += os.read(ours, 65536).decode(errors="ignore")
            os.write(ours, f"{answer}\n".encode())
    os.close(ours), os.close(theirs)
    assert "White 0:00.0  Black 0:01.8" in screen


@UNIX_ONLY
def test_the_pgn_is_there_after_a_kill(tmp_path):
    command = [*KIBITZ, "play", "--pgn", tmp_path / "game.pgn"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(tmp_path), text=True, **pipes) as game:
        print("e4\nmoves g8", file=game.stdin, flush=True)
        next(line for line in game.stdout if "Nf6" in line)
        game.kill()
    assert saved(tmp_path / "game.pgn").next().san() == "e4"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--clock soon", "such as 10+5"),
        ("--clock 0", "some time"),
        ("--level 11", "from 1 to 10"),
        ("--engine no-such-engine", f"no-such-engine: {os.strerror(errno.ENOENT)}"),
        ("--pgn no/such/folder.pgn", "Cannot write"),
    ],
)
def test_a_wrong_option_is_one_line_with_status_2(kibitz_command, arguments, cause):
    run = kibitz_command("play", *arguments.split())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr
