"""The built-in engine at full strength."""

import _thread
import subprocess
import sys
import threading

import pytest

from kibitz import WHITE, Board, Move
from kibitz.engine import Cp, Engine, Limit, Mate
from kibitz.engine.bench import bench
from kibitz.engine.limit import seconds_for_move
from kibitz.engine.search.budget import Budget
from kibitz.engine.search.searcher import Searcher
from tests.support import after, copy_source, random_game, scaled

SIGNATURE = 676849  # A change that is meant to alter the search or the weights states the new one.


def analyse(fen, **limit):
    return Engine().analyse(Board(fen), Limit(**limit))


def evaluate(board):
    searcher = Searcher(1)
    searcher.begin(board, Budget(), False)
    return searcher.evaluate()


@pytest.mark.compiled
def test_the_bench_signature():
    assert bench()[0] == SIGNATURE


@pytest.mark.compiled
def test_the_source_searches_as_the_compiled_code_does(tmp_path):
    copy_source(tmp_path)
    program = """
from kibitz import Board
from kibitz.engine import Engine, Limit, bench
from kibitz.rules.core import COMPILED
deep = Engine().analyse(Board("8/5pk1/6p1/7p/r6P/6P1/R4PK1/8 b"), Limit(depth=8))
weak = [Engine(level, seed=1).play(Board(), Limit()).info for level in (1, 3)]
print(COMPILED, bench.bench(3)[0], [(i["nodes"], i["score"], i["pv"]) for i in (deep, *weak)])
"""
    compiled, interpreted = (
        subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True, timeout=300)
        for folder in (None, tmp_path)
    )
    assert compiled.startswith("True")
    assert interpreted == compiled.replace("True", "False")


def test_importing_kibitz_leaves_the_engine_alone():
    program = "import sys, kibitz; sys.exit(any('engine' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("fen", "move", "moves"),
    [
        ("r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+", 2),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", 2),  # Black would be safe if he could pass.
        ("6nb/5Ppk/7p/8/8/8/8/K5R1 w", "f8=N#", 1),
        ("r6k/6pp/8/6N1/8/1Q6/8/6K1 w", "Nf7+", 4),
    ],
)
def test_a_mate_is_found_and_counted(fen, move, moves):
    info = analyse(fen, mate=moves)
    board = Board(fen)
    assert (board.san(info["pv"][0]), info["score"].relative) == (move, Mate(moves))
    for each in info["pv"]:
        board.push(each)
    assert board.is_checkmate()


@pytest.mark.compiled
def test_the_search_for_a_mate_that_is_not_there_ends():
    assert not analyse("8/5pk1/8/8/8/8/5PK1/8 w", mate=1)["score"].is_mate()


@pytest.mark.compiled
def test_a_long_pawn_ending_is_seen_through():
    info = analyse("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w", nodes=300_000)
    assert info["pv"][0] == Move.from_uci("a1b1")


@pytest.mark.compiled
def test_a_lost_game_is_saved_by_perpetual_check():
    assert analyse("6k1/6p1/8/7Q/8/8/qr4PP/1r3B1K w", depth=8)["score"].relative >= Cp(0)


def test_the_fifty_move_rule_draws_but_mate_comes_first():
    assert analyse("7k/8/8/8/8/8/8/KR6 w - - 99 80", depth=3)["score"].relative == Cp(0)
    assert analyse("7k/8/6K1/8/8/8/8/1R6 w - - 99 80", depth=3)["score"].relative == Mate(1)


def test_leads_that_cannot_win_count_for_little():
    wrong_bishop, right_bishop = "7k/8/8/7P/8/8/4B3/4K3 w", "7k/8/8/7P/8/8/3B4/4K3 w"
    assert evaluate(Board(wrong_bishop)) < 50 < 250 < evaluate(Board(right_bishop))
    assert evaluate(Board("7k/8/8/8/8/8/8/KNN5 w")) < 50


def test_the_evaluation_favours_neither_colour():
    for seed in range(scaled(6)):
        for board in random_game(seed, plies=120):
            assert evaluate(board.copy(stack=False)) == evaluate(board.mirror())


@pytest.mark.parametrize("chess960", [False, True])
def test_every_line_is_legal(chess960):
    engine = Engine()
    engine.configure({"Hash": 1})
    for seed in range(scaled(3)):
        for board in random_game(seed, chess960, plies=scaled(200)):
            for info in engine.analyse(board, Limit(nodes=1000), multipv=2):
                assert info["nodes"] <= 1000
                assert bool(board.variation_san(info["pv"])) == bool(board.legal_moves)


@pytest.mark.parametrize(
    "fen",
    [
        "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w",
        "qqqqkqqq/qqqqqqqq/qqqqqqqq/pppppppp/PPPPPPPP/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w",
        "k7/pp6/8/8/PPPPPPPP/PPPPPPPP/PPPPPPPP/7K b - - 999999999 999999999",
    ],
)
def test_absurd_positions_are_searched(fen):
    assert analyse(fen, nodes=scaled(20_000))["pv"][0] in Board(fen).legal_moves


def test_ctrl_c_reaches_a_search():
    engine = Engine()
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        engine.play(Board(), Limit())
    assert engine.play(after("e4"), Limit(depth=2)).move in after("e4").legal_moves


@pytest.mark.parametrize("increment", [0, 0.05, 30])
@pytest.mark.parametrize("remaining_moves", [None, 1, 40])
def test_no_move_may_take_the_whole_clock(increment, remaining_moves):
    for clock in (0.03, 0.5, 5, 5400):
        limit = Limit(white_clock=clock, white_inc=increment, remaining_moves=remaining_moves)
        aim, most = seconds_for_move(limit, WHITE, overhead=0.02)
        assert 0 <= aim <= most < clock - 0.02
        assert aim > 0 or clock < 0.5


def test_the_compiled_searcher_refuses_misuse():
    searcher, e4 = Searcher(1), Move.from_uci("e2e4")
    with pytest.raises(RuntimeError):
        searcher.search(1, [e4], 0)
    with pytest.raises(TypeError):
        searcher.begin(Board(), None, False)
    searcher.begin(Board(), Budget(), False)
    for wrong in (0, [e4], 0), (999, [e4], 0), (1, [], 0), (1, [Move(0, 63)], 0), (1, [e4], 10**9):
        with pytest.raises(ValueError, match=r"number from|not a legal move"):
            searcher.search(*wrong)
    assert searcher.search(6, [e4], -1)[1][0] == e4
