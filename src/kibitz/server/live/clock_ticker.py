"""Ticks the server's clock monitors, and lets requests wait for a tick after an outage."""

import asyncio
from contextlib import suppress

from kibitz.app.errors import StoreError
from kibitz.app.services import Services

_MAX_WAIT_SECONDS = 0.5


class ClockTicker:
    """Call it only on the event loop's thread."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._ticked = asyncio.Event()

    async def tick(self) -> None:
        with suppress(StoreError):  # Requests report it, and the next tick tries again.
            await asyncio.to_thread(self._tick_monitors)
        self._ticked.set()

    async def wait_for_outage_refund(self) -> None:
        """Returns at once, except after an outage: then it waits until the clocks are put right.

        It gives up soon, because games can still be shown while nothing can be written.
        """
        games = self._services.games
        for _ in range(2):  # The first tick to end may have begun before the outage.
            if games.are_outages_refunded(games.now()):
                return
            self._ticked.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ticked.wait(), _MAX_WAIT_SECONDS)

    def _tick_monitors(self) -> None:
        self._services.clock_monitor.tick()
        self._services.friends_clock_monitor.tick()
