"""The limits of one search in nodes and time, and the flag by which another thread stops it."""

from math import inf

import cython

if not cython.compiled:
    from time import monotonic

    from kibitz.rules.native import check_signals

_NODES_BETWEEN_TIME_CHECKS = 512 if cython.compiled else 1
_SECONDS_BETWEEN_SIGNALS = 0.1  # Polling takes the GIL, which is slow in a busy program.


class Budget:
    """Counts a search's nodes and time, and sets `spent` when it must end. It starts unlimited."""

    def __init__(self) -> None:
        self.nodes = 0
        self.max_nodes = 2**62
        self.spent = False
        self.interruption: BaseException | None = None
        self._started = self._last_poll = monotonic()
        self._soft_deadline = self._hard_deadline = inf

    def set_time_limits(self, aim: float, most: float) -> None:
        """Sets the seconds from now that the search should take, and that it must not exceed."""
        self._soft_deadline = monotonic() + aim
        self._hard_deadline = monotonic() + most

    def stop(self) -> None:
        self.spent = True

    def elapsed(self) -> float:
        """Returns the seconds since the budget was made."""
        return monotonic() - self._started

    def has_used(self, share: float) -> bool:
        """Returns whether that share of the time up to the soft deadline has gone."""
        return self._soft_deadline < inf and self.elapsed() >= share * (
            self._soft_deadline - self._started
        )

    def count_node(self) -> None:
        """Counts one node, and now and then checks the clock and for Ctrl-C."""
        self.nodes += 1
        if self.nodes >= self.max_nodes:
            self.spent = True
        if not self.nodes & (_NODES_BETWEEN_TIME_CHECKS - 1):
            now = monotonic()
            if now >= self._hard_deadline:
                self.spent = True
            elif now >= self._last_poll + _SECONDS_BETWEEN_SIGNALS:
                self._last_poll = now
                self._poll_signals()

    def _poll_signals(self) -> None:
        """Keeps a Ctrl-C for later, since an exception cannot pass through the compiled search."""
        try:
            check_signals()
        except BaseException as interruption:
            self.interruption = interruption
            self.spent = True
