"""The moves that led to a position, kept so that they can be undone and repetitions seen."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import MoveCode
    from kibitz.rules.movegen import can_take_en_passant
    from kibitz.rules.native import bit, words
    from kibitz.rules.position import Position, scramble


def position_key(position: Position) -> int:
    """Returns the Zobrist key. As in Article 9.2, en passant counts only where it is legal."""
    # Rooks castle from the end ranks and en passant squares lie on the third, so nothing overlaps.
    state = position.castling | position.turn << 8
    if position.ep_square and can_take_en_passant(position):
        state |= bit(position.ep_square)
    return position.pieces_key ^ scramble(state)


class History:
    """Stores three words for each move: the key before it, its code, and what undoes it.

    It is copy-on-write: a copy reads the same buffer, and takes its own when it moves.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.length = 0
            self._capacity = 0  # Zero while the buffer is another's.
            self._shared_length = 0  # How many of the first moves may be in use by copies.
            self._buffer = bytearray()
            self._words = words(self._buffer)

    def key(self, at: int) -> int:
        return self._words[3 * at]

    def move(self, at: int) -> MoveCode:
        return self._words[3 * at + 1]

    def play(self, position: Position, move: MoveCode) -> None:
        if not self._shared_length <= self.length < self._capacity:
            self._reallocate(self, 0, self.length + self.length // 2 + 32)
        self._words[3 * self.length] = position_key(position)
        self._words[3 * self.length + 1] = move
        self._words[3 * self.length + 2] = position.make(move)
        self.length += 1

    def undo(self, position: Position) -> MoveCode:
        """Takes back the last move, which must exist."""
        self.length -= 1
        move = self.move(self.length)
        position.unmake(move, self._words[3 * self.length + 2])
        return move

    def tail(self, moves: int) -> "History":
        """Returns a copy that keeps at most the last `moves` moves."""
        duplicate = History.__new__(History) if cython.compiled else History()
        if moves >= self.length:
            self._shared_length = max(self._shared_length, self.length)
            duplicate._buffer, duplicate._words, duplicate.length = (
                self._buffer,
                self._words,
                self.length,
            )
        elif moves:
            duplicate._reallocate(self, self.length - moves, moves + 32)
        return duplicate

    def _reallocate(self, source: "History", first: int, capacity: int) -> None:
        """Copies the source's moves from `first` onward into a new buffer."""
        buffer = bytearray(24 * capacity)
        fresh = words(buffer)
        for at in range(3 * (source.length - first)):
            fresh[at] = source._words[3 * first + at]
        self.length = source.length - first
        self._buffer, self._words, self._capacity, self._shared_length = buffer, fresh, capacity, 0

    def has_occurred(self, position: Position, times: int) -> bool:
        """Returns whether the position has stood on the board that often, counting this time."""
        key = position_key(position)
        # Nothing from before the last capture or pawn move can return.
        oldest = max(self.length - position.halfmove_clock, 0)
        at = self.length - 2
        while at >= oldest and times > 1:
            if self.key(at) == key:
                times -= 1
            at -= 2
        return times <= 1
