"""How hard a good move is to find, and a mistake to avoid, by the model of what people play."""

from kibitz.board import Board
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.engine import human_moves
from kibitz.rules.move import Move

BEGINNER_RATING = 1000
"""The Lichess rating that is assumed for a player whose own is not known."""
_FEW = 0.25


def is_hard_to_find(board: Board, move: Move, rating: int) -> bool:
    """Whoever takes the same piece in another way has found the idea too."""
    chances = human_moves(board, rating)
    if not board.is_capture(move):
        return chances[move] < _FEW
    return sum(chances[other] for other in chances if other.to_square == move.to_square) < _FEW


def chance_of_avoiding(board: Board, comment: Comment, best: Move, rating: int) -> float:
    """A missed chance is avoided only by the better move, and a danger by most other moves."""
    chances = human_moves(board, rating)
    if comment.topic is not CommentTopic.ALLOWED:
        return chances.get(best, 0.0)
    if comment.kind in ("ignoredThreat", "mateIn1", "mate", "backRankMate"):
        # Few moves may meet a threat, so the best one stands for them, with a benefit of the doubt.
        return min(1.0, 2 * chances.get(best, 0.0))
    return 1 - chances.get(comment.line[0], 0.0)
