"""The nodes whose moves are still to be tried, the most promising first."""

import cython

if not cython.compiled:
    from kibitz.rules.native import words

_RANKS = 2048
_LOW_HALF = 0xFFFF_FFFF


class Frontier:
    """One linked stack for each rank. A node's word holds its link, and a note for the search."""

    def __init__(self) -> None:
        if not cython.compiled:
            self._heads = [0] * _RANKS  # Heads and links hold a node plus one, so 0 is the end.
        self._best = _RANKS
        self._buffer = bytearray()

    def reserve(self, capacity: int) -> None:
        buffer = bytearray(8 * capacity)
        buffer[: len(self._buffer)] = self._buffer
        self._buffer, self._links = buffer, words(buffer)

    def push(self, node: int, rank: int, note: int) -> None:
        """A low rank comes out early. None is ever dropped, however high."""
        rank = max(0, min(rank, _RANKS - 1))
        self._links[node] = note << 32 | self._heads[rank]
        self._heads[rank] = node + 1
        self._best = min(self._best, rank)

    def pop(self) -> int:
        """The best node, or -1 if none is left."""
        while self._best < _RANKS and not self._heads[self._best]:
            self._best += 1
        if self._best == _RANKS:
            return -1
        node = self._heads[self._best] - 1
        self._heads[self._best] = self._links[node] & _LOW_HALF
        return node

    def note(self, node: int) -> int:
        return self._links[node] >> 32
