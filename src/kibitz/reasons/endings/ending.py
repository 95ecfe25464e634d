"""What Kibitz says about a game that is over."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.reasons.explanation import Arrow, Explanation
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
    """Each as its tail and its head."""
    ply: int | None = None
    """Draw it after so many moves of `move_stack`. None means the final position."""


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
    """The pieces that bring it about."""
    arrows: tuple[Arrow, ...]
    """Each as its tail and its head."""
    article: str
    """Of the FIDE Laws of Chess (2023)."""
    lesson: str
    """The id of the lesson that teaches the rule."""
    details: tuple[Detail, ...]
    """The finer points, each with its own `text`, `squares`, `arrows` and `ply`."""


@dataclass(frozen=True)
class RecordedEnding(Ending):
    """A game between players has more ways to end than a board can show."""

    line: tuple[Move, ...]
    """After a loss on time against very little material, moves from here to the winner's mate."""


class Account(NamedTuple):
    """What the board adds to the kind of an ending. Without a text, the kind's plain one serves."""

    text: str | None = None
    squares: Iterable[Square] = ()
    arrows: Iterable[Arrow] = ()
    details: Sequence[Detail] = ()
    line: Sequence[Move] = ()


def point(
    sentence: str,
    squares: Iterable[Square] = (),
    arrows: Iterable[Arrow] = (),
    ply: int | None = None,
    /,
    **words: object,
) -> Detail:
    return Detail(sentence.format(**words), tuple(squares), tuple(arrows), ply)


def arrows_of(details: Iterable[Detail]) -> list[Arrow]:
    return [arrow for detail in details for arrow in detail.arrows]
