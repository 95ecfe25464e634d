"""The public `Refusal`, which says why a move cannot be played, and the errors that carry one."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from kibitz.reasons.explanation import Arrow, Explanation, with_message
from kibitz.rules.constants import Square
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, MoveError


class Reason(StrEnum):
    """Why a move is refused. Each equals its name in lower case: `Reason.PINNED == "pinned"`."""

    UNREADABLE = auto()
    """The text is no move."""
    AMBIGUOUS = auto()
    """The text fits several moves."""
    NO_PIECE = auto()
    """The mover has no such piece, or the square is empty."""
    OPPONENT_PIECE = auto()
    """The piece is the other side's."""
    WRONG_SHAPE = auto()
    """The piece never moves that way."""
    BLOCKED = auto()
    """A piece stands on the way."""
    OWN_PIECE = auto()
    """The mover's own piece is on the target."""
    PAWN_BACKWARD = auto()
    """A pawn would go back toward home."""
    PAWN_DOUBLE_STEP = auto()
    """A pawn would go two squares, but has left its starting square."""
    PAWN_BLOCKED = auto()
    """A piece stands straight ahead of a pawn."""
    PAWN_NO_CAPTURE = auto()
    """A pawn would go diagonally with nothing to take."""
    NO_EN_PASSANT = auto()
    """The pawn alongside has not just made a double step."""
    CASTLING_RIGHT_LOST = auto()
    """The king or that rook has moved, or the rook is gone."""
    CASTLING_BLOCKED = auto()
    """Pieces stand in the way of the king or the rook."""
    CASTLING_IN_CHECK = auto()
    """The king would castle out of check."""
    CASTLING_THROUGH_CHECK = auto()
    """The king would cross an attacked square."""
    CASTLING_INTO_CHECK = auto()
    """The king would castle onto an attacked square."""
    KING_INTO_CHECK = auto()
    """The king would step onto an attacked square."""
    STILL_IN_CHECK = auto()
    """Another piece would move, and a check would remain."""
    PINNED = auto()
    """The move would uncover an attack on the mover's king."""
    PROMOTION_MISSING = auto()
    """A pawn reaches the last rank, and no piece is named."""
    PROMOTION_INVALID = auto()
    """A king or a pawn is named, or no promotion is due."""


@dataclass(frozen=True)
class Refusal(Explanation):
    """Why a move cannot be played.

    >>> refusal = explain(Board(), "Bc4")
    >>> refusal.reason == "blocked", refusal.squares == (E2,), refusal.article
    (True, True, '3.5')
    """

    reason: Reason
    """The first rule that it breaks: of the piece's movement, the king's safety or promotion."""
    text: str
    """The cause, in a sentence or two for the player."""
    squares: tuple[Square, ...]
    """The squares of the pieces to blame."""
    arrows: tuple[Arrow, ...]
    """The arrows to draw, each as the squares of its tail and its head."""
    article: str
    """The article of the FIDE Laws of Chess (2023) that the move breaks."""
    lesson: str
    """The id of the lesson that teaches the rule."""
    _fen: str = field(default="", repr=False, compare=False)

    def _repr_svg_(self) -> str | None:
        from kibitz.diagram.svg import draw  # Only Jupyter should wait for it.

        if not self._fen:
            return None
        arrows = [(tail, head, "red") for tail, head in self.arrows]
        return draw(BoardCore(self._fen, kings_required=False), arrows, self.squares)

    def _repr_html_(self) -> str:
        from html import escape

        caption = f"<figcaption>{escape(self.text)}</figcaption>"
        return f'<figure style="max-width: 400px">{self._repr_svg_() or ""}{caption}</figure>'


def placed(refusal: Refusal, board: BoardCore) -> Refusal:
    """Returns a copy that records the board's position, so that Jupyter can draw it.

    This and `is_placed_at` are functions, because a method of Refusal would be public.
    """
    return with_message(refusal.message, replace(refusal, text="", _fen=board.fen()))


def is_placed_at(refusal: Refusal, board: BoardCore) -> bool:
    """Returns whether `placed` recorded this board's position in the refusal."""
    return refusal._fen == board.fen()


def as_error(refusal: Refusal, board: BoardCore) -> MoveError:
    """Returns the error that python-chess would raise for this refusal, with its message."""
    classes = {Reason.UNREADABLE: InvalidMoveError, Reason.AMBIGUOUS: AmbiguousMoveError}
    error = classes.get(refusal.reason, IllegalMoveError)(refusal.message)
    error.refusal = placed(refusal, board)
    return error
