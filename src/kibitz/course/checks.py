"""Feedback that shows on the board whether a king is in check, and whether he has a way out."""

from typing import Literal

from kibitz.board import Board
from kibitz.course.boards import arrow, king_to_move, placed_piece_arg
from kibitz.course.feedback import Feedback, miss
from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import taken_square
from kibitz.reasons.describe import describe_move
from kibitz.reasons.explanation import Arrow
from kibitz.rules.message_arguments import piece_at_arg, pieces_arg, side_arg, square_arg
from kibitz.rules.move import Move

Evasion = Literal["away", "block", "capture"]

# In order of how easy each is for a beginner to see.
_NOT_MATE: dict[Evasion, MessageKey] = {
    "capture": MessageKey("goal-checker-taken"),
    "away": MessageKey("goal-king-escapes"),
    "block": MessageKey("goal-check-blocked"),
}


def evasion_of(board: Board, move: Move) -> Evasion:
    """Returns the way in which a legal move answers a check."""
    if taken_square(board, move) in list(board.checkers()):
        return "capture"
    return "away" if move.from_square == king_to_move(board) else "block"


def show_evasion(board: Board) -> Feedback:
    """Shows that a check is not mate, by its plainest answer."""
    move = min(board.legal_moves, key=lambda move: list(_NOT_MATE).index(evasion_of(board, move)))
    checker = move.to_square if move.to_square in board.checkers() else min(board.checkers())
    message = _NOT_MATE[evasion_of(board, move)](
        defender=placed_piece_arg(board, move.from_square),
        checker=piece_at_arg(board, checker),
        target=square_arg(move.to_square),
    )
    return miss(message, [move.to_square], [arrow(move)])


def show_checkers(board: Board) -> Feedback:
    """Shows which pieces give check, or says that none does."""
    king, checkers = king_to_move(board), board.checkers()
    if not checkers:
        return miss(Message("goal-not-check", king=square_arg(king)), [king])
    pieces = pieces_arg(board, checkers)
    message = Message("goal-in-check", king=square_arg(king), checkers=pieces)
    return miss(message, checkers, [(checker, king) for checker in checkers])


def show_legal_move(board: Board) -> Feedback:
    """Shows that a position is not stalemate."""
    move = board.legal_moves[0]
    described = describe_move(board, move, tell_side=False)
    message = Message("goal-can-still-move", side=side_arg(board.turn), move=described)
    return miss(message, arrows=[arrow(move)])


def check_arrows(board: Board) -> tuple[Arrow, ...]:
    """Returns an arrow from each piece that gives check to the king."""
    return tuple((checker, king_to_move(board)) for checker in board.checkers())
