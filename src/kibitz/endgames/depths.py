"""A small number for each position of a table, stored so that 64 can be compared at once."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import EVERY_SQUARE, Bitboard
    from kibitz.rules.native import words


class Depths:
    """Holds planes of bitboards. The first says which positions have a depth at all, and each
    further one holds one binary digit of it. Depths must be added in rising order.
    """

    def __init__(self, size: int) -> None:
        self.deepest, self._size, self._digits = 0, size, 0
        self._buffer = bytearray(8 * size)
        self._words = words(self._buffer)

    def reserve(self, depth: int) -> None:
        """Adds the planes that this depth needs."""
        while depth >> self._digits:
            self._buffer = self._buffer + bytearray(8 * self._size)
            self._words = words(self._buffer)
            self._digits += 1

    def add(self, index: int, squares: Bitboard, depth: int) -> None:
        self.deepest = depth
        self._words[index] |= squares
        for digit in range(self._digits):
            if depth >> digit & 1:
                self._words[(digit + 1) * self._size + index] |= squares

    def within(self, index: int, depth: int) -> Bitboard:
        """Returns the squares whose depth is at most this."""
        if depth >= self.deepest:
            return self._words[index]
        at_most = EVERY_SQUARE
        for digit in range(self._digits):
            ones = self._words[(digit + 1) * self._size + index]
            at_most = at_most | ~ones if depth >> digit & 1 else at_most & ~ones
        return at_most & self._words[index]

    def at(self, index: int, square: int) -> int:
        """Returns one position's depth, or -1 if it has none."""
        if not self._words[index] >> square & 1:
            return -1
        depth = 0
        for digit in range(self._digits):
            depth |= (self._words[(digit + 1) * self._size + index] >> square & 1) << digit
        return depth

    def trim(self) -> None:
        """Frees the planes that were reserved for depths which never came."""
        while self._digits and not self.deepest >> (self._digits - 1):
            self._digits -= 1
        self._buffer = self._buffer[: 8 * self._size * (self._digits + 1)]
        self._words = words(self._buffer)
