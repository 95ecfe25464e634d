"""What Kibitz says about a move that it refuses."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from kibitz.diagram.notebook import Pictured
from kibitz.rules.constants import Square
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, MoveError

Arrow = tuple[Square, Square]


class Reason(StrEnum):
    """Why a move is refused. Each equals its name in lower case: `Reason.PINNED == "pinned"`."""

    UNREADABLE = auto()
    AMBIGUOUS = auto()
    NO_PIECE = auto()
    OPPONENT_PIECE = auto()
    WRONG_SHAPE = auto()
    BLOCKED = auto()
    OWN_PIECE = auto()
    PAWN_BACKWARD = auto()
    PAWN_DOUBLE_STEP = auto()
    PAWN_BLOCKED = auto()
    PAWN_NO_CAPTURE = auto()
    NO_EN_PASSANT = auto()
    CASTLING_RIGHT_LOST = auto()
    CASTLING_BLOCKED = auto()
    CASTLING_IN_CHECK = auto()
    CASTLING_THROUGH_CHECK = auto()
    CASTLING_INTO_CHECK = auto()
    KING_INTO_CHECK = auto()
    STILL_IN_CHECK = auto()
    PINNED = auto()
    PROMOTION_MISSING = auto()
    PROMOTION_INVALID = auto()


@dataclass(frozen=True)
class Refusal(Pictured):
    """Why a move cannot be played.

    >>> refusal = explain(Board(), "Bc4")
    >>> refusal.reason == "blocked", refusal.squares == (E2,), refusal.article
    (True, True, '3.5')
    """

    reason: Reason
    text: str
    squares: tuple[Square, ...]
    """The culprits."""
    arrows: tuple[Arrow, ...]
    """Each as its tail and its head."""
    article: str
    """Of the FIDE Laws of Chess (2023)."""
    lesson: str
    """The id of the lesson that teaches the rule."""
    _fen: str = field(default="", repr=False, compare=False)

    def _at(self, board: BoardCore) -> "Refusal":
        """The same, knowing its position, so that it can draw itself."""
        return replace(self, _fen=board.fen())

    def __str__(self) -> str:
        return self.text


class Case(NamedTuple):
    """One way to break a rule, with its sentence still to be filled in."""

    reason: Reason
    article: str
    lesson: str
    sentence: str

    def refuse(
        self, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = (), **words: object
    ) -> Refusal:
        text = self.sentence.format(**words)
        return Refusal(self.reason, text, tuple(squares), tuple(arrows), self.article, self.lesson)


def as_error(refusal: Refusal) -> MoveError:
    kinds = {Reason.UNREADABLE: InvalidMoveError, Reason.AMBIGUOUS: AmbiguousMoveError}
    error = kinds.get(refusal.reason, IllegalMoveError)(refusal.text)
    error.refusal = refusal
    return error
