"""The `LegalMoves` sequence, and the legality test for a Move that a program passes in."""

from collections.abc import Iterator, Sequence
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

import cython

from kibitz.rules.move import Move

if not cython.compiled:
    from kibitz.rules.constants import (
        CASTLING,
        EVERY_SQUARE,
        KING,
        KNIGHT,
        MAX_MOVES,
        PAWN,
        QUEEN,
        MoveCode,
    )
    from kibitz.rules.move import code_of, shared_move
    from kibitz.rules.move_code import encode_move, from_sq, promotion_type, to_sq
    from kibitz.rules.movegen import generate
    from kibitz.rules.native import NO_LIST, bit
    from kibitz.rules.position import Position


class LegalMoves:
    """The legal moves of one position, as a sequence. It stays as it is when the board moves on.

    >>> moves = Board().legal_moves
    >>> len(moves), Move.from_uci("e2e4") in moves
    (20, True)
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self._codes = [0] * MAX_MOVES
            self._length = 0
            self._chess960 = False
            self._followed = 0

    def count(self) -> int:
        """Returns the same as `len`."""
        return self._length

    def __len__(self) -> int:
        return self._length

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, at: SupportsIndex) -> Move: ...
        @overload
        def __getitem__(self, at: slice) -> list[Move]: ...

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return self._as_list()[at]
        number = at if type(at) is int else index(at)
        if not -self._length <= number < self._length:
            raise IndexError(f"There are only {self._length} legal moves.")
        return shared_move(self._codes[number % self._length], self._chess960)

    def __iter__(self) -> Iterator[Move]:
        return iter(self._as_list())

    def __contains__(self, move: object) -> bool:
        if move is None:
            return False
        wanted = code_of(move)
        for place in range(self._length):
            code = self._codes[place]
            if code & ~CASTLING == wanted:
                return True
            if code & CASTLING and code_of(shared_move(code, self._chess960)) == wanted:
                return True
        return False

    def __reduce__(self) -> tuple[object, ...]:
        return list, (self._as_list(),)

    def __repr__(self) -> str:
        return f"<LegalMoves {' '.join([move.uci() for move in self._as_list()])}>"

    def _comes_next(self, move: MoveCode) -> bool:
        """Returns whether a loop that plays these moves in order has come to this one."""
        if self._followed == self._length:
            return False
        self._followed += 1
        return self._codes[self._followed - 1] == move

    def _as_list(self) -> list[Move]:
        moves: list[Any] = [None] * self._length
        for place in range(self._length):
            moves[place] = shared_move(self._codes[place], self._chess960)
        return moves


Sequence.register(LegalMoves)


def list_moves(position: Position, chess960: bool) -> LegalMoves:
    moves = LegalMoves.__new__(LegalMoves) if cython.compiled else LegalMoves()
    moves._length = generate(position, moves._codes, EVERY_SQUARE, EVERY_SQUARE)
    moves._chess960 = chess960
    return moves


def legal_code(position: Position, move: MoveCode, chess960: bool) -> int:
    """Returns the generator's code for a Move's squares and promotion, or -1 if it is illegal."""
    origin = from_sq(move)
    target = to_sq(move)
    promotion = promotion_type(move)
    if position.types[origin] == PAWN and (target < 8 or target >= 56):
        if not KNIGHT <= promotion <= QUEEN:
            return -1
    elif promotion:
        return -1
    elif position.types[origin] == KING:
        if not chess960:
            move = onto_rook(position, move)
            target = to_sq(move)
        if position.castling & position.by_color[position.turn] & bit(target):
            move |= CASTLING
    return move if generate(position, NO_LIST, bit(origin), bit(target)) else -1


def onto_rook(position: Position, move: MoveCode) -> MoveCode:
    """Turns a king's two steps from e1 or e8 into its move onto the rook that may castle."""
    king = from_sq(move)
    target = to_sq(move)
    if promotion_type(move):
        return move
    if king & 7 == 4 and position.types[king] == KING and abs(target - king) == 2:
        rook = king + 3 if target > king else king - 4
        if position.castling & bit(rook):
            return encode_move(king, rook)
    return move
