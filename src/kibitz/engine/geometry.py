"""Distances and bitboard shifts, for the search and the evaluation."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import EVERY_SQUARE, FILE_A, FILE_H, Bitboard


def distance(one: int, other: int) -> int:
    """Returns the Chebyshev distance, which is the number of a king's steps."""
    return max(abs((one & 7) - (other & 7)), abs((one >> 3) - (other >> 3)))


def rank_for(color: int, square: int) -> int:
    """Returns the relative rank: 0 on this side's home rank, and 7 on the other's."""
    return square >> 3 if color else 7 - (square >> 3)


def forward(color: int, squares: Bitboard) -> Bitboard:
    """Returns the squares one rank ahead of these, as this side's pawns move."""
    return squares << 8 & EVERY_SQUARE if color else squares >> 8


def beside(squares: Bitboard) -> Bitboard:
    """Returns the squares one file to the left and to the right of these."""
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1


def ahead(color: int, squares: Bitboard) -> Bitboard:
    """Returns every square in front of these, on their files."""
    if color:
        squares |= squares << 8
        squares |= squares << 16
        return (squares | squares << 32) << 8 & EVERY_SQUARE
    squares |= squares >> 8
    squares |= squares >> 16
    return (squares | squares >> 32) >> 8
