"""Quick proofs that a side cannot mate: too little material, a locked position, or forced lines."""

import cython

from kibitz.mate.verdict import Cause

if not cython.compiled:
    from kibitz.mate.locked import is_locked
    from kibitz.mate.reachability import Reachability
    from kibitz.rules.constants import EVERY_SQUARE, KING, MAX_MOVES
    from kibitz.rules.endings import lacks_mating_material
    from kibitz.rules.movegen import checkers_of, generate
    from kibitz.rules.position import Position

_DEPTH = 8  # Forced lines are followed for at most this many half-moves,
_POSITIONS = 200  # and through at most this many positions in all.


def quick_cause(position: Position, winner: int) -> Cause | None:
    """Returns why this side cannot mate, if that is easy to see. It must not have mated already."""
    if lacks_mating_material(position, winner) or not position.pieces(KING, winner ^ 1):
        return Cause.MATERIAL
    reach = Reachability()
    if is_locked(position, winner, reach):
        return Cause.LOCKED
    if _exhaust_lines(position, winner, reach, _DEPTH, _POSITIONS) >= 0:
        return Cause.EXHAUSTED
    return None


def _exhaust_lines(
    position: Position, winner: int, reach: Reachability, depth: int, left: int
) -> int:
    """Returns how many positions are left to spend once every line is dead, or -1 if one is not.

    The first line that outlasts the depth ends the attempt, so an open position costs one line.
    """
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    count = generate(position, moves, EVERY_SQUARE, EVERY_SQUARE)
    in_check = checkers_of(position, position.turn) != 0
    if not count:
        return -1 if in_check and position.turn != winner else left
    if not depth or count > left:
        return -1
    left -= count
    for at in range(count):
        undo = position.make(moves[at])
        # A quiet move seldom locks a position, unless the king leaves a pawn's check for good.
        dead = (in_check or not position.halfmove_clock) and (
            lacks_mating_material(position, winner) or is_locked(position, winner, reach)
        )
        if not dead:
            left = _exhaust_lines(position, winner, reach, depth - 1, left)
        position.unmake(moves[at], undo)
        if left < 0:
            break
    return left
