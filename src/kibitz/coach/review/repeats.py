"""Merges a run of moves that all overlook the same thing, so that it is reported once."""

from dataclasses import replace

from kibitz.board import Board
from kibitz.coach.ideas.arguments import move_arguments
from kibitz.coach.ideas.evidence import Sentence
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.tactics.lines import replay
from kibitz.messages import MessageKey

MATES = ("mateIn1", "mate", "backRankMate")


def is_repeat(comment: Comment, earlier: Comment) -> bool:
    """Tells whether two of a side's comments are about one danger, or about one chance."""
    if comment.topic is not earlier.topic or not (comment.kind and earlier.kind):
        return False
    index = 1 if comment.topic is CommentTopic.ALLOWED else 0
    if min(len(comment.line), len(earlier.line)) <= index:
        return False
    now, then = comment.line[index], earlier.line[index]
    if comment.kind in MATES and earlier.kind in MATES:
        return now == then or comment.line[-1].to_square == earlier.line[-1].to_square
    if comment.kind in MATES or earlier.kind in MATES:
        return False
    # A second piece that is put where the first was taken is a new mistake.
    is_new_piece = index == 1 and comment.line[0].to_square == now.to_square
    return now == then and not is_new_piece and _is_tactical(comment) == _is_tactical(earlier)


def as_repeat(board: Board, comment: Comment, number: int) -> Comment:
    """Shortens a comment to one sentence, which refers to the move with this number."""
    is_allowed = comment.topic is CommentTopic.ALLOWED
    ply = replay(board, comment.line[:2])[1 if is_allowed else 0]
    key = MessageKey("repeat-allowed") if is_allowed else MessageKey("repeat-missed")
    what = "mate" if comment.kind in MATES else "other" if _is_tactical(comment) else "principle"
    sentence = Sentence(key, move_arguments(ply) | {"number": number, "what": what})
    return replace(comment, sentences=(sentence,), gain=None, tip=None)


def _is_tactical(comment: Comment) -> bool:
    return bool(comment.fault and comment.fault.is_tactical)
