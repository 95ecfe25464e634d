"""Every comment that a review makes is true, and the checker in claims/ would notice if not."""

from itertools import islice

import chess
import pytest

from kibitz import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.game_review import review_game
from kibitz.engine import Engine, Limit
from kibitz.messages import Message, SquareName
from tests.coach.claims import false_claims, verify
from tests.coach.claims.case import CHECKERS, Case, checked_arguments, described_move
from tests.messages.test_keys import catalogue, variables_of
from tests.support import corpus

KNIGHT, BISHOP = Message("piece-knight"), Message("piece-bishop")
ROOK, QUEEN = Message("piece-rook"), Message("piece-queen")
C4, C8, D8 = map(SquareName, ("c4", "c8", "d8"))

# After Bc4, the queen takes the bishop.
FEN = "2q1k3/pp4pp/8/8/8/8/PP4PP/3QKB2 w - - 0 1"
QUEEN_TAKES = {"piece": QUEEN, "mover": QUEEN, "origin": C8, "target": C4, "action": "capture"}
READERS = {"person": "second", "side": Message("side-white"), "opponent": Message("side-black")}
TRUE_ARGUMENTS = QUEEN_TAKES | READERS | {"captured": BISHOP, "square": C4, "timing": "now"}


def verify_after_bc4(key, topic="allowed", gain=-3, **changes):
    case = Case(chess.Board(FEN), "f1c4", "f1e2", ["f1c4", "c8c4"], topic, gain)
    verify(case, Message(key, topic=topic, **TRUE_ARGUMENTS | changes))


def one(piece):
    return (Message("comment-piece-count", piece=piece, count=1),)


def sentence_keys():
    keys = {*catalogue("review-comments.ftl"), *catalogue("ideas.ftl"), *catalogue("merits.ftl")}
    return {key for key in keys if not key.startswith(("comment-", "threat-"))}


def test_every_sentence_has_a_checker_for_every_argument_that_it_shows():
    assert sentence_keys() == CHECKERS.keys()
    for key, check in CHECKERS.items():
        checked = {*checked_arguments(check), *checked_arguments(described_move), *READERS, "topic"}
        assert variables_of(key) <= checked, key


def test_the_checker_accepts_true_claims():
    verify_after_bc4("idea-undefended")
    verify_after_bc4("outcome-material", won=one(BISHOP), given=())


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("idea-undefended", {"captured": KNIGHT}),
        ("idea-undefended", {"mover": ROOK}),
        ("idea-undefended", {"mover": Message("comment-placed", piece=QUEEN, square=D8)}),
        ("idea-undefended", {"action": "check"}),
        ("idea-undefended", {"timing": "next"}),
        ("idea-undefended", {"topic": "missed"}),
        ("idea-outnumbered", {}),
        ("idea-cheaper", {}),
        ("idea-opened-line", {"moved": BISHOP}),
        ("idea-ignored-attack", {"attacker": QUEEN, "victim": BISHOP}),
        ("idea-early-queen", {}),
        ("outcome-mate-in-one", {"checker": QUEEN, "checker_square": C4}),
        ("outcome-material", {"won": one(ROOK), "given": ()}),
        ("outcome-material", {"won": one(BISHOP), "given": (), "gain": -5}),
        ("something-else", {}),
    ],
)
def test_the_checker_rejects_a_false_or_unknown_claim(key, changes):
    with pytest.raises(AssertionError):
        verify_after_bc4(key, **changes)


@pytest.mark.compiled
@pytest.mark.parametrize("seed", range(2))
def test_every_comment_on_a_weak_game_is_true(seed):
    board, player = Board(), Engine(2, seed=seed)
    while not board.is_game_over() and board.ply() < 120:
        board.push(player.play(board, Limit()).move)
    review = review_game(board, EngineEvaluator(Engine()), 3000)
    assert any(move.comment and move.comment.cause for move in review.moves)
    assert false_claims(board, review) == []


@pytest.mark.compiled
def test_every_comment_on_some_beginners_games_is_true():
    corpus("games")
    from benchmarks.analyses import beginners_games

    for game in islice(beginners_games(development=True), 4):
        board = game.end().board()
        assert false_claims(board, review_game(board, EngineEvaluator(Engine()), 3000)) == []
