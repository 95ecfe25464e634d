"""What the server does unasked: it spreads news, watches the clocks and plays for the computer."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.concurrency import run_in_threadpool

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games import computer
from kibitz.app.games.clock_monitor import TICK_SECONDS
from kibitz.app.games.service import Game
from kibitz.app.services import Services, Topic
from kibitz.play.requests import Request
from kibitz.server.gc_tuning import collect_often
from kibitz.server.games.presenters import GamePresenter
from kibitz.server.live.feed import Feed
from kibitz.server.live.presence import PresenceTracker

_RETRY_SECONDS = 1.0
_EXCUSE_SECONDS = 0.5

_log = logging.getLogger("uvicorn.error")


class BackgroundTasks:
    """All its methods belong to the event loop's thread."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.feed = Feed()
        self.attendance = PresenceTracker(services, lambda: self.feed.signal(Topic.PRESENCE, None))
        self._encoder = GamePresenter(services.games.reading_time)
        self._ticked = asyncio.Event()
        self._thinking: dict[str, tuple[int, asyncio.Task[None]]] = {}

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def on_change(game: Game) -> None:
            loop.call_soon_threadsafe(self._spread, game)

        def relay() -> None:
            for signal in self._services.listen(stop):
                loop.call_soon_threadsafe(self.feed.signal, *signal)

        self._services.games.on_change = on_change
        await self._keep_time()  # Before any request can meet a clock that ran while nothing did.
        relaying = loop.run_in_executor(None, relay)
        chores = [loop.create_task(chore) for chore in (self._tick(), collect_often())]
        yield
        stop.set()
        for task in [*chores, *(task for _, task in self._thinking.values())]:
            task.cancel()
        with suppress(StoreError):
            await self.attendance.close()
        await relaying

    async def outage_excused(self) -> None:
        """After an outage, waits for the timekeepers, so that a game is read as they leave it.

        It gives up soon, because games can still be shown while nothing can be written.
        """
        games = self._services.games
        for _ in range(2):  # The first tick to end may have begun before the outage.
            if games.is_watched(games.now()):
                return
            self._ticked.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ticked.wait(), _EXCUSE_SECONDS)

    async def encode(self, game: Game, player: str) -> bytes:
        return (await self._encoder.present(game, player)).model_dump_json().encode()

    def wake_computer(self, game: Game) -> None:
        if not computer.must_act(game.state):
            return
        version, earlier = self._thinking.get(game.row.id, (-1, None))
        if version < game.state.version:
            self._thinking[game.row.id] = game.state.version, asyncio.create_task(self._play(game))
            if earlier:  # What it was thinking about is gone, perhaps taken back.
                earlier.cancel()

    def _spread(self, game: Game) -> None:
        self.feed.publish(game)
        self.wake_computer(game)

    async def _play(self, game: Game) -> None:
        player = next(filter(None, game.row.players.values()))
        now = self._services.games.reading_time
        try:
            plan = await self._services.workers.games.run_for(
                player, lambda: computer.plan(game.state, now())
            )
            await asyncio.sleep(plan.wait)
            with suppress(NotAllowedError):
                await self._persist(game, plan.request)
        finally:
            if self._thinking.get(game.row.id, (-1,))[0] == game.state.version:
                del self._thinking[game.row.id]

    async def _persist(self, game: Game, request: Request) -> Game:
        """Nobody is there to ask again, so a locked database or a full disk is waited out."""
        while True:
            try:
                return await run_in_threadpool(
                    computer.carry_out, self._services.games, game, request
                )
            except StoreError as error:
                _log.warning(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await self._keep_time()
            except Exception:  # The task would end in silence, and no flag would fall again.
                _log.exception("Watching the clocks failed.")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _keep_time(self) -> None:
        with suppress(StoreError):  # Requests report it; the next tick tries again.
            await self.attendance.review()
            await asyncio.to_thread(self._watch_clocks)
        self._ticked.set()

    def _watch_clocks(self) -> None:
        self._services.clock_monitor.tick()
        self._services.friends_clock_monitor.tick()
