"""No judgment comes from a search that was cut short, and a machine that stalls changes none."""

import os
import signal
import sys
import threading
from itertools import count

import pytest

from kibitz import Board
from kibitz.coach import advice
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.engine import Engine, EngineError, SimpleEngine, draw_policy
from kibitz.engine.uci import client
from kibitz.messages import Message
from kibitz.score import Mate
from tests.support import after, stockfish

pytestmark = pytest.mark.compiled

# It gives one line at once, and its move only when it is told to stop.
STALLING_ENGINE = """
import sys
answers = {"uci": "uciok", "isready": "readyok", "stop": "bestmove a2a3",
           "go": "info depth 2 score cp 900 pv a2a3"}
for line in sys.stdin:
    print(answers.get(line.split()[0], ""), flush=True)
"""


def test_an_engine_that_has_to_be_stopped_gives_no_evaluation():
    with SimpleEngine.popen_uci([sys.executable, "-S", "-c", STALLING_ENGINE], timeout=2) as engine:
        with pytest.raises(EngineError) as raised:
            EngineEvaluator(engine).evaluate(Board(), 100_000)
        unnamed = Message("evaluator-unnamed-engine")
        assert raised.value.message == Message("evaluator-stopped", engine=unnamed)
        assert engine.was_stopped


def test_the_built_in_engine_gives_no_evaluation_when_another_thread_stops_it():
    engine, done = Engine(), threading.Event()

    def keep_stopping():
        while not done.wait(0.05):
            engine.stop()

    threading.Thread(target=keep_stopping).start()
    try:
        with pytest.raises(EngineError) as raised:
            EngineEvaluator(engine).evaluate(Board(), 10**12)
        assert raised.value.message.key == "evaluator-stopped"
    finally:
        done.set()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_the_built_in_engine_gives_no_evaluation_when_its_process_is_interrupted():
    with SimpleEngine.popen_uci([sys.executable, "-m", "kibitz", "uci"], timeout=60) as engine:
        evaluator, receive = EngineEvaluator(engine), engine._process.receive

        def interrupt_at_depth_three(seconds):
            line = receive(seconds)
            if line and line.startswith("info depth 3 "):
                os.kill(engine._process._child.pid, signal.SIGINT)
            return line

        engine._process.receive = interrupt_at_depth_three
        with pytest.raises(EngineError):
            evaluator.evaluate(Board(), 10**12)


def test_time_in_which_kibitz_was_suspended_is_not_held_against_the_engine(monkeypatch):
    def evaluation():
        with SimpleEngine.popen_uci(stockfish(), timeout=1000) as engine:
            return EngineEvaluator(engine).evaluate(Board(), 50_000)

    undisturbed, hours = evaluation(), count(0, 3600)
    monkeypatch.setattr(client, "monotonic", lambda: next(hours))
    assert evaluation() == undisturbed


def test_the_fewest_nodes_still_look_at_every_move():
    board = Board("6k1/5ppp/8/2p1p3/3Q4/2N2N2/1B3PPP/R5K1 w - - 0 1")
    assert EngineEvaluator(Engine()).evaluate(board, 1).score == Mate(1)


def test_no_advice_or_answer_to_a_draw_offer_depends_on_the_time(monkeypatch):
    limits, analyse = [], Engine.analyse

    def noting(engine, board, limit, **options):
        limits.append(limit)
        return analyse(engine, board, limit, **options)

    monkeypatch.setattr(Engine, "analyse", noting)
    board = after("e4 e5 Nf3 Qh4")
    advice.hints(board)
    assert advice.find_danger(board)
    draw_policy.accepts_draw(board, 10, board.turn)
    assert {limit.time for limit in limits} == {None}
