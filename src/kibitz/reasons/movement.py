"""Whether a piece other than a pawn moves that way at all, and has a clear path."""

from kibitz.reasons import cases
from kibitz.reasons.geometry import between, offset
from kibitz.reasons.names import culprit
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import BISHOP, KING, KNIGHT, QUEEN, ROOK, PieceType, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.piece import piece_name
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_name


def judge_movement(
    board: BoardCore, piece_type: PieceType, origin: Square, target: Square
) -> Refusal | None:
    if not _has_shape(piece_type, origin, target):
        return cases.WRONG_SHAPE[piece_type].refuse(
            origin=square_name(origin), target=square_name(target)
        )
    for square in between(origin, target):
        if board.piece_at(square):
            whose = "own" if board.color_at(square) == board.turn else "enemy"
            return cases.BLOCKED[piece_type][whose].refuse(
                [square], [(origin, square)], piece=piece_name(piece_type), **culprit(board, square)
            )
    return judge_own_piece(board, origin, target)


def judge_own_piece(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    if board.color_at(target) != board.turn:
        return None
    rook_first = board.piece_type_at(target) == KING and origin in SquareSet(board.castling_rights)
    case = cases.OWN_PIECE["rook_first" if rook_first else "any"]
    return case.refuse([target], [(origin, target)], **culprit(board, target))


def _has_shape(piece_type: PieceType, origin: Square, target: Square) -> bool:
    shorter, longer = sorted(map(abs, offset(origin, target)))
    return {
        KNIGHT: (shorter, longer) == (1, 2),
        BISHOP: shorter == longer,
        ROOK: shorter == 0,
        QUEEN: shorter in (0, longer),
        KING: longer == 1,
    }[piece_type]
