"""Finds the first rule that a move breaks: its movement, then the king's safety, then promotion.

Each function that ends in `_refusal` returns None if the move keeps the rules that it covers.
"""

from kibitz.reasons import cases
from kibitz.reasons.castling import castling_refusal, chess960_slide_refusal, is_castling_attempt
from kibitz.reasons.king_safety import king_safety_refusal
from kibitz.reasons.movement import pawn_refusal, piece_refusal, promotion_refusal
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import KING, PAWN, PieceType
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import piece_arg, side_arg, square_arg
from kibitz.rules.move import Move


def find_refusal(board: BoardCore, move: Move) -> Refusal | None:
    """Returns why a move is illegal, or None if it is legal.

    It decides without the move generator, so that tests can compare the two.
    """
    if not move:
        return cases.NO_PASSING.refuse()
    piece = board.piece_at(move.from_square)
    if piece is None:
        return cases.NO_PIECE["empty"].refuse(origin=square_arg(move.from_square))
    if piece.color != board.turn:
        return cases.OPPONENT_PIECE.refuse(
            piece=piece_arg(piece.piece_type),
            origin=square_arg(move.from_square),
            owner=side_arg(piece.color),
            mover=side_arg(board.turn),
        )
    if move.from_square == move.to_square:
        return cases.SAME_SQUARE.refuse(
            piece=piece_arg(piece.piece_type), origin=square_arg(move.from_square)
        )
    return _path_refusal(board, piece.piece_type, move) or promotion_refusal(board, move)


def _path_refusal(board: BoardCore, piece_type: PieceType, move: Move) -> Refusal | None:
    origin, target = move.from_square, move.to_square
    if piece_type == PAWN:
        return pawn_refusal(board, origin, target) or king_safety_refusal(board, move)
    if piece_type == KING:
        if is_castling_attempt(board, origin, target):
            return castling_refusal(board, origin, target)
        if refusal := chess960_slide_refusal(board, origin, target):
            return refusal
    return piece_refusal(board, piece_type, origin, target) or king_safety_refusal(board, move)
