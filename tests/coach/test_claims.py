"""Every comment that a review makes is true, and the checker in claims.py would notice if not."""

import chess
import pytest

from kibitz import Board
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.game_review import build_review, review_game
from kibitz.coach.scores import Judgment
from kibitz.engine import Cp, Engine, Limit
from kibitz.messages import Message, SquareName
from tests.coach.claims import CHECKERS, checked_arguments, false_claims, first_move, verify
from tests.messages.test_keys import catalogue, variables_of
from tests.support import after, corpus

KNIGHT, BISHOP = Message("piece-knight"), Message("piece-bishop")
ROOK, QUEEN = Message("piece-rook"), Message("piece-queen")
C4, C8, D8 = map(SquareName, ("c4", "c8", "d8"))

# After Bc4, the queen takes the bishop.
FEN = "2q1k3/pp4pp/8/8/8/8/PP4PP/3QKB2 w - - 0 1"
QUEEN_TAKES = {"piece": QUEEN, "mover": QUEEN, "origin": C8, "target": C4, "action": "capture"}
TRUE_ARGUMENTS = QUEEN_TAKES | {"captured": BISHOP, "square": C4}

# Nd6 gives double check, so the knight on b7 cannot take it, and is taken next.
DOUBLE_CHECK = "4k3/pn6/8/8/4N3/8/7P/4R1K1"


def verify_after_bc4(key, **changes):
    verify(chess.Board(FEN), "f1c4", Message(key, **TRUE_ARGUMENTS | changes), ["f1c4", "c8c4"])


def one(piece):
    return (Message("comment-piece-count", piece=piece, count=1),)


def test_every_comment_has_a_checker_for_every_argument_that_it_shows():
    comments = {key for key in catalogue("review-comments.ftl") if not key.startswith("comment-")}
    assert comments == CHECKERS.keys()
    for key, check in CHECKERS.items():
        checked = {*checked_arguments(check), *checked_arguments(first_move), "person", "side"}
        assert variables_of(key) <= checked, key


def test_the_checker_accepts_true_claims():
    verify_after_bc4("allowed-hanging-piece")
    verify_after_bc4("allowed-material", won=one(BISHOP), given=())


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("allowed-hanging-piece", {"captured": KNIGHT}),
        ("allowed-hanging-piece", {"mover": ROOK}),
        ("allowed-hanging-piece", {"mover": Message("comment-mover", piece=QUEEN, origin=D8)}),
        ("allowed-hanging-piece", {"action": "check"}),
        ("missed-hanging-piece", {}),
        ("allowed-outnumbered", {}),
        ("allowed-mate-in-one", {"checker": QUEEN, "checker_square": C4}),
        ("allowed-material", {"won": one(ROOK), "given": ()}),
        ("allowed-something-else", {}),
    ],
)
def test_the_checker_rejects_a_false_or_unknown_claim(key, changes):
    with pytest.raises(AssertionError):
        verify_after_bc4(key, **changes)


def comment_on(fen, best, played=None):
    """Returns the checked comment on a move, as if an engine had given these lines."""
    best_line = after(best, fen).move_stack
    move, *replies = after(played or best, fen).move_stack
    finding = Finding(
        Evaluation(Cp(300), best_line),
        Evaluation(Cp(0 if played else -300), replies),
        Judgment.BLUNDER if played else None,
        has_one_good_move=False,
    )
    board = Board(fen)
    board.push(move)
    review = build_review(board, GameAnalysis("", [finding]))
    assert false_claims(board, review) == []
    return review.moves[0].comment


@pytest.mark.parametrize(
    ("key", "fen", "best", "played"),
    [
        ("praise-double-check", DOUBLE_CHECK + " w", "Nd6+ Kd7 Nxb7 Kc6 Na5+", None),
        ("missed-double-check", DOUBLE_CHECK + " w", "Nd6+ Kd7 Nxb7 Kc6 Na5+", "h3 Kf8"),
        ("allowed-double-check", DOUBLE_CHECK + " b", "Kf8 h3", "a6 Nd6+ Kd7 Nxb7 Kc6 Na5+"),
        ("better-promotion", "1r5k/P7/8/8/8/8/8/K7 w", "a8=N Rxa8+ Kb2", "Ka2 Ra8 Kb2 Rxa7"),
    ],
)
def test_a_comment_that_games_seldom_need_is_true(key, fen, best, played):
    assert comment_on(fen, best, played).key == key


@pytest.mark.compiled
@pytest.mark.parametrize("seed", range(4))
def test_every_comment_on_a_weak_game_is_true(seed):
    board, player = Board(), Engine(2, seed=seed)
    while not board.is_game_over() and board.ply() < 120:
        board.push(player.play(board, Limit()).move)
    review = review_game(board, EngineEvaluator(Engine()), 3000)
    assert any(move.comment and move.comment.cause for move in review.moves)
    assert false_claims(board, review) == []


@pytest.mark.compiled
def test_every_comment_on_a_hundred_beginners_games_is_true():
    corpus("pgn")
    from benchmarks.sentences import measure

    counts, false = measure(games=100, nodes=3000)
    assert (counts["games"], false) == (100, [])
    assert counts["blunders with a cause"] > counts["blunders"] / 2  # So quick a search is noisy.
