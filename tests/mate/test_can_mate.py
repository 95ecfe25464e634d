"""`can_mate` on composed positions, each for one rule, and its limits and arguments."""

import _thread
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from kibitz import BLACK, COLORS, WHITE, Board, Move
from kibitz.mate import Cause, Verdict, can_mate, is_dead, unwinnability
from kibitz.rules.core import COMPILED
from tests.mate.oracles import assert_mates
from tests.support import after, cases

compiled_only = pytest.mark.skipif(not COMPILED, reason="searches too far for the interpreter")

WALL = "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w - - 0 1"
# After a theme of Ambrona's: Black's king wins a pawn only by stalemating. The proof of locks
# cannot see that, and the bishops make the lines too many to follow.
HARD = "6b1/7b/p7/P1p5/K1p5/1pP5/1P4b1/1b3b1k w - - 0 1"


def mating_line(board, color):
    verdict = can_mate(board, color)
    assert verdict.possible is True
    assert verdict.cause is None
    assert_mates(board, color, verdict.line)
    return verdict.line


@pytest.mark.parametrize("case", cases("flag"))
def test_a_fallen_flag_loses_only_if_the_opponent_can_mate(case):
    board, opponent = Board(case["fen"]), case["flagged"] == "black"
    if case["result"] == "1/2-1/2":
        assert can_mate(board, opponent).possible is False
    else:
        assert mating_line(board, opponent)


CANNOT = {
    "lone king": ("8/8/2k5/8/8/8/5Q2/K7 b", BLACK, Cause.MATERIAL),
    "knight against queen": ("6k1/8/8/2n5/8/8/3Q4/6K1 w", BLACK, Cause.MATERIAL),
    "bishops of one colour": ("8/8/8/8/2k5/8/8/KB3b2 w", WHITE, Cause.MATERIAL),
    "wall": (WALL, WHITE, Cause.LOCKED),
    "bishops behind their pawns": ("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w", WHITE, Cause.LOCKED),
    "spare pawn moves": ("4k3/p7/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w", WHITE, Cause.LOCKED),
    "too late for en passant": ("4k3/8/1p1p1p1p/pP1P1P1P/P7/8/8/4K3 w", WHITE, Cause.LOCKED),
    "king shut in for good": ("7k/6pP/6P1/8/8/8/8/K7 w", WHITE, Cause.LOCKED),
    "last piece must be taken": ("7k/8/8/8/8/8/1q5P/K7 w", BLACK, Cause.EXHAUSTED),
    "stalemate": ("2k5/2P5/2K5/8/8/8/8/7B b", WHITE, Cause.EXHAUSTED),
    "mated already": ("R6k/8/6K1/8/8/8/1p6/8 b", BLACK, Cause.EXHAUSTED),
}


@pytest.mark.parametrize(("fen", "color", "cause"), CANNOT.values(), ids=CANNOT)
def test_cannot_mate(fen, color, cause):
    board = Board(fen)
    assert can_mate(board, color) == Verdict(False, [], cause)
    assert can_mate(board.mirror(), not color) == Verdict(False, [], cause)


CAN = {
    "start": Board().fen(),
    "gap in the wall": "4k3/8/8/1p2p3/1P2P3/8/8/4K3 w",
    "bishops that attack pawns": "2b1k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w",
    "knight behind a wall": "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3 w",
    "king inside the wall": "4k3/8/8/p1p1p1p1/P1PKP1P1/8/8/8 w",
    "en passant now": "4k3/8/1p1p1p1p/pP1P1P1P/P7/8/8/4K3 w - a6",
    "a pawn that can still step into capture": "4k3/p7/1p1p1p1p/1P1P1P1P/P7/8/8/4K3 b",
    "knight against knight": "8/8/8/8/2k5/8/8/KN5n w",
    "bishops of both colours": "8/8/8/8/2k5/8/8/KB4b1 w",
    "bishop against a pawn that must underpromote": "8/8/8/7p/2k5/8/8/KB6 w",
    "crowded": "knnnnnnn/nnnnnnnn/nnnnnnnn/8/8/NNNNNNNN/NNNNNNNN/KNNNNNNN w",
}


