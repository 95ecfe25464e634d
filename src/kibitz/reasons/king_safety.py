"""Refuses a move that its piece could make, but that would leave the mover's king attacked."""

from kibitz.reasons import cases
from kibitz.reasons.board_queries import between, en_passant_victim, occupied
from kibitz.reasons.explanation import culprit_arguments
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import KING, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import piece_at_arg, pieces_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet


def king_safety_refusal(board: BoardCore, move: Move) -> Refusal | None:
    king = board.king(board.turn)
    if king is None:
        return None
    origin, target = move.from_square, move.to_square
    if king == origin:
        return _king_step_refusal(board, king, target)
    taken = en_passant_victim(origin, target) if board.is_en_passant(move) else target
    after = occupied(board) - [origin, taken] | [target]
    attackers = board.attackers(not board.turn, king, after) - [taken]
    if remaining := attackers & board.checkers():
        return _explain_check(board, move, king, remaining)
    return _explain_pin(board, move, king, attackers) if attackers else None


def explain_passing(board: BoardCore) -> Refusal:
    """Explains a null move in check, the only time that the rules refuse one."""
    checkers = board.checkers()
    arrows = [(checker, board.king(board.turn) or 0) for checker in checkers]
    culprit = culprit_arguments(board, min(checkers))
    return cases.STILL_IN_CHECK["passing"].refuse(checkers, arrows, **culprit)


def king_step_case(board: BoardCore, king: Square, target: Square, attacker: Square) -> str:
    """Returns the name in `cases.KING_INTO_CHECK` for how an attacker keeps a king off a square."""
    is_pinned = board.is_pinned(not board.turn, attacker)
    if king in between(attacker, target):
        return "along_check"
    if board.piece_at(target):
        return "protected_by_pinned" if is_pinned else "protected"
    if board.piece_type_at(attacker) == KING:
        return "kings_adjacent"
    return "attacked_by_pinned" if is_pinned else "attacked"


def _king_step_refusal(board: BoardCore, king: Square, target: Square) -> Refusal | None:
    them = not board.turn
    attackers = board.attackers(them, target, occupied(board) - [king])
    if not attackers:
        return None
    # The message names only one. An attacker that is not pinned is easier to understand.
    named = min(attackers, key=lambda square: board.is_pinned(them, square))
    arguments = culprit_arguments(board, named) | {"target": square_arg(target)}
    if board.piece_at(target):
        arguments["victim"] = piece_at_arg(board, target)
    case = cases.KING_INTO_CHECK[king_step_case(board, king, target, named)]
    return case.refuse(attackers, [(attacker, target) for attacker in attackers], **arguments)


def _explain_check(board: BoardCore, move: Move, king: Square, remaining: SquareSet) -> Refusal:
    named = min(remaining)
    arguments = culprit_arguments(board, named)
    if stopped := board.checkers() - remaining:
        case = "blocks_one" if move.to_square in between(min(stopped), king) else "takes_one"
        arguments["stopped"] = piece_at_arg(board, min(stopped))
    elif len(remaining) > 1:
        case, arguments = "double", {"culprits": pieces_arg(board, remaining)}
    else:
        case = "ignored" if between(named, king) else "unblockable"
    arrows = [(checker, king) for checker in remaining]
    return cases.STILL_IN_CHECK[case].refuse(remaining, arrows, **arguments)


def _explain_pin(board: BoardCore, move: Move, king: Square, uncovered: SquareSet) -> Refusal:
    origin = move.from_square
    arguments = culprit_arguments(board, min(uncovered))
    arguments |= {"piece": piece_at_arg(board, origin), "origin": square_arg(origin)}
    if board.is_en_passant(move):
        case = "en_passant"
        arguments["taken"] = square_arg(en_passant_victim(origin, move.to_square))
    elif board.is_check():
        case = "in_check"
    elif any(other.from_square == origin for other in board.legal_moves):
        case = "to_line"
    else:
        case = "plain"
    arrows = [(attacker, king) for attacker in uncovered]
    return cases.PINNED[case].refuse(uncovered, arrows, **arguments)
