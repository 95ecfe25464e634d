"""The answer to whether a side can still mate, with its proof."""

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


class Verdict(NamedTuple):
    """True with a line that mates, False with its cause, or None if the budget ran out.

    >>> can_mate(Board("8/8/2k5/8/8/8/5Q2/6K1 w - - 0 60"), BLACK)
    Verdict(possible=False, line=[], cause=<Cause.MATERIAL: 'material'>)
    """

    possible: bool | None
    line: list[Move]
    cause: Cause | None = None

    def __bool__(self) -> bool:
        # As a tuple it would always be true, and `if can_mate(...)` would be silently wrong.
        raise TypeError("A Verdict has three values. Test its `possible`.")


class Lock(NamedTuple):
    """What holds for the rest of the game, where one side is locked out of mating."""

    fixed: SquareSet
    """The pieces of both sides that never move and are never taken."""
    room: SquareSet
    """The king whom that side would mate never stands anywhere else."""
    may_check: bool
    """False if he is proved safe even from check."""
