"""The two chess clocks of a game, with increment and lag compensation. Callers pass the time in."""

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

TimePerSide = tuple[Milliseconds, Milliseconds]
"""It is indexed by colour, so Black's time comes first."""

# The clocks start once both sides have moved.
_UNTIMED_PLIES = 2
# The page reports its own thinking time, so these also limit what a dishonest one can gain.
_MAX_LAG_QUOTA = 500
_LAG_QUOTA_PER_MOVE = 100


@dataclass(frozen=True)
class Clocks:
    increment: Milliseconds
    readings: tuple[TimePerSide, ...]
    """The time left at the start and after each move. A takeback returns to an earlier reading."""
    left: TimePerSide
    """The time left at `running_since`, or now if the clocks are stopped."""
    running_since: Milliseconds | None = None
    """When the clock of the side to move was started. It is None while both are stopped."""
    lag_quota: TimePerSide | None = None
    """How much network delay each side can still be refunded, in a game between devices."""

    @staticmethod
    def start(settings: GameSettings) -> "Clocks | None":
        """Returns None for an untimed game."""
        if settings.white_time is None or settings.black_time is None:
            return None
        first = settings.black_time, settings.white_time
        quota = (_MAX_LAG_QUOTA, _MAX_LAG_QUOTA) if settings.policy.between_devices else None
        return Clocks(settings.increment, (first,), first, lag_quota=quota)

    def read(self, turn: Color, now: Milliseconds) -> TimePerSide:
        """Returns the time left at `now`. A moment before the clock started adds no time."""
        elapsed = 0 if self.running_since is None else max(0, now - self.running_since)
        return _add(self.left, turn, -elapsed)

    def deadline(self, turn: Color) -> Milliseconds | None:
        """Returns when the flag falls, which is late enough for a move made in time to arrive."""
        if self.running_since is None:
            return None
        grace = self.lag_quota[turn] if self.lag_quota else 0
        return self.running_since + self.left[turn] + grace

    def lag_refund(
        self, turn: Color, now: Milliseconds, think_time: Milliseconds | None
    ) -> Milliseconds:
        """Returns the time by which a move that arrives now was late, up to the mover's quota."""
        if self.lag_quota is None or self.running_since is None or think_time is None:
            return 0
        return max(0, min(now - self.running_since - think_time, self.lag_quota[turn]))

    def after(self, event: Event, turn: Color) -> "Clocks":
        """Returns the clocks after the event. `turn` is the side that was to move before it."""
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
    def _have_started(self) -> bool:
        return len(self.readings) > _UNTIMED_PLIES

    def _press(self, turn: Color, now: Milliseconds, refund: Milliseconds) -> "Clocks":
        increment = self.increment if self._have_started else 0
        left = _add(self.read(turn, now - refund), turn, increment)
        quota = self.lag_quota
        if quota:
            gain = min(_LAG_QUOTA_PER_MOVE - refund, _MAX_LAG_QUOTA - quota[turn])
            quota = _add(quota, turn, gain)
        readings = (*self.readings, left)
        running_since = now if len(readings) > _UNTIMED_PLIES else None
        return Clocks(self.increment, readings, left, running_since, quota)

    def _stop(self, turn: Color, now: Milliseconds) -> "Clocks":
        return replace(self, left=self.read(turn, now), running_since=None)

    def _run(self, now: Milliseconds) -> "Clocks":
        return replace(self, running_since=now if self._have_started else None)


def _add(times: TimePerSide, side: Color, amount: Milliseconds) -> TimePerSide:
    """Adds to one side's time, which never goes below zero."""
    own = max(0, times[side] + amount)
    return (times[0], own) if side else (own, times[1])
