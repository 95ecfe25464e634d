"""Endgame knowledge: mop-up evaluation against a bare king, and scaling for drawish endings."""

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
        Bitboard,
    )
    from kibitz.rules.native import bit, highest, lowest, popcount
    from kibitz.rules.position import Position

    # Kinds of ending, from the side that leads. `terms.ENDINGS` names them.
    _HOPELESS, _MIDDLEGAME, _PAWNS, _OPPOSITE_BISHOPS, _OPPOSITE_AND_MORE = range(5)
    _MINORS, _ROOKS, _LEVEL, _PIECE_DOWN, _PIECE_UP, _ROOK_UP = range(5, 11)


def can_force_mate(position: Position, us: int) -> bool:
    """Returns whether the other king is bare, and our pieces can mate it without a pawn."""
    if position.by_color[us ^ 1] & ~position.by_type[KING]:
        return False
    if position.by_type[QUEEN] | position.by_type[ROOK]:
        return True
    bishops = position.by_type[BISHOP]
    if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES:
        return True
    return bishops != 0 and position.by_type[KNIGHT] != 0


def mop_up_score(position: Position, us: int) -> int:
    """Returns a won score, which grows as the bare king nears a corner and ours closes in."""
    king = position.king(us ^ 1)
    file = king & 7
    rank = king >> 3
    material = _non_pawn_material(position, us) + popcount(position.by_type[PAWN])
    score = 1000 + 150 * material - 20 * distance(king, position.king(us))
    if _non_pawn_material(position, us) == 6 and position.by_type[KNIGHT]:
        # Bishop and knight can mate only in a corner of the bishop's colour.
        dark = position.by_type[BISHOP] & DARK_SQUARES
        return score + 50 * abs(file + rank - 7 if dark else file - rank)
    return score + 10 * (abs(2 * file - 7) + abs(2 * rank - 7))


def scale_index(position: Position, us: int) -> int:
    """Returns the index in `terms.SCALES` of the percentage of our lead that counts."""
    pawns = position.by_type[PAWN] & position.by_color[us]
    count = popcount(pawns)
    column = count if count < 2 else 2 * min(count, 4) - 2 + _are_spread(pawns)
    return 8 * _kind(position, us, pawns) + column


def _kind(position: Position, us: int, pawns: Bitboard) -> int:
    """Returns the kind of ending, as an index in `terms.ENDINGS`, with `us` in the lead."""
    ours = _non_pawn_material(position, us)
    theirs = _non_pawn_material(position, us ^ 1)
    if ours + theirs > 36:
        return _MIDDLEGAME
    if _is_hopeless(position, us, pawns, ours):
        return _HOPELESS
    if abs(ours - theirs) >= 2:
        return _PIECE_DOWN if ours < theirs else _PIECE_UP if ours - theirs <= 3 else _ROOK_UP
    if _has_opposite_bishops(position):
        return _OPPOSITE_BISHOPS if ours == 3 else _OPPOSITE_AND_MORE
    if ours > 5:
        return _LEVEL
    return _ROOKS if ours == 5 else _MINORS if ours else _PAWNS


def _are_spread(pawns: Bitboard) -> bool:
    """Returns whether the outermost pawns are too far apart for a king to watch both."""
    pawns |= pawns >> 32
    pawns |= pawns >> 16
    files = (pawns | pawns >> 8) & 255
    return highest(files) - lowest(files) > 3


def _non_pawn_material(position: Position, color: int) -> int:
    """Returns the pieces' worth in pawns."""
    ours = position.by_color[color]
    minors = popcount(ours & (position.by_type[KNIGHT] | position.by_type[BISHOP]))
    rooks = popcount(ours & position.by_type[ROOK])
    return 3 * minors + 5 * rooks + 9 * popcount(ours & position.by_type[QUEEN])


def _is_hopeless(position: Position, us: int, pawns: Bitboard, force: int) -> bool:
    """Returns whether a lead is next to impossible to win. `force` is our non-pawn material."""
    if pawns:
        return force <= 3 and _is_wrong_rook_pawn(position, us, pawns)
    return force <= 3 or (force == 6 and popcount(position.pieces(KNIGHT, us)) == 2)


def _is_wrong_rook_pawn(position: Position, us: int, pawns: Bitboard) -> bool:
    """Returns whether their king stops our rook's pawns, in a corner that it can hold."""
    if (pawns & ~FILE_A and pawns & ~FILE_H) or position.pieces(KNIGHT, us):
        return False
    corner = (lowest(pawns) & 7) + (56 if us else 0)
    shade = DARK_SQUARES if bit(corner) & DARK_SQUARES else ~DARK_SQUARES
    return not position.pieces(BISHOP, us) & shade and distance(position.king(us ^ 1), corner) <= 1


def _has_opposite_bishops(position: Position) -> bool:
    bishops = position.by_type[BISHOP]
    one_each = popcount(bishops) == 2 and popcount(bishops & position.by_color[0]) == 1
    return one_each and popcount(bishops & DARK_SQUARES) == 1
