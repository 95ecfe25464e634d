"""The miner names a tactic only if that is what wins, and asks only for a clearly best move."""

import pytest

from kibitz import Board
from kibitz.engine import Engine
from tests.support import after
from training.puzzles.solutions import Solver
from training.puzzles.themes import Outcome, pure_themes

KNIGHT_AND_ROOK = "r2k4/{}/8/3N4/8/8/P7/4K3 b - - 0 30"


@pytest.mark.parametrize(
    ("fen", "line", "theme"),
    [
        (KNIGHT_AND_ROOK.format("7p"), "Ke8 Nc7+ Kd7 Nxa8", "fork"),
        (KNIGHT_AND_ROOK.format("2q4p"), "Ke8 Nxc7+ Kd7 Nxa8", "hangingPiece"),
        ("6k1/7p/5n2/3b2B1/8/8/7P/3R2K1 b - - 0 30", "h6 Bxf6 Kf7 Rxd5", "hangingPiece"),
        ("6k1/p5pp/5n2/3b2B1/8/8/7P/3R2K1 b - - 0 30", "a6 Bxf6 gxf6 Rxd5", "capturingDefender"),
        ("3rk3/p4p2/8/3n4/8/2N5/1P6/3R2K1 b - - 0 30", "Nxc3 Rxd8+ Kxd8 bxc3", "intermezzo"),
    ],
)
def test_the_theme_is_the_idea_that_wins(fen, line, theme):
    _, *solution = after(line, fen).move_stack
    assert pure_themes(after(line.split()[0], fen), solution, Outcome.MATERIAL) == {theme}


@pytest.mark.compiled
def test_a_position_with_two_good_moves_has_no_solution():
    solver = Solver(Engine(), 5000, 2000, margin=20)
    one, two = (Board(f"6k1/5ppp/8/3q4/8/{rank}/5PPP/3R2K1 w - - 0 30") for rank in ("8", "2N5"))
    for board in (one, two):
        board.push_san("h3")
        board.push_san("h6")
    assert [move.uci() for move in solver.propose(one).moves] == ["d1d5"]
    assert solver.propose(two) is None
