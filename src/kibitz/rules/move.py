"""The public `Move`, two squares and perhaps a promotion, and its UCI notation."""

from typing import Any

import cython

from kibitz.messages import Message
from kibitz.rules.constants import PieceType, Square
from kibitz.rules.errors import InvalidMoveError, quoted, wrong_type

if not cython.compiled:
    from kibitz.rules.arguments import valid_piece_type, valid_square, valid_text
    from kibitz.rules.constants import CASTLING, NO_SQUARE, NULL_MOVE, MoveCode
    from kibitz.rules.move_code import encode_move, encode_promotion, from_sq, promotion_type, to_sq
    from kibitz.rules.native import ascii_text

    _is_made = [0] * CASTLING

_LETTERS = b".pnbrqk"


class Move:
    """A move, which cannot be changed and knows nothing of any board.

    Castling is the king's move by two squares, and in Chess960 its move onto the rook.

    >>> Move(E7, E8, promotion=QUEEN) == Move.from_uci("e7e8q")
    True
    """

    __match_args__ = ("from_square", "to_square", "promotion")

    def __cinit__(
        self, from_square: Square, to_square: Square, promotion: PieceType | None = None
    ) -> None:
        origin, target = valid_square(from_square), valid_square(to_square)
        piece_type = 0 if promotion is None else valid_piece_type(promotion)
        self._code = encode_promotion(origin, target, piece_type)

    def __init__(
        self, from_square: Square, to_square: Square, promotion: PieceType | None = None
    ) -> None:
        if not cython.compiled:  # Compiled, it has run, and cannot be run again on a shared move.
            self.__cinit__(from_square, to_square, promotion)

    @property
    def from_square(self) -> Square:
        """Where the piece stands."""
        return from_sq(self._code)

    @property
    def to_square(self) -> Square:
        """Where it goes."""
        return to_sq(self._code)

    @property
    def promotion(self) -> PieceType | None:
        """What a pawn becomes, or None."""
        return promotion_type(self._code) if promotion_type(self._code) else None

    def uci(self) -> str:
        """Returns the move as engines write it: `e2e4`, `e7e8q`, and `0000` for the null move."""
        return write_uci(self._code)

    @staticmethod
    def from_uci(uci: str) -> "Move":
        """Reads a move such as `e2e4`, or raises InvalidMoveError."""
        text = valid_text(uci, "A move")
        code = read_uci(text)
        if code < 0:
            raise InvalidMoveError(Message("notation-uci", text=quoted(text)))
        return shared_move(code, False)

    @staticmethod
    def null() -> "Move":
        """Returns the move that only passes the turn, as analysis uses it.

        It is false as a boolean.
        """
        return shared_move(NULL_MOVE, False)

    def __bool__(self) -> bool:
        return self._code != NULL_MOVE

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and code_of(other) == self._code

    def __hash__(self) -> int:
        return self._code

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.from_square, self.to_square, self.promotion)

    def __str__(self) -> str:
        return write_uci(self._code)

    def __repr__(self) -> str:
        return f"Move.from_uci({write_uci(self._code)!r})"


_shared: list[Any] = [None] * CASTLING


def shared_move(code: MoveCode, chess960: bool) -> Move:
    """Returns the Move for a code. Each Move is made once, when it is first asked for."""
    if code & CASTLING:
        code ^= CASTLING
        if not chess960:
            king = from_sq(code)
            code = encode_move(king, king + 2 if to_sq(code) > king else king - 2)
    # No local holds the move: taking and dropping a reference in quick succession is slow.
    if not _is_made[code]:
        _make_shared(code)
    return _shared[code]  # type: ignore[no-any-return]


def _make_shared(code: MoveCode) -> None:
    _shared[code] = Move(from_sq(code), to_sq(code), promotion_type(code) or None)
    _is_made[code] = 1


def code_of(move: object) -> int:
    """Returns the code of a caller's Move. It lacks CASTLING, which only a position can tell."""
    if not isinstance(move, Move):
        raise wrong_type("A Move", move)
    return cython.cast(Move, move)._code  # type: ignore[no-any-return]


def read_square(text: str, at: int) -> int:
    """Reads the two letters at this index, which must exist, as a square or NO_SQUARE."""
    file = ord(text[at]) - ord("a")
    rank = ord(text[at + 1]) - ord("1")
    return rank * 8 + file if 0 <= file < 8 and 0 <= rank < 8 else NO_SQUARE


def write_square(out: list[int], length: int, square: int) -> int:
    """Appends a square's name to a buffer of ASCII codes, and returns the new length."""
    out[length] = ord("a") + (square & 7)
    out[length + 1] = ord("1") + (square >> 3)
    return length + 2


def read_uci(text: str) -> int:
    """Returns the code that the text names, or -1."""
    if len(text) != 4 and len(text) != 5:
        return -1
    origin = read_square(text, 0)
    target = read_square(text, 2)
    if origin < 0 or target < 0 or origin == target:
        return NULL_MOVE if text == "0000" else -1
    if len(text) == 4:
        return encode_move(origin, target)
    for promotion in range(1, 7):
        if ord(text[4]) == _LETTERS[promotion]:
            return encode_promotion(origin, target, promotion)
    return -1


def write_uci(code: MoveCode) -> str:
    if code == NULL_MOVE:
        return "0000"
    if not cython.compiled:
        out = [0] * 5
    write_square(out, 0, from_sq(code))
    write_square(out, 2, to_sq(code))
    out[4] = _LETTERS[promotion_type(code)]
    return ascii_text(out, 5 if promotion_type(code) else 4)
