"""Where each piece reaches from each square, as tables.

A rook or bishop stands on two lines. Multiplying one line's pieces by a constant gathers them
into the top six bits, which index the squares reached along it ("kindergarten bitboards").
That needs no searched magic numbers, and the tables take well under a millisecond to fill.
"""

import cython

if not cython.compiled:
    from kibitz.rules.constants import (
        BISHOP,
        BLACK,
        FILE_A,
        KING,
        KNIGHT,
        PAWN,
        ROOK,
        WHITE,
        Bitboard,
    )
    from kibitz.rules.native import bit, highest, lowest, multiply

    PAWN_ATTACKS = [[0] * 64 for _ in range(2)]
    KNIGHT_ATTACKS = [0] * 64
    KING_ATTACKS = [0] * 64
    BISHOP_RAYS = [0] * 64  # The reach on an empty board.
    ROOK_RAYS = [0] * 64
    BETWEEN = [[0] * 64 for _ in range(64)]  # Without its two ends; empty off a common line.
    LINE = [[0] * 64 for _ in range(64)]  # From edge to edge through both squares.

    # By square, then by line: the rank, the file, the two diagonals.
    _blockers = [[0] * 4 for _ in range(64)]
    _gather = [[0] * 4 for _ in range(64)]
    _reach = [[[0] * 64 for _ in range(4)] for _ in range(64)]


def rook_attacks(square: int, occupied: Bitboard) -> Bitboard:
    return _along(square, 0, occupied) | _along(square, 1, occupied)


def bishop_attacks(square: int, occupied: Bitboard) -> Bitboard:
    return _along(square, 2, occupied) | _along(square, 3, occupied)


def piece_attacks(piece_type: int, color: int, square: int, occupied: Bitboard) -> Bitboard:
    if piece_type == PAWN:
        return PAWN_ATTACKS[color][square]
    if piece_type == KNIGHT:
        return KNIGHT_ATTACKS[square]
    if piece_type == BISHOP:
        return bishop_attacks(square, occupied)
    if piece_type == ROOK:
        return rook_attacks(square, occupied)
    if piece_type == KING:
        return KING_ATTACKS[square]
    return bishop_attacks(square, occupied) | rook_attacks(square, occupied)


def _along(square: int, line: int, occupied: Bitboard) -> Bitboard:
    return _reach[square][line][_index(square, line, occupied)]


def _index(square: int, line: int, occupied: Bitboard) -> int:
    return multiply(occupied & _blockers[square][line], _gather[square][line]) >> 58


def _step(square: int, right: int, up: int) -> Bitboard:
    file = (square & 7) + right
    rank = (square >> 3) + up
    return bit(rank * 8 + file) if 0 <= file < 8 and 0 <= rank < 8 else 0


def _slide(square: int, right: int, up: int, occupied: Bitboard) -> Bitboard:
    reached = 0
    step = _step(square, right, up)
    while step:
        reached |= step
        step = 0 if step & occupied else _step(lowest(step), right, up)
    return reached


def _both_ways(square: int, right: int, up: int, occupied: Bitboard) -> Bitboard:
    return _slide(square, right, up, occupied) | _slide(square, -right, -up, occupied)


def _fill_steps(square: int) -> None:
    PAWN_ATTACKS[WHITE][square] = _step(square, -1, 1) | _step(square, 1, 1)
    PAWN_ATTACKS[BLACK][square] = _step(square, -1, -1) | _step(square, 1, -1)
    for right in range(-2, 3):
        for up in range(-2, 3):
            distance_squared = right * right + up * up
            if distance_squared == 5:
                KNIGHT_ATTACKS[square] |= _step(square, right, up)
            elif 1 <= distance_squared <= 2:
                KING_ATTACKS[square] |= _step(square, right, up)


def _fill_line(square: int, line: int, right: int, up: int) -> None:
    whole = _both_ways(square, right, up, 0) | bit(square)
    # A piece at either end of the line hides nothing, which leaves six squares at the most.
    inner = whole & ~(bit(lowest(whole)) | bit(highest(whole)) | bit(square))
    _blockers[square][line] = inner
    _gather[square][line] = FILE_A << 1 if right else 0x0080_4020_1008_0400 >> (square & 7)
    subset = inner
    while True:
        _reach[square][line][_index(square, line, subset)] = _both_ways(square, right, up, subset)
        if not subset:
            break
        subset = (subset - 1) & inner
    for other in range(64):
        if other != square and whole & bit(other):
            LINE[square][other] = whole
            BETWEEN[square][other] = whole & span(square, other) & ~(bit(square) | bit(other))


def span(one: int, other: int) -> Bitboard:
    """Returns every square numbered from one to the other, both included."""
    return (bit(one) - 1) ^ (bit(other) - 1) | bit(one) | bit(other)


def _fill_tables() -> None:
    for square in range(64):
        _fill_steps(square)
        _fill_line(square, 0, 1, 0)
        _fill_line(square, 1, 0, 1)
        _fill_line(square, 2, 1, 1)
        _fill_line(square, 3, 1, -1)
        ROOK_RAYS[square] = rook_attacks(square, 0)
        BISHOP_RAYS[square] = bishop_attacks(square, 0)


_fill_tables()
