"""The quick test for a dead position, which runs after each move."""

import pytest

from kibitz import Board
from kibitz.mate import Cause, is_dead
from tests.support import after

POSITIONS = {
    "bare kings": ("8/8/2k5/8/8/8/8/K7 w", Cause.MATERIAL),
    "bishops of one colour": ("8/8/8/8/2k5/8/8/KB3b2 w", Cause.MATERIAL),
    "wall": ("4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w", Cause.LOCKED),
    "wall and useless bishops": ("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w", Cause.LOCKED),
    "wall and many bishops": (
        "1b1b1b1k/b1b1b1b1/1b1b1b1b/p1p1p1p1/P1P1P1P1/1B1B1B1B/B1B1B1B1/KB1B1B1B w",
        Cause.LOCKED,
    ),
    "the last piece must be taken": ("7k/8/8/8/8/8/1q6/K7 w", Cause.EXHAUSTED),
    "the king can step back and spare the stalemate": ("k7/P7/K7/8/8/8/8/8 w", None),
    "stalemate": ("2k5/2P5/2K5/8/8/8/8/7B b", Cause.EXHAUSTED),
    "the only move stalemates": ("k7/P7/Kq6/8/8/8/8/8 w", Cause.EXHAUSTED),
    "one side can still mate": ("7k/8/8/8/8/8/1q5P/K7 w", None),
    "two knights": ("8/8/8/8/2k5/8/8/KNN5 w", None),
    "the queen need not be taken": ("8/7k/8/8/8/8/1q6/2K5 w", None),
    "checkmate": ("R6k/8/6K1/8/8/8/8/8 b", None),
}


@pytest.mark.parametrize(("fen", "cause"), POSITIONS.values(), ids=POSITIONS)
def test_cause(fen, cause):
    assert is_dead(Board(fen)) is cause
    assert is_dead(Board(fen).mirror()) is cause


def test_the_move_that_closes_the_wall_kills_the_position():
    fen = "4k3/8/8/1p2p2p/1P2P3/7P/8/4K3 w"
    assert is_dead(Board(fen)) is None
    assert is_dead(after("h4", fen)) is Cause.LOCKED


def test_a_wall_closed_by_a_double_step_is_open_to_en_passant():
    fen = "4k3/p7/1p1p1p1p/1P1P1P1P/P7/8/8/4K3 b"
    assert is_dead(after("a5", fen)) is None
    assert is_dead(after("a5 Kd1", fen)) is Cause.LOCKED


def test_only_a_board_is_accepted():
    with pytest.raises(TypeError, match="A Board is needed"):
        is_dead(None)
