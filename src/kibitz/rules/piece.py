"""A piece: its type and its colour."""

import cython

from kibitz.messages import Message
from kibitz.rules.constants import Color, PieceType
from kibitz.rules.errors import quoted, value_error

if not cython.compiled:
    from kibitz.rules.arguments import valid_color, valid_piece_type, valid_text

COLORS = [True, False]
COLOR_NAMES = ["black", "white"]
PIECE_TYPES = [1, 2, 3, 4, 5, 6]
PIECE_NAMES = [None, "pawn", "knight", "bishop", "rook", "queen", "king"]
PIECE_SYMBOLS = [None, "p", "n", "b", "r", "q", "k"]

# Each is indexed by colour << 3 | piece type.
_LETTERS = ".pnbrqk..PNBRQK"
_FIGURINES = ".♟♞♝♜♛♚..♙♘♗♖♕♔"


def piece_name(piece_type: PieceType) -> str:
    """Returns the English name of a piece type: `piece_name(KNIGHT) == "knight"`."""
    return str(PIECE_NAMES[valid_piece_type(piece_type)])


def piece_symbol(piece_type: PieceType) -> str:
    """Returns the lower-case letter of a piece type: `piece_symbol(KNIGHT) == "n"`."""
    return _LETTERS[valid_piece_type(piece_type)]


class Piece:
    """A piece, which cannot be changed.

    >>> Piece(KNIGHT, WHITE).symbol()
    'N'
    """

    __match_args__ = ("piece_type", "color")

    def __cinit__(self, piece_type: PieceType, color: Color) -> None:
        self._code = valid_color(color) << 3 | valid_piece_type(piece_type)

    def __init__(self, piece_type: PieceType, color: Color) -> None:
        if not cython.compiled:  # Compiled, it has run, and cannot be run again on a shared piece.
            self.__cinit__(piece_type, color)

    @property
    def piece_type(self) -> PieceType:
        """From `PAWN` to `KING`."""
        return self._code & 7

    @property
    def color(self) -> Color:
        """`WHITE` or `BLACK`."""
        return self._code > 7

    def symbol(self) -> str:
        """Returns the piece's letter in a FEN: upper case for White, lower case for Black."""
        return _LETTERS[self._code]

    def unicode_symbol(self, *, invert_color: bool = False) -> str:
        """Returns the piece's figurine, such as ♘."""
        return _FIGURINES[self._code ^ 8 if invert_color else self._code]

    @staticmethod
    def from_symbol(symbol: str) -> "Piece":
        """Returns the piece with this FEN letter, or raises ValueError."""
        letter = valid_text(symbol, "A piece's symbol")
        if len(letter) != 1 or letter == "." or letter not in _LETTERS:
            raise value_error(Message("notation-piece", text=quoted(letter)))
        code = _LETTERS.index(letter)
        return shared_piece(code & 7, code >> 3)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and hash(other) == self._code

    def __hash__(self) -> int:
        return self._code

    def __reduce__(self) -> tuple[object, ...]:
        return Piece, (self.piece_type, self.color)

    def __str__(self) -> str:
        return self.symbol()

    def __repr__(self) -> str:
        return f"Piece.from_symbol({self.symbol()!r})"


_shared = [Piece(piece_type, color) for color in (False, True) for piece_type in PIECE_TYPES]


def shared_piece(piece_type: int, color: int) -> Piece:
    return _shared[color * 6 + piece_type - 1]
