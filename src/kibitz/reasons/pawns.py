"""The pawn's own rules: its steps, its captures, en passant and promotion."""

from kibitz.reasons import cases
from kibitz.reasons.geometry import between, offset
from kibitz.reasons.movement import judge_own_piece
from kibitz.reasons.names import culprit, name_at
from kibitz.reasons.past import looking_back
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import KING, PAWN, QUEEN, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name, square_rank


def judge_pawn(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    files, ranks = offset(origin, target)
    ahead = ranks if board.turn else -ranks
    squares = {"origin": square_name(origin), "target": square_name(target)}
    if ahead < 0:
        return cases.PAWN_BACKWARD.refuse((), (), **squares)
    if (abs(files), ahead) == (1, 1):
        return _judge_capture(board, origin, target)
    if files or ahead > 2:
        fault = "sideways" if ahead == 0 else "off_line" if files else "too_far"
        return cases.PAWN_SHAPE[fault].refuse((), (), **squares)
    if ahead == 2 and _own_rank(board, origin) != 2:
        return cases.PAWN_DOUBLE_STEP.refuse((), (), **squares)
    return _judge_step(board, origin, target)


def judge_promotion(board: BoardCore, move: Move) -> Refusal | None:
    is_pawn = board.piece_type_at(move.from_square) == PAWN
    due = is_pawn and _own_rank(board, move.to_square) == 8
    target = square_name(move.to_square)
    if move.promotion is None:
        if not due:
            return None
        example = board.san(Move(move.from_square, move.to_square, QUEEN)).rstrip("+#")
        return cases.PROMOTION_MISSING.refuse(target=target, example=example)
    if due and move.promotion not in (PAWN, KING):
        return None
    if due:
        fault = "king" if move.promotion == KING else "pawn"
    else:
        fault = "too_early" if is_pawn else "not_a_pawn"
    return cases.PROMOTION_INVALID[fault].refuse(
        piece=name_at(board, move.from_square), origin=square_name(move.from_square), target=target
    )


def _own_rank(board: BoardCore, square: Square) -> int:
    """From 1 to 8, counted from the mover's side."""
    return square_rank(square) + 1 if board.turn else 8 - square_rank(square)


def _judge_step(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    for square in [*between(origin, target), target]:
        if board.piece_at(square):
            enemy_fault = "take" if square == target else "jump"
            case = cases.PAWN_BLOCKED[
                "own" if board.color_at(square) == board.turn else enemy_fault
            ]
            return case.refuse([square], [(origin, square)], **culprit(board, square))
    return None


def _judge_capture(board: BoardCore, origin: Square, target: Square) -> Refusal | None:
    if board.piece_at(target) or target == board.ep_square:
        return judge_own_piece(board, origin, target)
    beside = origin & 56 | target & 7
    if _own_rank(board, origin) != 5 or board.color_at(beside) != (not board.turn):
        return cases.PAWN_NO_CAPTURE["empty"].refuse(target=square_name(target))
    if board.piece_type_at(beside) != PAWN:
        return cases.PAWN_NO_CAPTURE["not_a_pawn"].refuse(
            (), (), target=square_name(target), **culprit(board, beside)
        )
    return _explain_no_en_passant(board, origin, beside)


def _explain_no_en_passant(board: BoardCore, ours: Square, theirs: Square) -> Refusal:
    ours_came_later = False
    for before, move in looking_back(board):
        if move.to_square == theirs:
            files, ranks = offset(move.from_square, theirs)
            if abs(ranks) == 2:
                fault = "came_later" if ours_came_later else "too_late"
            else:
                fault = "capture" if files else "single_step"
            return cases.NO_EN_PASSANT[fault].refuse(
                [theirs],
                [(move.from_square, theirs)],
                at=square_name(theirs),
                number=before.fullmove_number,
            )
        ours_came_later = ours_came_later or move.to_square == ours
    fault = "not_last_move" if board.move_stack else "unknown"
    return cases.NO_EN_PASSANT[fault].refuse([theirs], at=square_name(theirs))
