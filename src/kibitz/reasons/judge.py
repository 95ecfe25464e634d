"""Finds the first rule that a move breaks: its movement, then the king's safety, then promotion."""

from kibitz.reasons import cases
from kibitz.reasons.castling import advise_chess960, is_try_at_castling, judge_castling
from kibitz.reasons.movement import judge_movement
from kibitz.reasons.names import name_at, side_name
from kibitz.reasons.pawns import judge_pawn, judge_promotion
from kibitz.reasons.refusal import Refusal
from kibitz.reasons.safety import judge_safety
from kibitz.rules.constants import KING, PAWN, PieceType
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name


def judge(board: BoardCore, move: Move) -> Refusal | None:
    """Never asks whether the move is legal, so that tests can hold it against the generator."""
    if not move:
        return cases.NO_PASSING.refuse()
    piece = board.piece_at(move.from_square)
    square = square_name(move.from_square)
    if piece is None:
        return cases.NO_PIECE["empty"].refuse(square=square)
    name = name_at(board, move.from_square)
    if piece.color != board.turn:
        return cases.OPPONENT_PIECE.refuse(
            piece=name, square=square, owner=side_name(piece.color), mover=side_name(board.turn)
        )
    if move.from_square == move.to_square:
        return cases.STANDING_STILL.refuse(piece=name, square=square)
    return _judge_journey(board, piece.piece_type, move) or judge_promotion(board, move)


def _judge_journey(board: BoardCore, piece_type: PieceType, move: Move) -> Refusal | None:
    origin, target = move.from_square, move.to_square
    if piece_type == PAWN:
        return judge_pawn(board, origin, target) or judge_safety(board, move)
    if piece_type == KING:
        if is_try_at_castling(board, origin, target):
            return judge_castling(board, origin, target)
        if advice := advise_chess960(board, origin, target):
            return advice
    return judge_movement(board, piece_type, origin, target) or judge_safety(board, move)
