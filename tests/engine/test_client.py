"""The UCI client, with real Stockfish and with engines that misbehave."""

import _thread
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import chess
import chess.engine
import psutil
import pytest

import kibitz
from kibitz import Board, Move
from kibitz.engine import Cp, EngineError, EngineTerminatedError, Limit, SimpleEngine
from kibitz.engine.uci import process
from tests.support import after, stockfish

FAULTY = str(Path(__file__).with_name("faulty_engine.py"))


@pytest.fixture
def faulty(tmp_path):
    def start(fault, timeout=1.0):
        command = [sys.executable, "-S", FAULTY, fault, tmp_path / "pids"]
        return SimpleEngine.popen_uci(command, timeout=timeout)

    return start


def has_ended(pid):
    """Tells whether a process has ended. A zombie counts, since a container may never reap it."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def have_ended(pid_file):
    engine, *children = map(int, pid_file.read_text().split())
    pids = [engine] if sys.platform == "win32" else [engine, *children]  # It ends no groups.
    for _ in range(200):
        if all(map(has_ended, pids)):
            return True
        time.sleep(0.05)
    return False


def test_a_python_chess_script_gets_the_same_answers():
    def script(library):
        engines, board = library.engine, library.Board()
        with engines.SimpleEngine.popen_uci(stockfish()) as engine:
            engine.configure({"Hash": 4, "Threads": 1})
            said = [engine.id["name"], engine.options["Skill Level"].max]
            for _ in range(6):
                result = engine.play(board, engines.Limit(depth=5), info=engines.INFO_SCORE)
                said += [str(result.move), str(result.ponder), str(result.info["score"].white())]
                board.push(result.move)
            for info in engine.analyse(board, engines.Limit(depth=6), multipv=3):
                said += [info["depth"], repr(info["score"]), board.variation_san(info["pv"])]
        return said

    assert script(kibitz) == script(chess)


def test_options_of_one_call_are_undone_after_it():
    with SimpleEngine.popen_uci(stockfish()) as engine:

        def nodes(**options):
            return engine.analyse(Board(), Limit(depth=6), game=object(), options=options)["nodes"]

        plain = nodes()
        assert nodes(**{"skill level": 0}) != plain
        assert nodes() == plain
        with pytest.raises(EngineError, match="multipv= of analyse"):
            engine.configure({"MultiPV": 2})
        with pytest.raises(EngineError, match="cannot be"):
            engine.configure({"SyzygyPath": "x\nquit"})


def test_ctrl_c_leaves_no_stale_answer_behind():
    with SimpleEngine.popen_uci(stockfish()) as engine:
        threading.Timer(0.2, _thread.interrupt_main).start()
        with pytest.raises(KeyboardInterrupt):
            engine.play(Board(), Limit(time=30))
        board = after("e4")
        assert engine.play(board, Limit(depth=3)).move in board.legal_moves


def test_lines_may_end_in_a_carriage_return_alone(faulty):
    with faulty("returns", timeout=30) as engine:
        assert engine.play(Board(), Limit(depth=1)).move == Move.from_uci("e2e4")


def test_a_priority_on_windows_leaves_the_engine_out_of_reach_of_ctrl_c(monkeypatch):
    monkeypatch.setattr(process, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "CREATE_NO_WINDOW", 0x800_0000, raising=False)
    assert process._detached({"creationflags": 0x4000}, group=0) == {"creationflags": 0x800_4200}


def test_a_program_that_cannot_start_is_named(tmp_path):
    with pytest.raises(EngineError, match=r"Cannot start .*nowhere"):
        SimpleEngine.popen_uci(tmp_path / "nowhere")
    with pytest.raises(FileNotFoundError):
        SimpleEngine.popen_uci(tmp_path / "nowhere")
    with pytest.raises(EngineTerminatedError, match="exit status 3"):
        SimpleEngine.popen_uci([sys.executable, "-S", "-c", "raise SystemExit(3)"])


def test_a_program_that_is_no_engine_is_ended(faulty, tmp_path):
    with pytest.raises(EngineError, match="did not answer 'uci' within 1 s"):
        faulty("mute")
    assert have_ended(tmp_path / "pids")


@pytest.mark.parametrize(
    ("fault", "limit", "cause"),
    [
        ("dies", Limit(depth=1), r"has died \(exit status 1: out of cheese\)"),
        ("freezes", Limit(time=0.01), "did not answer"),
        ("ignores", Limit(depth=1), "did not answer"),
        ("floods", Limit(white_clock=0.01), "did not answer"),
    ],
)
def test_a_failed_engine_is_ended_and_the_game_is_kept(faulty, tmp_path, fault, limit, cause):
    board = after("Nf3 Nf6")
    with faulty(fault) as engine:
        for _ in range(2):
            with pytest.raises(EngineTerminatedError, match=cause):
                engine.play(board, limit)
        assert have_ended(tmp_path / "pids")
    assert board.move_stack == after("Nf3 Nf6").move_stack


def test_an_engine_that_stops_reading_cannot_block_a_long_command(faulty):
    board = Board()
    for move in ["g1f3", "g8f6", "f3g1", "f6g8"] * 4000:  # More than a pipe holds.
        board.push_uci(move)
    with faulty("deaf") as engine, pytest.raises(EngineError, match="did not answer"):
        engine.play(board, Limit(time=0.01))


def test_an_engine_that_overruns_is_told_to_stop(faulty):
    with faulty("dawdles") as engine:
        assert engine.play(Board(), Limit(time=0.01)).move == Move.from_uci("d2d4")


@pytest.mark.parametrize("fault", ["illegal", "resigns", "passes", "blank"])
def test_an_illegal_move_is_refused(faulty, fault):
    with faulty(fault, 10) as engine, pytest.raises(EngineError, match=r"(illegal|no) move"):
        engine.play(Board(), Limit(depth=1))


def test_valid_output_is_read_among_malformed_lines(faulty):
    with faulty("babbles", 10) as engine:
        result = engine.play(Board(), Limit(depth=1))
        option = engine.options["Style max"]
        with pytest.raises(EngineError, match="lacks UCI_Chess960"):
            engine.play(Board.from_chess960_pos(0), Limit(depth=1))
    assert (result.move, result.ponder) == (Move.from_uci("e2e4"), None)
    assert result.info.pop("score").white() == Cp(12)
    assert result.info == {"depth": 3, "pv": [result.move], "nodes": 77}
    assert (option.default, option.var) == ("Very wild", ("Very wild", "Calm"))


def test_an_engine_is_told_what_the_protocol_owes_it(faulty, tmp_path):
    with faulty("formal", None) as engine:
        assert engine.options["Motto"].default == "min or max"
        engine.configure({"Book": ""})
        for search in (engine.play, engine.analyse, engine.analyse, engine.play):
            search(Board(), Limit(depth=1))
        engine.configure({"UCI_AnalyseMode": False})
        engine.analyse(Board(), Limit(depth=1))
    heard = (tmp_path / "pids").read_text().splitlines()
    assert [line for line in heard if line.startswith(("register", "setoption"))] == [
        "register later",
        "setoption name Book value <empty>",
        *(f"setoption name UCI_AnalyseMode value {mode}" for mode in ("true", "false", "false")),
    ]


def test_failed_copy_protection_is_reported(faulty):
    with pytest.raises(EngineError, match="copy protection"):
        faulty("pirated", 10)


@pytest.mark.parametrize("ending", ["engine.quit()", "pass", "os.kill(os.getpid(), 9)"])
def test_no_process_outlives_its_owner(tmp_path, ending):
    program = (
        "import os, sys; from kibitz.engine import SimpleEngine\n"
        f"engine = SimpleEngine.popen_uci([sys.executable, *sys.argv[1:]])\n{ending}"
    )
    pids = tmp_path / "pids"
    subprocess.run([sys.executable, "-c", program, FAULTY, "stubborn", pids], timeout=60)
    assert len(pids.read_text().split()) == 2
    assert have_ended(pids)


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_forgotten_engine_is_ended(faulty, tmp_path):
    faulty("stubborn", 10)
    assert have_ended(tmp_path / "pids")
