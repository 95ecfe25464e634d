"""What a sum of terms cannot know: how to mate a bare king, and which leads cannot win."""

import cython

if not cython.compiled:
    from kibitz.engine.geometry import distance
    from kibitz.rules.constants import (
        BISHOP,
        DARK_SQUARES,
        FILE_A,
        FILE_H,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        ROOK,
    )
    from kibitz.rules.native import bit, lowest, popcount
    from kibitz.rules.position import Position


def can_force_mate(position: Position, us: int) -> bool:
    """Whether the other king is bare, and our pieces can mate him with no help from a pawn."""
    if position.by_color[us ^ 1] & ~position.by_type[KING]:
        return False
    if position.by_type[QUEEN] | position.by_type[ROOK]:
        return True
    bishops = position.by_type[BISHOP]
    if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES:
        return True
    return bishops != 0 and position.by_type[KNIGHT] != 0


def mating_progress(position: Position, us: int) -> int:
    """A won score, which grows as the bare king is driven to a corner and ours comes near."""
    king = position.king(us ^ 1)
    file = king & 7
    rank = king >> 3
    material = _force(position, us) + popcount(position.by_type[PAWN])
    score = 800 + 120 * material - 20 * distance(king, position.king(us))
    if _force(position, us) == 6 and position.by_type[KNIGHT]:
        # Bishop and knight can mate only in a corner of the bishop's colour.
        dark = position.by_type[BISHOP] & DARK_SQUARES
        return score + 50 * abs(file + rank - 7 if dark else file - rank)
    return score + 10 * (abs(2 * file - 7) + abs(2 * rank - 7))


def winnability(position: Position, us: int) -> int:
    """In sixteenths, how much of our lead counts."""
    pawns = popcount(position.pieces(PAWN, us))
    if popcount(position.by_color[us]) - pawns > 4:
        return 16
    force = _force(position, us)
    if not pawns:
        if force <= 3 or (force == 6 and popcount(position.pieces(KNIGHT, us)) == 2):
            return 1
        return 3 if force - _force(position, us ^ 1) <= 3 else 16
    if force > 3:
        return 16
    if _holds_the_corner(position, us):
        return 1
    return 8 if _has_opposite_bishops(position) else 16


def _force(position: Position, color: int) -> int:
    """The pieces' worth in pawns."""
    ours = position.by_color[color]
    minors = popcount(ours & (position.by_type[KNIGHT] | position.by_type[BISHOP]))
    rooks = popcount(ours & position.by_type[ROOK])
    return 3 * minors + 5 * rooks + 9 * popcount(ours & position.by_type[QUEEN])


def _holds_the_corner(position: Position, us: int) -> bool:
    """Whether their king stops our rook's pawns, in a corner from which nothing drives him."""
    pawns = position.pieces(PAWN, us)
    if (pawns & ~FILE_A and pawns & ~FILE_H) or position.pieces(KNIGHT, us):
        return False
    corner = (lowest(pawns) & 7) + (56 if us else 0)
    shade = DARK_SQUARES if bit(corner) & DARK_SQUARES else ~DARK_SQUARES
    return not position.pieces(BISHOP, us) & shade and distance(position.king(us ^ 1), corner) <= 1


def _has_opposite_bishops(position: Position) -> bool:
    bishops = position.by_type[BISHOP]
    one_each = _force(position, 0) == 3 and _force(position, 1) == 3
    return one_each and bishops & DARK_SQUARES != 0 and bishops & ~DARK_SQUARES != 0
