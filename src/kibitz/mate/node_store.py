"""The positions that a search has seen, each once, with the move that first led to it.

Positions are kept and compared whole. A hash only says where to look, so that no collision can
hide a position, and a search that runs out of them has really seen them all.
"""

import cython

if not cython.compiled:
    from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Bitboard, MoveCode
    from kibitz.rules.native import bit, lowest, multiply, words
    from kibitz.rules.position import Position

# A node is six 64-bit words: four for the pieces (see `_plane`), one for castling, en passant and
# the turn, and one for the parent and the move from it.
_WORDS = 6
_LOW_HALF = 0xFFFF_FFFF


class NodeStore:
    """Stores the nodes, which are numbered in the order of their adding from the root's 0."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.size = 0
            self.capacity = 0
        self._node_buffer = bytearray()

    def reserve(self, capacity: int) -> None:
        """Makes room for more nodes. The capacity must be a power of two."""
        buffer = bytearray(8 * _WORDS * capacity)
        buffer[: len(self._node_buffer)] = self._node_buffer
        self._node_buffer, self._nodes = buffer, words(buffer)
        self._slot_buffer = bytearray(8 * 2 * capacity)
        self._slots = words(self._slot_buffer)
        self.capacity = capacity
        with cython.nogil:
            for node in range(self.size):
                self._index(node)

    def add(self, position: Position, parent: int, move: MoveCode) -> bool:
        """Adds a position, and returns whether it was new. There must be room for it."""
        at = _WORDS * self.size
        for word in range(4):
            self._nodes[at + word] = _plane(position, word)
        self._nodes[at + 4] = position.castling | position.ep_square << 8 | position.turn << 16
        if not self._index(self.size):
            return False
        self._nodes[at + 5] = parent << 16 | move
        self.size += 1
        return True

    def load(self, node: int, position: Position) -> None:
        """Turns a position into this node's, but for the move counters."""
        at = _WORDS * node
        changed = 0
        for word in range(4):
            changed |= self._nodes[at + word] ^ _plane(position, word)
        while changed:
            square = lowest(changed)
            if position.types[square]:
                position.remove(position.types[square], position.color_at(square), square)
            piece_type = 0
            for word in range(3):
                piece_type |= (self._nodes[at + word] >> square & 1) << word
            if piece_type:
                position.put(piece_type, self._nodes[at + 3] >> square & 1, square)
            changed ^= bit(square)
        state = self._nodes[at + 4]
        position.castling = state >> 56 << 56 | state & 0xFF
        position.ep_square = state >> 8 & 63
        position.turn = state >> 16 & 1

    def parent(self, node: int) -> int:
        return self._nodes[_WORDS * node + 5] >> 16

    def move(self, node: int) -> MoveCode:
        return self._nodes[_WORDS * node + 5] & 0xFFFF

    def _index(self, node: int) -> bool:
        """Enters a node in the hash table, or returns False if its position is there already.

        At most half of the slots are ever taken, so a free one is always found.
        """
        key = 0
        for word in range(5):
            key = multiply(key ^ self._nodes[_WORDS * node + word], 0x9E37_79B9_7F4A_7C15)
            key ^= key >> 32
        last = 2 * self.capacity - 1
        slot = key & last
        while self._slots[slot]:
            entry = self._slots[slot]
            if entry >> 32 == key >> 32 and self._same(node, (entry & _LOW_HALF) - 1):
                return False
            slot = (slot + 1) & last
        self._slots[slot] = key >> 32 << 32 | node + 1
        return True

    def _same(self, one: int, other: int) -> bool:
        word = 0
        while word < 5 and self._nodes[_WORDS * one + word] == self._nodes[_WORDS * other + word]:
            word += 1
        return word == 5


def _plane(position: Position, word: int) -> Bitboard:
    """Returns one of the four bitboards in which a position's pieces are stored.

    Planes 0 to 2 hold the squares whose piece type has that bit set, and plane 3 holds White's.
    """
    if word == 0:
        return position.by_type[PAWN] | position.by_type[BISHOP] | position.by_type[QUEEN]
    if word == 1:
        return position.by_type[KNIGHT] | position.by_type[BISHOP] | position.by_type[KING]
    if word == 2:
        return position.by_type[ROOK] | position.by_type[QUEEN] | position.by_type[KING]
    return position.by_color[1]
