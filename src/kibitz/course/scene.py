"""What the judge gives a door to show: the scene of an exercise, and remarks on answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from kibitz.board import Board
from kibitz.reasons.refusal import Arrow, Reason, Refusal
from kibitz.rules.constants import WHITE, Color, Square
from kibitz.rules.move import Move
from kibitz.rules.piece import Piece

_SLIPS_OF_THE_PEN = {Reason.UNREADABLE, Reason.AMBIGUOUS, Reason.PROMOTION_MISSING}


class Asks(StrEnum):
    """The form of the next answer."""

    MOVE = auto()
    SQUARE = auto()
    SQUARES = auto()
    CHOICE = auto()
    TEXT = auto()


@dataclass(frozen=True)
class Scene:
    board: Board
    asks: Asks
    bottom: Color = WHITE
    prompt: str | None = None
    """What to do at this step, in an exercise of several."""
    tally: str | None = None
    choices: tuple[str, ...] = ()
    stars: tuple[Square, ...] = ()
    fixed: tuple[Square, ...] = ()
    """Pieces whose moves are not on offer."""
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    piece: Piece | None = None
    """The piece that is to be put on the board."""
    coordinates: bool = True
    turned: bool = False
    """Whether the board lies a quarter turn wrong."""
    prompt_is_seen: bool = False
    """The prompt says what the board shows, and so is only for those who cannot see it."""
    seconds: int | None = None
    """The time to beat."""


class Verdict(StrEnum):
    ONWARD = auto()
    SOLVED = auto()
    REFUSED = auto()
    """The answer breaks a rule."""
    MISSED = auto()
    """It breaks no rule, but is not what was asked."""
    UNCLEAR = auto()
    """It could not be understood, which costs nothing."""
    HINT = auto()


@dataclass(frozen=True)
class Remark:
    verdict: Verdict
    text: str
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    board: Board | None = None
    """The position after a move that missed. The scene stays as it was before that move."""


def remark(
    verdict: Verdict,
    sentence: str,
    squares: Iterable[Square] = (),
    arrows: Iterable[Arrow] = (),
    **words: object,
) -> Remark:
    """Fills in one of the judge's own sentences. A teacher's text is never a template."""
    return Remark(verdict, sentence.format(**words), tuple(squares), tuple(arrows))


def miss(
    sentence: str, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = (), **words: object
) -> Remark:
    return remark(Verdict.MISSED, sentence, squares, arrows, **words)


def refused(refusal: Refusal, verdict: Verdict = Verdict.REFUSED) -> Remark:
    if refusal.reason in _SLIPS_OF_THE_PEN and verdict == Verdict.REFUSED:
        return Remark(Verdict.UNCLEAR, refusal.text, refusal.squares)
    return Remark(verdict, refusal.text, refusal.squares, refusal.arrows)


def arrow(move: Move) -> Arrow:
    return move.from_square, move.to_square


def after(board: Board, move: Move) -> Board:
    later = board.copy()
    later.push(move)
    return later
