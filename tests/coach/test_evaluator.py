"""Any engine gives a true review on one scale, or is refused with the cause."""

import sys
from pathlib import Path

import pytest

from kibitz import Board
from kibitz.coach.evaluator import EngineEvaluator, known_scale
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.scores import Scale
from kibitz.engine import Cp, Engine, EngineError, Mate, SimpleEngine
from tests.support import after, stockfish

pytestmark = pytest.mark.compiled

FAULTY = Path(__file__).parents[1] / "engine" / "faulty_engine.py"
SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"


def faulty(fault, tmp_path):
    return SimpleEngine.popen_uci([sys.executable, FAULTY, fault, tmp_path / "pid"], timeout=60)


def test_modern_stockfish_is_taken_at_its_word():
    assert known_scale("Stockfish 15.1") == known_scale("Stockfish 17") == Scale()
    assert known_scale("Stockfish 14.1") == known_scale("Stockfish 15")
    assert known_scale("Stockfish 15").convert(Cp(-145)) == Cp(-100)
    assert known_scale("Other 2") is None


def test_a_scale_flattens_beyond_its_knee_and_leaves_mates():
    scale = Scale(factor=2, knee=100, power=0.5)
    scores = [Cp(50), Cp(100), Cp(-400), Mate(3)]
    assert list(map(scale.convert, scores)) == [Cp(100), Cp(200), Cp(-400), Mate(3)]


def test_an_engine_that_ignores_nodes_and_searchmoves_gives_a_true_review(tmp_path):
    with faulty("careless", tmp_path) as engine:
        findings = analyse_game(after(SCHOLARS_MATE), EngineEvaluator(engine), 20_000).findings
    assert [finding.judgment for finding in findings[:4]] == [None] * 4
    assert (findings[5].judgment, findings[5].played.mate) == ("blunder", -1)


def test_an_engine_that_ignores_depth_too_is_refused_with_the_cause(tmp_path):
    with faulty("bottomless", tmp_path) as engine, pytest.raises(EngineError) as raised:
        EngineEvaluator(engine).evaluate(Board(), 10_000)
    assert raised.value.message.key == "engine-ignores-depth"


def test_a_review_does_not_depend_on_earlier_searches_or_on_threads():
    board = after(SCHOLARS_MATE)
    with SimpleEngine.popen_uci(stockfish()) as fresh, SimpleEngine.popen_uci(stockfish()) as used:
        used.configure({"Threads": 2})
        for pair in ((fresh, used), (Engine(), Engine())):
            first, second = map(EngineEvaluator, pair)
            second.evaluate(after("e4 e5"), 20_000)
            assert analyse_game(board, first, 10_000) == analyse_game(board, second, 10_000)
