"""What Kibitz says about a game that is over."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.move import Move


@dataclass(frozen=True)
class Detail:
    """One small point of an explanation, with a drawing of its own."""

    text: str
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    ply: int | None = None
    """Draw it after so many moves of `move_stack`. None means the final position."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Ending:
    """Why a game is over, with the same parts as a `Refusal`, and then the finer points.

    >>> ending = explain_ending(Board("R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1"))
    >>> print(ending.details[-1])
    The king's own pieces stand in his way on f7, g7 and h7.
    """

    text: str
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]
    article: str
    lesson: str
    details: tuple[Detail, ...] = ()
    line: tuple[Move, ...] = ()
    """After a loss on time against very little material, moves from here to the winner's mate."""

    def __str__(self) -> str:
        return self.text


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
