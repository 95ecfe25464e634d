"""Why a side's pieces can never get to where a mate would need them."""

from kibitz.mate import Lock, find_lock
from kibitz.reasons.endings.ending import Detail, point
from kibitz.reasons.endings.sentences import LOCK
from kibitz.reasons.names import pieces_on, side_name, squares_named
from kibitz.rules.constants import BLACK, KING, PAWN, WHITE, Color
from kibitz.rules.core import BoardCore


def explain_lock(board: BoardCore, color: Color) -> list[Detail]:
    lock = find_lock(board, color)
    return [*_stuck(board, lock), _safe_king(lock, color)] if lock else []


def _stuck(board: BoardCore, lock: Lock) -> list[Detail]:
    pawns = board.pieces(PAWN, WHITE) | board.pieces(PAWN, BLACK)
    kings = board.pieces(KING, WHITE) | board.pieces(KING, BLACK)
    details = []
    # File by file, so that the pawns that block each other are named together.
    if wall := sorted(lock.fixed & pawns, key=lambda square: (square & 7, square)):
        sentence = LOCK["pawns" if len(wall) > 1 else "pawn"]
        details.append(point(sentence, wall, origins=squares_named(wall, "and")))
    if loose := pawns - lock.fixed:
        details.append(point(LOCK["no_promotion"], loose))
    if pieces := lock.fixed - pawns - kings:
        details.append(point(LOCK["pieces"], pieces, pieces=pieces_on(board, pieces)))
    return details


def _safe_king(lock: Lock, color: Color) -> Detail:
    case = "no_net" if lock.may_check else "no_check" if len(lock.room) > 1 else "fixed_king"
    return point(LOCK[case], lock.room, side=side_name(color), other=side_name(not color))
