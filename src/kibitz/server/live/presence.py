"""Who has a game open here. A friend is told, and any other game pauses when its page is gone."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from starlette.concurrency import run_in_threadpool

from kibitz.app.services import Services
from kibitz.play.events import Milliseconds
from kibitz.rules.constants import Color

RELOAD = 2000  # A page that is back within this time was never closed.
_BEAT = 3000

Seat = tuple[str, Color]


class PresenceTracker:
    """All its methods belong to the event loop's thread."""

    def __init__(self, services: Services, on_other_servers: Callable[[], None]) -> None:
        self._services, self._on_other_servers = services, on_other_servers
        self._pages: Counter[Seat] = Counter()
        self._without_pings: list[str] = []
        """The game of each socket that answers no pings, and counts as alive while it is open."""
        self._shared: set[Seat] = set()
        self._closed: dict[Seat, Milliseconds] = {}
        self._scribe = ThreadPoolExecutor(1)  # One, so that comings and goings keep their order.
        self._servers: set[str] = set()
        self._beaten = 0

    @contextmanager
    def with_friend(self, game_id: str, side: Color) -> Iterator[None]:
        seat = game_id, side
        self._pages[seat] += 1
        self._closed.pop(seat, None)
        if seat not in self._shared:
            self._shared.add(seat)
            self._record(seat, True)
        try:
            yield
        finally:
            self._pages[seat] -= 1
            if not self._pages[seat]:
                del self._pages[seat]
                self._closed[seat] = self._services.games.now()

    @contextmanager
    def alone(self, game_id: str, answers_pings: bool) -> Iterator[None]:
        """For a timed game at one screen or against the computer."""
        clock_monitor = self._services.clock_monitor
        clock_monitor.hear(game_id)
        if not answers_pings:
            self._without_pings.append(game_id)
        try:
            yield
        finally:
            if not answers_pings:
                self._without_pings.remove(game_id)
            clock_monitor.expect_within(game_id, RELOAD)

    async def review(self, patience: Milliseconds = RELOAD) -> None:
        now = self._services.games.now()
        for game_id in self._without_pings:
            self._services.clock_monitor.hear(game_id)
        for seat, closed in list(self._closed.items()):
            if now - closed >= patience:
                del self._closed[seat]
                self._shared.remove(seat)
                self._record(seat, False)
        if self._shared and now - self._beaten >= _BEAT:
            self._beaten = now
            before = self._servers
            self._servers = await run_in_threadpool(self._services.friends.presence.beat, now)
            if before != self._servers and before:
                self._on_other_servers()

    async def close(self) -> None:
        await self.review(patience=0)
        await asyncio.to_thread(self._scribe.shutdown)
        await asyncio.to_thread(self._services.clock_monitor.pause_attended)

    def _record(self, seat: Seat, here: bool) -> None:
        self._scribe.submit(
            self._services.friends.presence.record, *seat, here, self._services.games.now()
        )
