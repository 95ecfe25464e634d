"""The two clocks of a game. They never look at the time: each call is told it."""

from dataclasses import dataclass, replace

from kibitz.play.events import (
    Ended,
    Event,
    Milliseconds,
    Moved,
    Paused,
    Resumed,
    Terms,
    TookBack,
    Warned,
)
from kibitz.rules.constants import Color

Reading = tuple[Milliseconds, Milliseconds]
"""Indexed by colour: Black's time, then White's."""

_FREE_PLIES = 2


@dataclass(frozen=True)
class Clocks:
    increment: Milliseconds
    readings: tuple[Reading, ...]
    """At the start, and after each move."""
    left: Reading
    since: Milliseconds | None = None
    """When `left` was true, if the clock of the side to move is running."""

    @staticmethod
    def start(terms: Terms) -> "Clocks | None":
        if terms.white_time is None or terms.black_time is None:
            return None
        first = terms.black_time, terms.white_time
        return Clocks(terms.increment, (first,), first)

    def read(self, turn: Color, now: Milliseconds) -> Reading:
        # A machine's time can be set back, and that must not add any.
        return self._add(turn, 0 if self.since is None else min(0, self.since - now))

    def deadline(self, turn: Color) -> Milliseconds | None:
        return None if self.since is None else self.since + self.left[turn]

    def after(self, event: Event, turn: Color) -> "Clocks":
        """`turn` is the side that was to move before the event."""
        match event:
            case Moved(at=now):
                left = self._stop(turn, now)._add(turn, self.increment if self._begun else 0)
                return replace(self, readings=(*self.readings, left), left=left)._run(now)
            case TookBack(plies, now):
                readings = self.readings[:-plies]
                return replace(self, readings=readings, left=readings[-1])._run(now)
            case Paused(at=now) | Warned(at=now) | Ended(at=now):
                return self._stop(turn, now)
            case Resumed(now):
                return self._run(now)
        return self

    @property
    def _begun(self) -> bool:
        return len(self.readings) > _FREE_PLIES

    def _add(self, side: Color, time: Milliseconds) -> Reading:
        own = max(0, self.left[side] + time)
        return (self.left[0], own) if side else (own, self.left[1])

    def _stop(self, turn: Color, now: Milliseconds) -> "Clocks":
        return replace(self, left=self.read(turn, now), since=None)

    def _run(self, now: Milliseconds) -> "Clocks":
        return replace(self, since=now if self._begun else None)
