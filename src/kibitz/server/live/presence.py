"""Tracks which players have a game open on this server.

Between devices, that is written to the database, so that the opponent sees it on any server. In any
other timed game it goes to the clock monitor, which pauses the game once the player is gone.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress

from kibitz.app.errors import StoreError
from kibitz.app.services import Services
from kibitz.play.events import Milliseconds
from kibitz.rules.constants import Color

_RELOAD_GRACE_MS = 2000  # A page that is back within this time counts as never closed.
_HEARTBEAT_MS = 3000

Seat = tuple[str, Color]
"""A game's id, and a side in it."""


class PresenceTracker:
    """Call it only on the event loop's thread."""

    def __init__(self, services: Services, on_servers_changed: Callable[[], None]) -> None:
        """`on_servers_changed` is called when another server starts or stops its heartbeat."""
        self._services, self._on_servers_changed = services, on_servers_changed
        self._open_sockets: Counter[Seat] = Counter()
        self._games_without_pings: list[str] = []
        """The game of each socket that answers no pings, and counts as alive while it is open."""
        self._recorded_present: set[Seat] = set()
        self._closed_at: dict[Seat, Milliseconds] = {}
        # A single thread, so that arrivals and departures are written in their order.
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="presence")
        self._latest_writes: dict[Seat, Future[None]] = {}
        self._live_servers: set[str] = set()
        self._last_heartbeat = 0

    @contextmanager
    def in_friend_game(self, game_id: str, side: Color) -> Iterator[None]:
        """Shows this side as present in a game between devices, during the block."""
        seat = game_id, side
        self._open_sockets[seat] += 1
        self._closed_at.pop(seat, None)
        if seat not in self._recorded_present:
            self._recorded_present.add(seat)
            self._record(seat, here=True)
        try:
            yield
        finally:
            self._open_sockets[seat] -= 1
            if not self._open_sockets[seat]:
                del self._open_sockets[seat]
                self._closed_at[seat] = self._services.games.now()

    @contextmanager
    def in_pausable_game(self, game_id: str, answers_pings: bool) -> Iterator[None]:
        """Has the clock monitor pause the game soon after the block, unless the player is back."""
        clock_monitor = self._services.clock_monitor
        clock_monitor.player_seen(game_id)
        if not answers_pings:
            self._games_without_pings.append(game_id)
        try:
            yield
        finally:
            if not answers_pings:
                self._games_without_pings.remove(game_id)
            clock_monitor.set_player_timeout(game_id, _RELOAD_GRACE_MS)

    async def tick(self) -> None:
        """Reports who is still there and who has left, and writes this server's heartbeat."""
        for game_id in self._games_without_pings:
            self._services.clock_monitor.player_seen(game_id)
        self._record_departures(_RELOAD_GRACE_MS)
        self._repeat_failed_writes()
        now = self._services.games.now()
        if self._recorded_present and now - self._last_heartbeat >= _HEARTBEAT_MS:
            self._last_heartbeat = now
            with suppress(StoreError):  # Requests report it, and the next heartbeat tries again.
                await self._write_heartbeat(now)

    async def close(self) -> None:
        """Records that every page has left, and pauses the games that can be paused."""
        for game_id in self._games_without_pings:
            self._services.clock_monitor.player_seen(game_id)
        self._record_departures(grace=0)
        await asyncio.to_thread(self._writer.shutdown)
        await asyncio.to_thread(self._services.clock_monitor.pause_own_games)

    async def _write_heartbeat(self, now: Milliseconds) -> None:
        before = self._live_servers
        self._live_servers = await asyncio.to_thread(self._services.friends.presence.beat, now)
        if before and before != self._live_servers:
            self._on_servers_changed()

    def _record_departures(self, grace: Milliseconds) -> None:
        now = self._services.games.now()
        for seat, closed_at in list(self._closed_at.items()):
            if now - closed_at >= grace:
                del self._closed_at[seat]
                self._recorded_present.remove(seat)
                self._record(seat, here=False)

    def _record(self, seat: Seat, here: bool) -> None:
        now = self._services.games.now()
        record = self._services.friends.presence.record
        self._latest_writes[seat] = self._writer.submit(record, *seat, here, now)

    def _repeat_failed_writes(self) -> None:
        """Without this, the opponent could claim the game of a player whose arrival was lost."""
        for seat in [seat for seat, write in self._latest_writes.items() if write.done()]:
            try:
                self._latest_writes.pop(seat).result()
            except StoreError:
                self._record(seat, here=seat in self._recorded_present)
