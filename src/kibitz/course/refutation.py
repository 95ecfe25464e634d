"""Says what is wrong with a move that an exercise does not accept.

An attempt is replayed for each request, so a judge says only what it can see without a search.
`coached` then puts the coach's words in their place, for the one answer that is shown.
"""

from dataclasses import replace
from threading import Condition

from cachetools import LRUCache, cached

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import examine_move
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.criticism import criticise, what_it_allows
from kibitz.coach.review.evidence import evidence_for
from kibitz.course import goals
from kibitz.course.boards import (
    after,
    arrow,
    best_capture,
    exchange_gain,
    mating_move,
    placed_piece_arg,
    value_taken,
)
from kibitz.course.feedback import Feedback, miss
from kibitz.engine import Engine, EngineError
from kibitz.messages import Message, paragraph
from kibitz.reasons.describe import captured_by
from kibitz.rules.message_arguments import piece_arg, square_arg
from kibitz.rules.move import Move

_LONGEST_PROOF = 7


def of_unlisted_move(board: Board, move: Move, otherwise: Message | None) -> Feedback:
    """Shows what a move plainly allows, and then gives the author's advice.

    The move may be a good one that does not do the task, so nothing here calls it bad.
    """
    later, advice = after(board, move), otherwise or Message("exercise-line-other-move")
    if later.is_stalemate():
        return goals.show_stalemate(later)
    if mating_move(later) and (mated := goals.safe(board, move)):
        return mated
    capture = best_capture(later)
    if capture is None or exchange_gain(later, capture) <= value_taken(board, move):
        return replace(miss(advice), asks_coach=True)
    message = Message(
        "exercise-line-can-be-taken",
        attacker=placed_piece_arg(later, capture.from_square),
        victim=piece_arg(captured_by(later, capture)),
        target=square_arg(capture.to_square),
    )
    shown = miss(paragraph(message, otherwise), [capture.to_square], [arrow(capture)])
    return replace(shown, asks_coach=True)


def coached(feedback: Feedback) -> Feedback:
    """Returns the feedback in the coach's words, if the coach can prove what the move allows."""
    if not feedback.asks_coach or feedback.board is None:
        return feedback
    board = feedback.board.copy()
    move = board.pop()
    comment = _what_it_allows(board.fen(), move)
    if comment is None:
        return feedback
    proof = [feedback.board]
    for later in comment.line[1 : 1 + _LONGEST_PROOF]:
        proof.append(after(proof[-1], later))
    return replace(
        feedback,
        message=comment.message(),
        squares=comment.squares,
        arrows=comment.arrows,
        proof=tuple(proof[1:]),
    )


@cached(LRUCache(2048), condition=Condition())
def _what_it_allows(fen: str, move: Move) -> Comment | None:
    """Returns only a comment on what the move allows, since any other gives the answer away."""
    board = Board(fen)
    try:
        with Engine() as engine:
            finding = examine_move(board, move, EngineEvaluator(engine))
    except EngineError:  # An interpreted engine is too slow to ask.
        return None
    if not finding.judgment:
        return None
    comments = criticise(board, move, finding), what_it_allows(evidence_for(board, move, finding))
    return next((it for it in comments if it and it.topic is CommentTopic.ALLOWED), None)
