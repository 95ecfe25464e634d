"""`kibitz uci`, as a GUI and as python-chess drive it."""

import queue
import subprocess
import threading

import chess
import chess.engine
import pytest

from kibitz import Board
from kibitz.engine.bench import bench
from kibitz.engine.uci.server import UciServer
from tests.conftest import KIBITZ
from tests.support import after, cases

MATE_IN_ONE = "position startpos moves f2f3 e7e5 g2g4"


class Gui:
    def __init__(self):
        self.lines = queue.SimpleQueue()
        self.server = UciServer(lambda text: [self.lines.put(line) for line in text.split("\n")])

    def send(self, *commands):
        for command in commands:
            self.server.handle(command)

    def until(self, start):
        lines = [self.lines.get(timeout=60)]
        while not lines[-1].startswith(start):
            lines.append(self.lines.get(timeout=60))
        return lines

    def best_move(self, *commands):
        self.send(*commands)
        return self.until("bestmove")[-1].split()[1]

    def is_holding_back(self):
        try:
            while not self.lines.get(timeout=0.3).startswith("bestmove"):
                pass
        except queue.Empty:
            return True
        return False


@pytest.fixture
def gui():
    started = Gui()
    yield started
    started.server.stop()
    started.server.finish()


@pytest.mark.parametrize(
    "limits",
    [
        "depth 2",
        "nodes 100",
        "movetime 10",
        "mate 1 depth 2",
        "wtime 600 btime 600 winc 10 binc 10 movestogo 5",
        "wtime -5 btime 0",
        "depth",
        "movetime soon",
        "depth 2 nodes 99999999999999999999999999",
        "depth 2 searchmoves a1a8 zz",
    ],
)
def test_every_limit_ends_in_a_legal_move(gui, limits):
    assert after("e4").parse_uci(gui.best_move("position startpos moves e2e4", f"go {limits}"))


def test_searchmoves_restricts_the_choice(gui):
    assert gui.best_move(MATE_IN_ONE, "go searchmoves a7a6 depth 2") == "a7a6"


@pytest.mark.parametrize("level", [0, 1, 9])
@pytest.mark.parametrize(
    ("go", "release"),
    [("infinite", "stop"), ("ponder depth 2", "stop"), ("ponder btime 500", "ponderhit")],
)
def test_even_a_mate_is_held_back_until_it_is_asked_for(gui, level, go, release):
    gui.send(f"setoption name level value {level}", MATE_IN_ONE, f"go {go}")
    assert gui.is_holding_back()
    assert after("f3 e5 g4").parse_uci(gui.best_move(release))


def test_ponderhit_starts_the_clock(gui):
    gui.send("go ponder movetime 20")
    gui.until("info depth 2")
    assert Board().parse_uci(gui.best_move("ponderhit"))


def test_isready_is_answered_while_the_search_goes_on(gui):
    gui.send("go infinite", "setoption name Hash value 2", "ucinewgame", "isready")
    assert not any(line.startswith("bestmove") for line in gui.until("readyok"))
    assert Board().parse_uci(gui.best_move("stop"))


def test_a_level_needs_no_limit(gui):
    assert Board().parse_uci(gui.best_move("setoption name Level value 2", "go"))


def test_a_finished_game_has_the_null_move(gui):
    gui.send(f"{MATE_IN_ONE} d8h4", "go depth 3")
    info, best = gui.until("bestmove")
    assert "score mate 0" in info
    assert best == "bestmove 0000"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("xyzzy \udcff", "Unknown command"),
        ("position", "needs startpos or fen"),
        ("position fen 8/8/8/8/8/8/8/8 w - - 0 1", "no king"),
        ("position startpos moves e2e4 e2e4", "e2e4 cannot be played"),
        ("setoption name Hash value 99999999", "Hash is from 1"),
        ("setoption name MultiPV value many", "cannot be 'many'"),
        ("setoption", "no option"),
        ("bench 0", "from 1 to"),
    ],
)
def test_a_bad_command_is_explained_and_only_a_bad_position_changes_anything(gui, command, cause):
    gui.send(MATE_IN_ONE, "", "stop", "ponderhit", "debug on", command)
    assert cause in gui.until("info string")[-1]
    assert gui.best_move("joho \t go  depth 2") == ("0000" if "position" in command else "d8h4")


def test_bench_prints_its_signature(gui):
    gui.send("bench 2")
    assert gui.until("")[0].startswith(f"{bench(2)[0]} nodes ")


def test_piped_commands_are_answered_in_order(kibitz_command):
    commands = f"go depth 3 searchmoves h2h3\n{MATE_IN_ONE}\ngo depth 3\r\ngo infinite\n"
    done = kibitz_command("uci", stdin=commands)
    moves = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("bestmove")]
    assert (moves[:2], len(moves), done.returncode, done.stderr) == (["h2h3", "d8h4"], 3, 0, "")


@pytest.mark.parametrize("end", [b"\n", b"\r", b"\r\n", b"\n\r"])
def test_a_command_is_answered_as_soon_as_its_line_ends(end):
    pipe = subprocess.PIPE
    with subprocess.Popen([*KIBITZ, "uci"], stdin=pipe, stdout=pipe, bufsize=0) as engine:
        watchdog = threading.Timer(60, engine.kill)
        watchdog.start()
        engine.stdin.write(b"ucinewgame" + end + b"isready" + end)
        answer = engine.stdout.readline()
        watchdog.cancel()
    assert answer == b"readyok\n"


def test_quit_ends_a_search(kibitz_command):
    done = kibitz_command("uci", stdin="go depth 90\nquit\n")
    assert (done.returncode, done.stderr) == (0, "")


def test_it_leaves_when_the_gui_does():
    pipe = subprocess.PIPE
    with subprocess.Popen([*KIBITZ, "uci"], stdin=pipe, stdout=pipe, stderr=pipe) as engine:
        engine.stdout.close()
        engine.stdin.write(b"go depth 90\n")
        engine.stdin.close()
        assert (engine.wait(60), engine.stderr.read()) == (0, b"")


def test_python_chess_drives_it():
    limit = chess.engine.Limit(nodes=200)
    with chess.engine.SimpleEngine.popen_uci([*KIBITZ, "uci"], timeout=60) as engine:
        engine.configure({"Hash": 2, "Move Overhead": 50})
        assert len(engine.analyse(chess.Board(), chess.engine.Limit(depth=2), multipv=3)) == 3
        for board in chess.Board(), chess.Board.from_chess960_pos(77):
            for _ in range(20):
                board.push(engine.play(board, limit, ponder=True).move)
        board = chess.Board("4k3/8/8/8/8/8/8/1K5R w H - 0 1", chess960=True)
        castling = chess.Move.from_uci("b1h1")
        assert engine.play(board, limit, root_moves=[castling]).move == castling


@pytest.mark.parametrize("case", cases("uci"))
def test_go_after_a_refused_position_does_not_answer_for_the_previous_one(gui, case):
    assert gui.best_move(*case["lines"]) in case["bestmove"]
    assert gui.best_move(MATE_IN_ONE, "go depth 2") == "d8h4"
