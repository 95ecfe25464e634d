"""An engine's score for a position: an advantage in centipawns, or a number of moves to mate."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import total_ordering
from typing import overload

from kibitz import absent
from kibitz.rules.constants import BLACK, WHITE, Color


@total_ordering
class Score(ABC):
    """A score from one side's point of view. Scores compare, and can be negated.

    >>> Mate(-1) < Cp(-300) < Cp(20) < Mate(5) < Mate(1)
    True
    """

    @overload
    def score(self, *, mate_score: int) -> int: ...
    @overload
    def score(self, *, mate_score: int | None = None) -> int | None: ...
    def score(self, *, mate_score: int | None = None) -> int | None:
        """Returns the score in centipawns.

        A mate gives None or, with `mate_score`, that less the number of moves, negated for being
        mated.
        """
        side, amount = self._rank()
        if not side:
            return amount
        return None if mate_score is None else side * mate_score + amount

    def mate(self) -> int | None:
        """Returns the number of moves to mate, negative for being mated, or None."""
        side, amount = self._rank()
        return -amount if side else None

    def is_mate(self) -> bool:
        """Returns whether either side mates by force."""
        return self.mate() is not None

    def __lt__(self, other: "Score") -> bool:
        return self._rank() < other._rank() if isinstance(other, Score) else NotImplemented

    @abstractmethod
    def __neg__(self) -> "Score": ...

    @abstractmethod
    def _rank(self) -> tuple[int, int]:
        """Returns a sort key: 1 for mating, -1 for being mated or 0, then the order within that."""


@dataclass(frozen=True, repr=False)
class Cp(Score):
    """An advantage in hundredths of a pawn."""

    cp: int

    def _rank(self) -> tuple[int, int]:
        return 0, self.cp

    def __neg__(self) -> "Cp":
        return Cp(-self.cp)

    def __str__(self) -> str:
        return f"{self.cp:+d}" if self.cp else "0"

    def __repr__(self) -> str:
        return f"Cp({self})"


@dataclass(frozen=True, repr=False)
class Mate(Score):
    """Mate in `moves` moves, or being mated if it is negative. `Mate(0)` has been mated."""

    moves: int

    def _rank(self) -> tuple[int, int]:
        return 1 if self.moves > 0 else -1, -self.moves

    def __neg__(self) -> Score:
        return Mate(-self.moves) if self.moves else MateGiven

    def __str__(self) -> str:
        return f"#{self.moves:+d}" if self.moves else "#-0"

    def __repr__(self) -> str:
        return f"Mate({str(self)[1:]})"


@dataclass(frozen=True, repr=False)
class _MateGiven(Score):
    """The score of the side that has mated."""

    def _rank(self) -> tuple[int, int]:
        return 1, 0

    def __neg__(self) -> Mate:
        return Mate(0)

    def __str__(self) -> str:
        return "#+0"

    def __repr__(self) -> str:
        return "MateGiven"


MateGiven: Score = _MateGiven()


@dataclass(frozen=True, repr=False, eq=False)
class PovScore:
    """A score, and the side from whose point of view `relative` gives it.

    >>> PovScore(Cp(35), BLACK).white()
    Cp(-35)
    """

    relative: Score
    turn: Color

    def pov(self, color: Color) -> Score:
        """Returns the score for this side."""
        return self.relative if color == self.turn else -self.relative

    def white(self) -> Score:
        """Returns the score for White."""
        return self.pov(WHITE)

    def black(self) -> Score:
        """Returns the score for Black."""
        return self.pov(BLACK)

    def is_mate(self) -> bool:
        """Returns whether either side mates by force."""
        return self.relative.is_mate()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PovScore) and self.white() == other.white()

    def __hash__(self) -> int:
        return hash(self.white())

    def __repr__(self) -> str:
        return f"PovScore({self.relative!r}, {'WHITE' if self.turn else 'BLACK'})"


absent.add_absent_attributes(Score, absent.SCORE)
absent.add_absent_attributes(PovScore, absent.SCORE)
