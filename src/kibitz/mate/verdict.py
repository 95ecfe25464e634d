"""The results of the mate finder: whether a side can still mate, and the proof."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet


class Cause(StrEnum):
    """Why no mate is possible."""

    MATERIAL = "material"
    """These pieces could not mate wherever they stood, or there is no king to mate."""
    LOCKED = "locked"
    """The pieces can never get to the squares that a mate would need."""
    EXHAUSTED = "exhausted"
    """Every line was followed. Each repeats, or ends in stalemate, the wrong mate or the above."""


@dataclass(frozen=True)
class Verdict:
    """Whether a side can still mate. It has three values, and so is no boolean: test `possible`.

    >>> can_mate(Board("8/8/2k5/8/8/8/5Q2/6K1 w - - 0 60"), BLACK)
    Verdict(possible=False, line=[], cause=<Cause.MATERIAL: 'material'>)
    """

    possible: bool | None
    """True or False, both proved, or None if the budget ran out."""
    line: list[Move]
    """The moves to a mate, which need not be the fewest. Empty if the side has mated, or can't."""
    cause: Cause | None = None
    """Why it is not possible: "material", "locked" or "exhausted"."""

    def __bool__(self) -> bool:
        # It would always be true, and `if can_mate(...)` would be silently wrong.
        raise TypeError("A Verdict has three values. Test its `possible`.")


class Lock(NamedTuple):
    """The facts of a locked position, which prove that one side can never mate."""

    fixed: SquareSet
    """The pieces of both sides that never move and are never taken."""
    room: SquareSet
    """The squares that the king which that side would mate can ever reach."""
    may_check: bool
    """False if it is proved that this king can never even be checked."""
