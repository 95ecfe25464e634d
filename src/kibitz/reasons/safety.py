"""Whether a move that a piece could otherwise make leaves its king attacked."""

from kibitz.reasons import cases
from kibitz.reasons.geometry import between, occupied
from kibitz.reasons.names import culprit, name_at, pieces_on
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import KING, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_name


def judge_safety(board: BoardCore, move: Move) -> Refusal | None:
    king = board.king(board.turn)
    if king is None:
        return None
    if king == move.from_square:
        return _judge_king_step(board, king, move.to_square)
    taken = move.to_square ^ 8 if board.is_en_passant(move) else move.to_square
    after = occupied(board) - [move.from_square, taken] | [move.to_square]
    attackers = board.attackers(not board.turn, king, after) - [taken]
    if remaining := attackers & board.checkers():
        return _explain_check(board, move, king, remaining)
    return _explain_pin(board, move, king, attackers) if attackers else None


def explain_passing(board: BoardCore) -> Refusal:
    """For the null move, which the rules refuse only in check."""
    checkers = board.checkers()
    arrows = [(checker, board.king(board.turn) or 0) for checker in checkers]
    return cases.STILL_IN_CHECK["passing"].refuse(checkers, arrows, **culprit(board, min(checkers)))


def _judge_king_step(board: BoardCore, king: Square, target: Square) -> Refusal | None:
    them = not board.turn
    attackers = board.attackers(them, target, occupied(board) - [king])
    if not attackers:
        return None
    # The sentence names one of them: a piece that is not pinned makes the plainer story.
    named = min(attackers, key=lambda square: board.is_pinned(them, square))
    pinned = "_by_pinned" if board.is_pinned(them, named) else ""
    victim = name_at(board, target) if board.piece_at(target) else None
    if king in between(named, target):
        fault = "along_line"
    elif victim:
        fault = "protected" + pinned
    elif board.piece_type_at(named) == KING:
        fault = "kings_touch"
    else:
        fault = "attacked" + pinned
    return cases.KING_INTO_CHECK[fault].refuse(
        attackers,
        [(attacker, target) for attacker in attackers],
        target=square_name(target),
        victim=victim,
        **culprit(board, named),
    )


def _explain_check(board: BoardCore, move: Move, king: Square, remaining: SquareSet) -> Refusal:
    named = min(remaining)
    stopped = board.checkers() - remaining
    if stopped:
        fault = "blocked_one" if move.to_square in between(min(stopped), king) else "took_one"
    elif len(remaining) > 1:
        fault = "double"
    else:
        fault = "ignored" if between(named, king) else "unblockable"
    return cases.STILL_IN_CHECK[fault].refuse(
        remaining,
        [(checker, king) for checker in remaining],
        other=name_at(board, min(stopped)) if stopped else None,
        culprits=pieces_on(board, remaining),
        **culprit(board, named),
    )


def _explain_pin(board: BoardCore, move: Move, king: Square, uncovered: SquareSet) -> Refusal:
    origin, named = move.from_square, min(uncovered)
    if board.is_en_passant(move):
        fault = "en_passant"
    elif board.is_check():
        fault = "answering"
    elif any(other.from_square == origin for other in board.legal_moves):
        fault = "off_line"
    else:
        fault = "plain"
    return cases.PINNED[fault].refuse(
        uncovered,
        [(attacker, king) for attacker in uncovered],
        piece=name_at(board, origin),
        origin=square_name(origin),
        victim=square_name(move.to_square ^ 8),
        **culprit(board, named),
    )
