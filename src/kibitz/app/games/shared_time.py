"""The time by which chess clocks run. Setting the system's time does not affect it."""

import sys
import threading
import time
from collections.abc import Callable

from kibitz.play.events import Milliseconds


def monotonic_time() -> Milliseconds:
    """Returns a monotonic time that counts on while the machine sleeps, so a sleep is an outage."""
    if sys.platform == "linux":
        nanoseconds = time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":
        nanoseconds = time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    else:
        nanoseconds = time.monotonic_ns()
    return nanoseconds // 1_000_000


class SharedTime:
    """Starts at the system's time, and from then on advances by a monotonic source alone.

    The processes of one database agree by following whichever of them is furthest ahead, which
    `ClockMonitor` learns from their heartbeats. So this is not a date, and may be far off.
    """

    def __init__(self, start: Milliseconds, monotonic: Callable[[], Milliseconds]) -> None:
        self._monotonic = monotonic
        self._lock = threading.Lock()
        self.set(start)

    def now(self) -> Milliseconds:
        return self._monotonic() + self._offset

    def set(self, moment: Milliseconds) -> None:
        """Sets the time, even backwards. Only a process that has not used it yet may do so."""
        self._offset = moment - self._monotonic()

    def advance_to(self, moment: Milliseconds) -> None:
        """Moves the time forward to that moment, unless it has passed."""
        with self._lock:
            self._offset = max(self._offset, moment - self._monotonic())
