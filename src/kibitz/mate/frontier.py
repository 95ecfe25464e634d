"""The helpmate search's priority queue of nodes that are still to be expanded."""

import cython

if not cython.compiled:
    from kibitz.rules.native import words

_PRIORITIES = 2048
_LOW_HALF = 0xFFFF_FFFF


class Frontier:
    """A bucket queue, with a linked stack for each priority.

    Each node carries a payload, a number of up to 32 bits that only the caller interprets.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            # Heads and links hold a node plus one, so 0 is the end.
            self._heads = [0] * _PRIORITIES
        self._best = _PRIORITIES
        self._buffer = bytearray()

    def reserve(self, capacity: int) -> None:
        buffer = bytearray(8 * capacity)
        buffer[: len(self._buffer)] = self._buffer
        self._buffer, self._links = buffer, words(buffer)

    def push(self, node: int, priority: int, payload: int) -> None:
        """Adds a node. A low priority comes out early, and no node is ever dropped."""
        priority = max(0, min(priority, _PRIORITIES - 1))
        self._links[node] = payload << 32 | self._heads[priority]
        self._heads[priority] = node + 1
        self._best = min(self._best, priority)

    def pop(self) -> int:
        """Returns the best node, or -1 if none is left."""
        while self._best < _PRIORITIES and not self._heads[self._best]:
            self._best += 1
        if self._best == _PRIORITIES:
            return -1
        node = self._heads[self._best] - 1
        self._heads[self._best] = self._links[node] & _LOW_HALF
        return node

    def payload(self, node: int) -> int:
        return self._links[node] >> 32
