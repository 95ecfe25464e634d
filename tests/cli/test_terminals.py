"""The commands at terminals of all kinds, and with streams that fail."""

import os
import shutil
import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest

from kibitz import Board
from kibitz.app.services import Services
from kibitz.cli import board
from tests.cli.terminal import UNIX_ONLY, terminal
from tests.conftest import KIBITZ, environment


@UNIX_ONLY
@pytest.mark.parametrize(
    ("variables", "shown", "absent"),
    [
        ({}, ["48;5;94", "♚\ufe0e king"], ["Capitals"]),
        ({"TERM": "xterm"}, ["\x1b[30;42m", "♜"], ["48;5;"]),
        ({"PYTHONIOENCODING": "cp1252"}, ["48;5;94", "K king", "Capitals"], ["?"]),
        ({"NO_COLOR": "1"}, [" .  . ", "K king"], ["\x1b[0m", "♜"]),
        ({"TERM": "dumb"}, [" .  . ", "K king"], ["\x1b[0m", "♜"]),
    ],
)
def test_the_board_and_its_legend_suit_the_terminal(tmp_path, variables, shown, absent):
    with terminal(tmp_path, "play", **variables) as window:
        window.answer("move> ", "help\nquit")
        screen = window.until("--resume").replace("\x1b[?", "")
    assert [sign for sign in shown + absent if sign in screen] == shown


@pytest.mark.parametrize(("colors", "king"), [("truecolor", "♚"), ("windows", "K")])
def test_only_windows_old_console_gets_letters(monkeypatch, capsys, colors, king):
    monkeypatch.setattr(board, "color_system", lambda: colors)
    monkeypatch.setattr(board, "is_colorful", lambda: True)
    board.show_board(Board())
    board.show_legend()
    assert {"♚", "K"} & set(capsys.readouterr().out) == {king}


@UNIX_ONLY
def test_a_narrow_window_breaks_no_word_and_resigning_asks_first(tmp_path):
    with terminal(tmp_path, "play", NO_COLOR="1", COLUMNS="34") as window:
        window.answer("move> ", "hlep")
        window.answer('Did you mean "help"?', "help")
        window.answer("Black's.", "resign")
        window.answer("(yes/no) ", "yes")
        lines = window.until("Result: 0-1").splitlines()
    assert [line for line in lines if len(line) > 34 and "(yes/no)" not in line] == []


@UNIX_ONLY
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_however_the_terminal_is_left_the_clock_stops(tmp_path, stop):
    with terminal(tmp_path, "play", "--clock", "5", NO_COLOR="1") as window:
        window.answer("move> ", "e4\ne5")
        window.until("Black pawn to e5")
        window.process.send_signal(getattr(signal, stop))
        window.until("The game is saved")
    with Services(tmp_path) as home:
        [row], _ = home.games.page(home.players.owner)
        assert home.games.get(row.id).state.paused


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_moves_is_read_whatever_the_consoles_encoding(tmp_path, encoding):
    run = subprocess.run(
        [*KIBITZ, "play"],
        input="♘f3\r\ne5\r\n".encode(encoding),
        env=environment(tmp_path, PYTHONIOENCODING="cp1252"),
        capture_output=True,
    )
    assert run.stdout.splitlines()[:2] == [
        b"1. Nf3  White knight to f3.",
        b"1... e5  Black pawn to e5.",
    ]


@UNIX_ONLY
@pytest.mark.parametrize("arguments", [["diagram"], ["why", "e4", "--json"]])
def test_a_closed_pipe_is_no_error_and_no_broken_rule(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*KIBITZ, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_under_the_output_is_one_line():
    with Path("/dev/full").open("wb") as full:
        run = subprocess.run([*KIBITZ, "diagram"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr.count("\n"), "No space" in run.stderr) == (2, 1, True)


@pytest.mark.parametrize("module", ["kibitz", "typer"])
def test_ctrl_c_during_the_imports_leaves_no_traceback(tmp_path, module):
    (tmp_path / f"{module}.py").write_text("raise KeyboardInterrupt")
    program = shutil.which("kibitz", path=sysconfig.get_path("scripts"))
    variables = environment(tmp_path, PYTHONPATH=str(tmp_path))
    run = subprocess.run([program, "diagram"], env=variables, capture_output=True)
    assert (run.returncode, run.stderr) == (130, b"")


@UNIX_ONLY
def test_a_command_runs_without_any_console(tmp_path):
    command = ["sh", "-c", '"$@" <&- >&-', "sh", *KIBITZ, "play"]
    run = subprocess.run(command, env=environment(tmp_path), stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (0, b"")
