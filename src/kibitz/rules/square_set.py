"""A set of squares."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import cython

from kibitz.rules.constants import Square

if not cython.compiled:
    from kibitz.rules.arguments import valid_square
    from kibitz.rules.constants import EVERY_SQUARE, Bitboard
    from kibitz.rules.native import bit, lowest, popcount

Squares: TypeAlias = int | Iterable[int]


class SquareSet:
    """A set of squares, made from squares or from a 64-bit mask. It cannot be changed.

    >>> list(SquareSet([A1, B1]) & SquareSet([B1, C1])) == [B1]
    True
    """

    def __init__(self, squares: Squares = 0) -> None:
        self._mask = mask_of(squares)

    @property
    def mask(self) -> int:
        """One bit for each square: a1 is the lowest."""
        return self._mask

    def __iter__(self) -> Iterator[Square]:
        return iter(squares_in(self._mask))

    def __reversed__(self) -> Iterator[Square]:
        return reversed(squares_in(self._mask))

    def __len__(self) -> int:
        return popcount(self._mask)

    def __contains__(self, square: Square) -> bool:
        return self._mask & bit(valid_square(square)) != 0

    def __and__(self, other: Squares) -> "SquareSet":
        return square_set(self._mask & mask_of(other))

    def __or__(self, other: Squares) -> "SquareSet":
        return square_set(self._mask | mask_of(other))

    def __xor__(self, other: Squares) -> "SquareSet":
        return square_set(self._mask ^ mask_of(other))

    def __sub__(self, other: Squares) -> "SquareSet":
        return square_set(self._mask & ~mask_of(other))

    def __invert__(self) -> "SquareSet":
        return square_set(self._mask ^ EVERY_SQUARE)

    def union(self, other: Squares) -> "SquareSet":
        """Returns the same as `|`."""
        return self | other

    def intersection(self, other: Squares) -> "SquareSet":
        """Returns the same as `&`."""
        return self & other

    def difference(self, other: Squares) -> "SquareSet":
        """Returns the same as `-`."""
        return self - other

    def issubset(self, other: Squares) -> bool:
        """Returns whether the other set holds all of these squares."""
        return self._mask & ~mask_of(other) == 0

    def issuperset(self, other: Squares) -> bool:
        """Returns whether this set holds all of the other's squares."""
        return mask_of(other) & ~self._mask == 0

    def isdisjoint(self, other: Squares) -> bool:
        """Returns whether the two sets share no square."""
        return self._mask & mask_of(other) == 0

    def __eq__(self, other: object) -> bool:
        try:
            return self._mask == mask_of(other)  # type: ignore[arg-type]
        except (TypeError, ValueError):
            return False

    def __hash__(self) -> int:
        return hash(self._mask)

    def __int__(self) -> int:
        return self._mask

    def __reduce__(self) -> tuple[object, ...]:
        return SquareSet, (self._mask,)

    def __str__(self) -> str:
        marks = ["1" if square in self else "." for square in range(64)]
        return "\n".join([" ".join(marks[start : start + 8]) for start in range(56, -1, -8)])

    def __repr__(self) -> str:
        return f"SquareSet({self.mask:#021_x})"


def square_set(mask: Bitboard) -> SquareSet:
    squares = SquareSet.__new__(SquareSet)
    squares._mask = mask
    return squares


def mask_of(squares: Squares) -> Bitboard:
    if isinstance(squares, SquareSet):
        other = squares
        return other._mask
    if isinstance(squares, int):
        if not 0 <= squares <= EVERY_SQUARE:
            raise ValueError("A mask of squares is a number of 64 bits.")
        return squares
    mask = 0
    for square in squares:
        mask |= bit(valid_square(square))
    return mask


def squares_in(mask: Bitboard) -> list[Square]:
    squares = []
    while mask:
        squares.append(lowest(mask))
        mask &= mask - 1
    return squares
