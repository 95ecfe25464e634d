"""Creates the parts of the server that work without a request, and starts and stops them."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from kibitz.app.errors import StoreError
from kibitz.app.games.clock_monitor import TICK_SECONDS
from kibitz.app.games.service import Game
from kibitz.app.services import Services, Topic
from kibitz.server.gc_tuning import collect_often
from kibitz.server.live.broadcaster import GameBroadcaster
from kibitz.server.live.clock_ticker import ClockTicker
from kibitz.server.live.computer_player import ComputerPlayer
from kibitz.server.live.presence import PresenceTracker

_RETRY_SECONDS = 1.0

_log = logging.getLogger("uvicorn.error")


class BackgroundTasks:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.broadcaster = GameBroadcaster()
        self.clock_ticker = ClockTicker(services)
        self.computer_player = ComputerPlayer(services)
        self.presence = PresenceTracker(
            services, on_servers_changed=lambda: self.broadcaster.invalidate(Topic.PRESENCE, None)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the tasks during the block, which is the server's lifespan."""
        loop, stop = asyncio.get_running_loop(), threading.Event()
        loop_thread = threading.get_ident()

        def on_change(game: Game) -> None:
            if threading.get_ident() == loop_thread:
                self._on_change(game)
            else:
                loop.call_soon_threadsafe(self._on_change, game)

        def listen_to_other_processes() -> None:
            for topic, game_id in self._services.listen(stop):
                loop.call_soon_threadsafe(self.broadcaster.invalidate, topic, game_id)

        self._services.games.on_change = on_change
        # The time in which no server ran is refunded before the first request is accepted.
        await self.clock_ticker.tick()
        self._services.review_queue.start()
        listener = loop.run_in_executor(None, listen_to_other_processes)
        repeating = _repeat(self.presence.tick), _repeat(self.clock_ticker.tick), collect_often()
        tasks = [loop.create_task(coroutine) for coroutine in repeating]
        yield
        stop.set()
        for task in tasks:
            task.cancel()
        self.computer_player.cancel_all()
        with suppress(StoreError):
            await self.presence.close()
        await listener

    def _on_change(self, game: Game) -> None:
        self.broadcaster.publish(game)
        self.computer_player.play_if_due(game)


async def _repeat(tick: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(TICK_SECONDS)
        try:
            await tick()
        except Exception:  # The task would end in silence, and no flag would fall again.
            _log.exception("%s failed.", tick.__qualname__)
            await asyncio.sleep(_RETRY_SECONDS)
