"""Writes FEN. Each helper appends to a buffer, and returns its new length."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import RANK_1, ROOK
    from kibitz.rules.move import write_square
    from kibitz.rules.native import ascii_text, bit, highest, lowest
    from kibitz.rules.position import Position, home_rank

_LETTERS = b".pnbrqk..PNBRQK"


def write_fen(position: Position, ep_square: int, shredder: bool) -> str:
    if not cython.compiled:
        out = [0] * 128  # 71 for the pieces, 19 for each counter and 12 for the rest.
    length = _write_pieces(out, position)
    length = _append(out, length, ord(" "))
    length = _append(out, length, ord("w") if position.turn else ord("b"))
    length = _append(out, length, ord(" "))
    if position.castling:
        length = _write_rights(out, length, position, 1, shredder)
        length = _write_rights(out, length, position, 0, shredder)
    else:
        length = _append(out, length, ord("-"))
    length = _append(out, length, ord(" "))
    length = write_square(out, length, ep_square) if ep_square else _append(out, length, ord("-"))
    length = _write_number(out, _append(out, length, ord(" ")), position.halfmove_clock)
    length = _write_number(out, _append(out, length, ord(" ")), (position.ply >> 1) + 1)
    return ascii_text(out, length)


def _append(out: list[int], length: int, letter: int) -> int:
    out[length] = letter
    return length + 1


def _append_gap(out: list[int], length: int, squares: int) -> int:
    """Writes the number of empty squares, if there are any.

    A zero is written too but not counted, since that is quicker than a mispredicted branch.
    """
    out[length] = ord("0") + squares
    return length + (squares > 0)


def _write_pieces(out: list[int], position: Position) -> int:
    length = 0
    occupied, white = position.occupied(), position.by_color[1]
    for first in range(56, -1, -8):
        pieces = occupied & RANK_1 << first
        unwritten = first
        while pieces:
            square = lowest(pieces)
            letter = _LETTERS[(white >> square & 1) << 3 | position.types[square]]
            length = _append(out, _append_gap(out, length, square - unwritten), letter)
            unwritten = square + 1
            pieces &= pieces - 1
        length = _append(out, _append_gap(out, length, first + 8 - unwritten), ord("/"))
    return length - 1


def _write_rights(
    out: list[int], length: int, position: Position, color: int, shredder: bool
) -> int:
    """Writes a side's castling rights.

    As in X-FEN, the outermost rook is K or Q and any other is its file. With `shredder`, all are
    files.
    """
    rooks = position.pieces(ROOK, color) & home_rank(color)
    rights = position.castling & rooks
    while rights:
        rook = highest(rights)
        kingside = rook > position.king(color)
        if shredder or rook != (highest(rooks) if kingside else lowest(rooks)):
            letter = ord("a") + (rook & 7)
        else:
            letter = ord("k") if kingside else ord("q")
        length = _append(out, length, letter - 32 if color else letter)
        rights ^= bit(rook)
    return length


def _write_number(out: list[int], length: int, number: int) -> int:
    if number >= 10:
        length = _write_number(out, length, number // 10)
    return _append(out, length, ord("0") + number % 10)
