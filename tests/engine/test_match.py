"""The benchmarks' match runner scores mates and engine faults, and computes its margin."""

import sys
from pathlib import Path

import pytest

from benchmarks.match import RandomMover, Result, clock, play_game
from kibitz import Board
from kibitz.engine import Engine, Limit, SimpleEngine
from tests.support import after


def test_a_mate_wins():
    assert play_game(RandomMover(), Engine(), after("f3 e5 g4"), Limit(depth=2)) == (0, "checkmate")


@pytest.mark.parametrize(("fault", "ending"), [("illegal", "illegal move"), ("dawdles", "time")])
def test_a_fault_loses(tmp_path, fault, ending):
    script = Path(__file__).with_name("faulty_engine.py")
    with SimpleEngine.popen_uci([sys.executable, script, fault, tmp_path / "pids"]) as engine:
        points, why = play_game(engine, RandomMover(), Board(), clock("0.5+0"))
    assert points == 0
    assert ending in why


def test_the_margin_goes_by_pairs_of_games():
    assert Result([1, 0] * 10).score() == (0.5, 0)
    assert Result([1, 1, 0, 0] * 8).score() == pytest.approx((0.5, 0.253), abs=0.001)
