"""The two clocks of a game. They never look at the time: each call is told it."""

from dataclasses import dataclass, replace

from kibitz.play.events import (
    Ended,
    Event,
    GameSettings,
    Milliseconds,
    Moved,
    Paused,
    Resumed,
    TookBack,
    Warned,
)
from kibitz.rules.constants import Color

Reading = tuple[Milliseconds, Milliseconds]
"""Indexed by colour: Black's time, then White's."""

_FREE_PLIES = 2
# A page reports its own delay, so these are also the most that one which lies can gain.
_MOST_QUOTA = 500
_QUOTA_A_MOVE = 100


@dataclass(frozen=True)
class Clocks:
    increment: Milliseconds
    readings: tuple[Reading, ...]
    """At the start, and after each move."""
    left: Reading
    since: Milliseconds | None = None
    """When `left` was true, if the clock of the side to move is running."""
    quota: Reading | None = None
    """Between devices: how much of the network's delay each side may still be refunded."""

    @staticmethod
    def start(settings: GameSettings) -> "Clocks | None":
        if settings.white_time is None or settings.black_time is None:
            return None
        first = settings.black_time, settings.white_time
        quota = (_MOST_QUOTA, _MOST_QUOTA) if settings.opponent == "friend" else None
        return Clocks(settings.increment, (first,), first, quota=quota)

    def read(self, turn: Color, now: Milliseconds) -> Reading:
        # A machine's time can be set back, and that must not add any.
        return _add(self.left, turn, 0 if self.since is None else min(0, self.since - now))

    def deadline(self, turn: Color) -> Milliseconds | None:
        """When the flag falls: late enough for a move made in time to arrive."""
        grace = self.quota[turn] if self.quota else 0
        return None if self.since is None else self.since + self.left[turn] + grace

    def refund(self, turn: Color, now: Milliseconds, thought: Milliseconds | None) -> Milliseconds:
        """For a move that arrives now, of which the page says that it took so long."""
        if self.quota is None or self.since is None or thought is None:
            return 0
        return max(0, min(now - self.since - thought, self.quota[turn]))

    def after(self, event: Event, turn: Color) -> "Clocks":
        """`turn` is the side that was to move before the event."""
        match event:
            case Moved(at=now, refund=refund):
                return self._press(turn, now, refund)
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

    def _press(self, turn: Color, now: Milliseconds, refund: Milliseconds) -> "Clocks":
        left = _add(self.read(turn, now - refund), turn, self.increment if self._begun else 0)
        quota = self.quota and _add(
            self.quota, turn, min(_QUOTA_A_MOVE - refund, _MOST_QUOTA - self.quota[turn])
        )
        readings = (*self.readings, left)
        since = now if len(readings) > _FREE_PLIES else None
        return Clocks(self.increment, readings, left, since, quota)

    def _stop(self, turn: Color, now: Milliseconds) -> "Clocks":
        return replace(self, left=self.read(turn, now), since=None)

    def _run(self, now: Milliseconds) -> "Clocks":
        return replace(self, since=now if self._begun else None)


def _add(reading: Reading, side: Color, time: Milliseconds) -> Reading:
    own = max(0, reading[side] + time)
    return (reading[0], own) if side else (own, reading[1])
