"""Cuts the detours out of a mating line, since it will be played out for a beginner."""

import cython

if not cython.compiled:
    from kibitz.mate.search import has_mated
    from kibitz.rules.constants import MAX_MOVES, MoveCode
    from kibitz.rules.move_code import from_sq, to_sq
    from kibitz.rules.movegen import generate
    from kibitz.rules.native import bit
    from kibitz.rules.position import Position

# The work grows with the fourth power of the length, so longer lines are left as they are.
_LONGEST = 100 if cython.compiled else 30


def shorten(position: Position, winner: int, moves: list[MoveCode]) -> list[MoveCode]:
    """Returns a line that mates as well, and is no longer."""
    if len(moves) > _LONGEST:
        return moves
    if not cython.compiled:
        line = [0] * _LONGEST
    length = shorter = len(moves)
    for at in range(length):
        line[at] = moves[at]
    scratch = Position()
    with cython.nogil:
        while shorter:
            length = shorter
            shorter = _trim(position, scratch, winner, line, length)
    return [line[at] for at in range(length)]


def _trim(
    position: Position, scratch: Position, winner: int, line: list[MoveCode], length: int
) -> int:
    """Drops one move of each side if the rest still mates. Returns the new length, or else 0."""
    if not cython.compiled:
        trial = [0] * _LONGEST
    for ours in range(0, length, 2):
        for theirs in range(1, length, 2):
            for at in range(length):
                trial[at] = line[at]
            _drop(trial, length, ours)
            _drop(trial, length, theirs)
            scratch.copy_from(position)
            last = _mates_after(scratch, winner, trial, length - 2)
            for at in range(last):
                line[at] = trial[at]
            if last:
                return last
    return 0


def _drop(line: list[MoveCode], length: int, dropped: int) -> None:
    """Removes a move from a line, in place, and brings that side's later moves forward.

    The next move of the same piece is changed to start from the square where it now stays.
    """
    origin = from_sq(line[dropped])
    target = to_sq(line[dropped])
    for at in range(dropped, length - 2, 2):
        line[at] = line[at + 2]
        if from_sq(line[at]) == target:
            line[at] = line[at] - from_sq(line[at]) + origin
            target = -1


def _mates_after(position: Position, winner: int, line: list[MoveCode], length: int) -> int:
    """Plays a line, and returns the number of moves after which the winner has mated.

    Returns 0 if a move before that is illegal, or if none mates.
    """
    if not cython.compiled:
        found = [0] * MAX_MOVES
    for at in range(length):
        move = line[at]
        count = generate(position, found, bit(from_sq(move)), bit(to_sq(move)))
        while count and found[count - 1] != move:
            count -= 1
        if not count:
            return 0
        position.make(move)
        if has_mated(position, winner):
            return at + 1
    return 0
