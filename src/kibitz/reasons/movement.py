"""Refuses a move that its piece cannot make: a wrong shape, a blocked path or a bad promotion."""

from kibitz.messages import San
from kibitz.reasons import cases
from kibitz.reasons.board_queries import between, earlier_positions, en_passant_victim, offset
from kibitz.reasons.explanation import culprit_arguments
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, PieceType, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import piece_arg, piece_at_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_rank


def piece_refusal(
    board: BoardCore, piece_type: PieceType, origin: Square, target: Square
) -> Refusal | None:
    """Refuses a move that a piece other than a pawn cannot make, whatever the king's safety."""
    if not _has_shape(piece_type, origin, target):
        return cases.WRONG_SHAPE[piece_type].refuse(
            origin=square_arg(origin), target=square_arg(target)
        )
    for square in between(origin, target):
        if board.piece_at(square):
            whose = "own" if board.color_at(square) == board.turn else "enemy"
            return cases.BLOCKED[piece_type][whose].refuse(
                [square],
                [(origin, square)],
                piece=piece_arg(piece_type),
                **culprit_arguments(board, square),
            )
    return _own_piece_refusal(board, origin, target)


def pawn_refusal(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    """Refuses a step or a capture that a pawn cannot make, whatever the king's safety."""
    files, ranks = offset(origin, target)
    ahead = ranks if board.turn else -ranks
    if (abs(files), ahead) == (1, 1):
        return _pawn_capture_refusal(board, origin, target)
    if ahead < 0:
        case = cases.PAWN_BACKWARD
    elif files or ahead > 2:
        case = cases.PAWN_SHAPE["sideways" if ahead == 0 else "other" if files else "too_far"]
    elif ahead == 2 and _relative_rank(board, origin) != 2:
        case = cases.PAWN_DOUBLE_STEP
    else:
        return _pawn_push_refusal(board, origin, target)
    return case.refuse(origin=square_arg(origin), target=square_arg(target))


def promotion_refusal(board: BoardCore, move: Move) -> Refusal | None:
    """Refuses a move that is legal but for a missing, wrong or untimely promotion."""
    is_pawn = board.piece_type_at(move.from_square) == PAWN
    due = is_pawn and _relative_rank(board, move.to_square) == 8
    if move.promotion is None:
        if not due:
            return None
        example = San(board.san(Move(move.from_square, move.to_square, QUEEN)).rstrip("+#"))
        return cases.PROMOTION_MISSING.refuse(target=square_arg(move.to_square), example=example)
    if due and move.promotion not in (PAWN, KING):
        return None
    if due:
        case = "king" if move.promotion == KING else "pawn"
    else:
        case = "too_early" if is_pawn else "not_a_pawn"
    return cases.PROMOTION_INVALID[case].refuse(
        piece=piece_at_arg(board, move.from_square),
        origin=square_arg(move.from_square),
        target=square_arg(move.to_square),
    )


def _has_shape(piece_type: PieceType, origin: Square, target: Square) -> bool:
    shorter, longer = sorted(map(abs, offset(origin, target)))
    return {
        KNIGHT: (shorter, longer) == (1, 2),
        BISHOP: shorter == longer,
        ROOK: shorter == 0,
        QUEEN: shorter in (0, longer),
        KING: longer == 1,
    }[piece_type]


def _own_piece_refusal(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    if board.color_at(target) != board.turn:
        return None
    castles = board.piece_type_at(target) == KING and origin in SquareSet(board.castling_rights)
    case = cases.OWN_PIECE["rook_onto_king" if castles else "any"]
    return case.refuse([target], [(origin, target)], **culprit_arguments(board, target))


def _relative_rank(board: BoardCore, square: Square) -> int:
    """Returns a square's rank from 1 to 8, counted from the mover's side."""
    return square_rank(square) + 1 if board.turn else 8 - square_rank(square)


def _pawn_push_refusal(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    for square in [*between(origin, target), target]:
        if board.piece_at(square):
            if board.color_at(square) == board.turn:
                case = cases.PAWN_BLOCKED["own"]
            else:
                case = cases.PAWN_BLOCKED["take" if square == target else "jump"]
            return case.refuse([square], [(origin, square)], **culprit_arguments(board, square))
    return None


def _pawn_capture_refusal(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    if board.piece_at(target) or target == board.ep_square:
        return _own_piece_refusal(board, origin, target)
    beside = en_passant_victim(origin, target)
    if _relative_rank(board, origin) != 5 or board.color_at(beside) != (not board.turn):
        return cases.PAWN_NO_CAPTURE["empty"].refuse(target=square_arg(target))
    if board.piece_type_at(beside) != PAWN:
        return cases.PAWN_NO_CAPTURE["not_a_pawn"].refuse(
            (), (), target=square_arg(target), **culprit_arguments(board, beside)
        )
    return _explain_no_en_passant(board, origin, beside)


def _explain_no_en_passant(board: BoardCore, ours: Square, theirs: Square) -> Refusal:
    """Says how and when the opponent's pawn came to stand beside ours, if the moves show it."""
    ours_came_later = False
    for before, move in earlier_positions(board):
        if move.to_square == theirs:
            files, ranks = offset(move.from_square, theirs)
            if abs(ranks) == 2:
                case = "came_later" if ours_came_later else "too_late"
            else:
                case = "capture" if files else "single_step"
            return cases.NO_EN_PASSANT[case].refuse(
                [theirs],
                [(move.from_square, theirs)],
                at=square_arg(theirs),
                number=before.fullmove_number,
            )
        ours_came_later = ours_came_later or move.to_square == ours
    case = "not_last_move" if board.move_stack else "unknown"
    return cases.NO_EN_PASSANT[case].refuse([theirs], at=square_arg(theirs))
