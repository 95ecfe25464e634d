"""The public `Ending`, which says why a game is over, and its parts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.messages import Message
from kibitz.reasons.explanation import Arrow, Explanation, with_message
from kibitz.rules.constants import Square
from kibitz.rules.move import Move


@dataclass(frozen=True)
class Detail(Explanation):
    """One small point of an explanation, with a drawing of its own."""

    text: str
    """A sentence or two."""
    squares: tuple[Square, ...] = ()
    """The squares that it speaks of."""
    arrows: tuple[Arrow, ...] = ()
    """The arrows to draw, each as the squares of its tail and its head."""
    ply: int | None = None
    """It is drawn after this many moves of `move_stack`. None means the final position."""


@dataclass(frozen=True)
class Ending(Explanation):
    """Why a game is over, with the same parts as a `Refusal`, and then the finer points.

    >>> ending = explain_ending(Board("R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1"))
    >>> print(ending.details[-1])
    The king's own pieces stand in his way on f7, g7 and h7.
    """

    text: str
    """The result and its cause, in a sentence or two."""
    squares: tuple[Square, ...]
    """The squares of the pieces that bring it about."""
    arrows: tuple[Arrow, ...]
    """The arrows to draw, each as the squares of its tail and its head."""
    article: str
    """The article of the FIDE Laws of Chess (2023) that ends the game."""
    lesson: str
    """The id of the lesson that teaches the rule."""
    details: tuple[Detail, ...]
    """The finer points, each with its own `text`, `squares`, `arrows` and `ply`."""


@dataclass(frozen=True)
class RecordedEnding(Ending):
    """The ending of a game between players, which may also be a resignation or a timeout."""

    line: tuple[Move, ...]
    """After a loss on time against very little material, moves from here to the winner's mate."""


class Evidence(NamedTuple):
    """What the board shows of an ending. Without a message, its kind's general one is used."""

    message: Message | None = None
    squares: Iterable[Square] = ()
    arrows: Iterable[Arrow] = ()
    details: Sequence[Detail] = ()
    line: Sequence[Move] = ()


def make_detail(
    message: Message,
    squares: Iterable[Square] = (),
    arrows: Iterable[Arrow] = (),
    ply: int | None = None,
) -> Detail:
    return with_message(message, Detail("", tuple(squares), tuple(arrows), ply))


def arrows_of(details: Iterable[Detail]) -> list[Arrow]:
    return [arrow for detail in details for arrow in detail.arrows]
