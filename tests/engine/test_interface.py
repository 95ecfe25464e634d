"""What the built-in engine and Stockfish, behind the client, must both do."""

import threading
from concurrent.futures import ThreadPoolExecutor

import chess.engine
import pytest

import kibitz.engine
from kibitz import BLACK, Board, IllegalMoveError, Move
from kibitz.engine import Cp, Engine, EngineError, EngineTerminatedError, Limit, Mate, SimpleEngine
from tests.support import after, stockfish

QUICK = Limit(depth=3)


def start(kind):
    return Engine() if kind == "built-in" else SimpleEngine.popen_uci(stockfish())


@pytest.fixture(scope="module", params=["built-in", "Stockfish"])
def engine(request):
    with start(request.param) as started:
        yield started


def test_scores_belong_to_the_side_to_move(engine):
    board = after("f3 e5 g4")
    info = engine.analyse(board, QUICK)
    assert (info["score"].relative, info["score"].white()) == (Mate(1), Mate(-1))
    assert info["score"].pov(BLACK).score(mate_score=1000) == 999
    assert info["pv"] == [board.parse_san("Qh4#")]
    assert board == after("f3 e5 g4")


def test_a_finished_game_has_a_score_and_no_move(engine):
    for board, score in (after("f3 e5 g4 Qh4"), Mate(0)), (Board("k7/2Q5/8/8/8/8/8/K7 b"), Cp(0)):
        assert engine.play(board, QUICK).move is None
        assert engine.analyse(board, QUICK)["score"].relative == score


def test_several_lines_are_distinct_and_in_order(engine):
    lines = engine.analyse(after("e4 d5"), QUICK, multipv=4)
    scores = [line["score"].relative for line in lines]
    assert scores == sorted(scores, reverse=True)
    assert len({line["pv"][0] for line in lines}) == 4
    assert len(engine.analyse(Board("k7/8/8/8/8/8/P7/K7 b"), QUICK, multipv=10)) == 3


def test_root_moves_restrict_the_choice(engine):
    only = [Move.from_uci("a2a3"), Move.from_uci("h2h4")]
    assert engine.play(Board(), QUICK, root_moves=only).move in only


def test_chess960_castling_is_the_king_onto_the_rook(engine):
    board = Board("4rkr1/4p1p1/8/8/8/8/8/1K5R w H - 0 1", chess960=True)
    castling = Move.from_uci("b1h1")
    assert engine.play(board, QUICK, root_moves=[castling]).move == castling


def test_the_game_so_far_counts_toward_repetition(engine):
    board = after("Nf3 Qb8 Ng1 Qa8 Nf3 Qb8 Ng1", "q3k3/1r6/8/8/8/8/6PP/6NK w")
    info = engine.analyse(board, QUICK, root_moves=[board.parse_san("Qa8")], game=object())
    assert abs(info["score"].relative.score()) < 5


def test_a_pass_in_the_game_so_far_does_no_harm(engine):
    board = after("e4")
    board.push(Move.null())
    board.push_san("d4")
    assert engine.play(board, QUICK).move in board.legal_moves


@pytest.mark.parametrize(
    "limit",
    [Limit(time=0), Limit(depth=0), Limit(nodes=0), Limit(white_clock=-1, remaining_moves=0)],
)
def test_the_smallest_limit_still_gives_a_move(engine, limit):
    assert engine.play(Board(), limit).move in Board().legal_moves


def test_analysis_deepens_until_it_is_left(engine):
    with engine.analysis(Board(), multipv=2) as analysis:
        assert any(info["depth"] >= 2 and info["multipv"] == 2 for info in analysis)
    assert len(analysis.multipv) == 2
    assert analysis.wait().move == analysis.info["pv"][0]


def test_the_next_call_ends_an_analysis(engine):
    analysis = engine.analysis(Board())
    next(analysis)
    engine.ping()
    assert analysis.wait().move in Board().legal_moves


def test_calls_from_several_threads_take_turns(engine):
    boards = [Board(), after("e4"), after("d4 e5"), after("c4 d5 cxd5")]
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda board: engine.play(board, QUICK), boards)
    assert all(each.move in board.legal_moves for board, each in zip(boards, results, strict=True))


@pytest.mark.parametrize("kind", ["built-in", "Stockfish"])
def test_another_thread_can_stop_or_close_an_endless_search(kind):
    with start(kind) as engine:
        threading.Timer(0.3, engine.stop).start()
        assert engine.play(Board(), Limit()).move in Board().legal_moves
        threading.Timer(0.1, engine.quit).start()
        for _ in range(2):
            with pytest.raises(EngineTerminatedError, match="closed"):
                engine.play(Board(), Limit())


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda e: e.play(None, QUICK), TypeError, "A Board is needed"),
        (lambda e: e.play(Board(), 1), TypeError, "A Limit is needed"),
        (lambda e: e.play(Board(), Limit(depth=1.5)), TypeError, "whole number"),
        (lambda e: e.play(Board(), Limit(time=float("nan"))), ValueError, "time cannot be"),
        (lambda e: e.play(Board(), QUICK, depth=3), TypeError, "no keyword 'depth'"),
        (lambda e: e.play(Board(), QUICK, root_moves=[]), ValueError, "names no move"),
        (lambda e: e.play(Board(), QUICK, root_moves=[Move(0, 9)]), IllegalMoveError, "rook"),
        (
            lambda e: e.play(Board("8/8/8/8/8/8/8/R7 w", kings_required=False), QUICK),
            ValueError,
            "kings",
        ),
        (lambda e: e.analyse(Board(), QUICK, multipv=0), ValueError, "multipv"),
        (lambda e: e.configure({"Colour": 1}), EngineError, "no option named 'Colour'"),
        (lambda e: e.configure({"Hash": 0}), EngineError, "Hash is from 1"),
    ],
)
def test_a_wrong_call_names_its_fault(engine, call, error, cause):
    with pytest.raises(error, match=cause):
        call(engine)
    engine.ping()


def test_scores_behave_as_in_python_chess():
    def facts(module):
        scores = [module.MateGiven, *map(module.Cp, (-9, 0, 9)), *map(module.Mate, range(-2, 3))]
        return [
            (str(one), str(-one), one.mate(), one.score(mate_score=99), [one < x for x in scores])
            for one in scores
        ]

    assert facts(kibitz.engine) == facts(chess.engine)
