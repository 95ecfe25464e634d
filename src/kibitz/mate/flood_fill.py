"""Bitboard steps and flood fills, which move whole sets of squares at once."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import (
        BISHOP,
        FILE_A,
        FILE_H,
        KNIGHT,
        PAWN,
        RANK_1,
        RANK_8,
        ROOK,
        Bitboard,
    )


def forward(color: int, squares: Bitboard) -> Bitboard:
    """Returns the squares one rank ahead of these, as this side's pawns move."""
    return (squares & ~RANK_8) << 8 if color else squares >> 8


def step(piece_type: int, color: int, squares: Bitboard) -> Bitboard:
    """Returns what pieces of this type on these squares attack, whatever is in the way.

    For a bishop, rook or queen, that is only the first square in each direction.
    """
    if piece_type == PAWN:
        return _sideways(forward(color, squares))
    if piece_type == KNIGHT:
        return _jumps(squares)
    beside = _sideways(squares)
    if piece_type == BISHOP:
        return _up_and_down(beside)
    if piece_type == ROOK:
        return beside | _up_and_down(squares)
    return beside | _up_and_down(beside | squares)


def flood(piece_type: int, squares: Bitboard, free: Bitboard) -> Bitboard:
    """Returns where a piece other than a pawn gets to in any number of steps over free squares."""
    fresh = squares
    while fresh:
        fresh = step(piece_type, 0, fresh) & free & ~squares
        squares |= fresh
    return squares


def _sideways(squares: Bitboard) -> Bitboard:
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1


def _up_and_down(squares: Bitboard) -> Bitboard:
    return (squares & ~RANK_8) << 8 | (squares & ~RANK_1) >> 8


def _jumps(squares: Bitboard) -> Bitboard:
    one_file = _sideways(squares)
    two_files = (squares & ~(FILE_A | FILE_A << 1)) >> 2 | (squares & ~(FILE_H | FILE_H >> 1)) << 2
    return _up_and_down(two_files) | forward(1, forward(1, one_file)) | one_file >> 16