@compiled_only
@pytest.mark.parametrize("color", COLORS)
@pytest.mark.parametrize("fen", CAN.values(), ids=CAN)
def test_both_sides_can_mate(fen, color):
    assert mating_line(Board(fen), color)
    assert mating_line(Board(fen).mirror(), color)
    assert is_dead(Board(fen)) is None


@pytest.mark.parametrize(
    ("fen", "chess960", "move"),
    [
        ("k7/8/1K6/8/8/8/8/7R w", False, "h1h8"),
        ("6nb/5Ppk/7p/8/8/8/8/K5R1 w", False, "f7f8n"),
        ("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q", False, "e1c1"),
        ("2rkr3/2p1p3/8/8/8/8/8/RK6 w A", True, "b1a1"),
    ],
)
def test_a_mate_in_one_is_the_whole_line(fen, chess960, move):
    assert mating_line(Board(fen, chess960=chess960), WHITE) == [Move.from_uci(move)]


def test_a_side_that_has_mated_needs_no_line():
    assert can_mate(after("f3 e5 g4 Qh4"), BLACK, nodes=0) == Verdict(True, [])


def test_without_a_king_there_is_nobody_to_mate():
    board = Board("k7/pp6/8/8/8/8/8/7R w", kings_required=False)
    assert can_mate(board, BLACK) == Verdict(False, [], Cause.MATERIAL)
    assert mating_line(board, WHITE) == [Move.from_uci("h1h8")]


def test_move_counters_and_repetitions_do_not_count():
    fen = "k7/8/2K5/8/8/8/8/7R w - - {} 90"
    fresh = can_mate(Board(fen.format(0)), WHITE)
    assert len(fresh.line) > 1
    assert can_mate(Board(fen.format(149)), WHITE) == fresh
    assert can_mate(after("Rh2 Kb8 Rh1 Ka8 " * 3, fen.format(0)), WHITE) == fresh


def test_a_spent_budget_decides_nothing():
    assert can_mate(Board(), WHITE, nodes=0) == Verdict(None, [])
    assert can_mate(Board(HARD), WHITE, nodes=2_000) == Verdict(None, [])


def test_the_cap_on_an_interpreted_search_decides_nothing(monkeypatch):
    monkeypatch.setattr(unwinnability, "_MOST_SEARCHED", 0)
    assert can_mate(Board(), WHITE) == Verdict(None, [])


def test_the_board_is_left_alone():
    board = after("e4 e5 Bc4 Nc6 Qh5")
    before = board.fen(), board.move_stack
    assert mating_line(board, WHITE)
    assert is_dead(board) is None
    assert (board.fen(), board.move_stack) == before


@compiled_only
def test_threads_that_share_boards_get_the_same_answers():
    boards = [Board(fen) for fen in CAN.values()] * 4
    alone = [can_mate(board, WHITE) for board in boards]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda board: can_mate(board, WHITE), boards)) == alone


def test_another_thread_can_run_and_interrupt_a_search():
    finished = []
    timer = threading.Timer(0.05, _thread.interrupt_main)

    def search():
        timer.start()
        try:
            # All in C, so that a signal heard only after the search would leave a verdict behind.
            finished.extend(map(partial(can_mate, nodes=5_000_000), [Board(HARD)], [WHITE]))
        finally:
            timer.cancel()

    with pytest.raises(KeyboardInterrupt):
        search()
    assert not finished


@pytest.mark.parametrize(
    ("board", "color", "nodes", "error"),
    [
        (None, WHITE, 1, TypeError),
        (WALL, WHITE, 1, TypeError),
        (Board(), None, 1, TypeError),
        (Board(), 2, 1, TypeError),
        (Board(), WHITE, 1.5, TypeError),
        (Board(), WHITE, -1, ValueError),
        (Board(), WHITE, 2**70, ValueError),
    ],
)
def test_wrong_arguments_are_refused(board, color, nodes, error):
    with pytest.raises(error):
        can_mate(board, color, nodes=nodes)


@compiled_only
def test_a_board_that_was_never_set_up_is_empty():
    board = Board.__new__(Board)
    assert can_mate(board, WHITE).cause is is_dead(board) is Cause.MATERIAL


def test_a_verdict_is_not_mistaken_for_a_yes():
    with pytest.raises(TypeError, match="possible"):
        bool(can_mate(Board(WALL), WHITE))
