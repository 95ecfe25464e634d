"""What the server does unasked: it watches the clocks, and plays for the computer."""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress

from starlette.concurrency import run_in_threadpool

from kibitz.app import computer
from kibitz.app.errors import NoSuchGameError, NotNowError, StoreError
from kibitz.app.games import Game
from kibitz.app.home import Home
from kibitz.app.timekeeper import TICK_SECONDS
from kibitz.play.events import Milliseconds
from kibitz.play.referee import Request
from kibitz.server.feed import Feed

_RELOAD = 2000  # A page that is back within this time was never closed.
_RETRY_SECONDS = 1.0

_log = logging.getLogger("uvicorn.error")


class Attendant:
    """All its methods belong to the event loop's thread."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self.feed = Feed(home.games)
        # Threads of its own, so that searches never take those that answer requests.
        self.thinkers = ThreadPoolExecutor(max(2, os.cpu_count() or 1))
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self._pages: Counter[str] = Counter()
        self._closed: dict[str, Milliseconds] = {}

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        await self._keep_time()  # Before any request can meet a clock that ran while nothing did.
        tasks = [asyncio.create_task(work) for work in (self.feed.run(), self._watch_clocks())]
        yield
        for task in [*tasks, *self._thinking.values()]:
            task.cancel()
        self.thinkers.shutdown(wait=False, cancel_futures=True)
        await self._keep_time(patience=0)

    @contextmanager
    def attended(self, game_id: str) -> Iterator[None]:
        """A player has the game open. When the last such page closes, its clock is stopped."""
        self._pages[game_id] += 1
        self._closed.pop(game_id, None)
        try:
            yield
        finally:
            self._pages[game_id] -= 1
            if not self._pages[game_id]:
                del self._pages[game_id]
                self._closed[game_id] = self._home.games.now()

    def changed(self, game: Game) -> None:
        self.feed.announce(game.row.id)
        self.wake_computer(game)

    def wake_computer(self, game: Game) -> None:
        game_id = game.row.id
        if computer.must_act(game.state):
            # What it was thinking about may have been taken back, and the answer would be late.
            if (earlier := self._thinking.get(game_id)) and earlier.get_name() == _name(game):
                return
            task = asyncio.create_task(self._answer(game), name=_name(game))
            self._thinking[game_id] = task
            if earlier:
                earlier.cancel()

    async def _answer(self, game: Game) -> None:
        games, loop = self._home.games, asyncio.get_running_loop()
        try:
            plan = await loop.run_in_executor(
                self.thinkers, lambda: computer.plan(game.state, games.now())
            )
            await asyncio.sleep(plan.wait)
            with suppress(NotNowError, NoSuchGameError):
                after = await self._persist(game, plan.request)
                loop.call_soon(self.changed, after)
        finally:
            if self._thinking.get(game.row.id) is asyncio.current_task():
                del self._thinking[game.row.id]

    async def _persist(self, game: Game, request: Request) -> Game:
        """Nobody is there to ask again, so a locked database or a full disk is waited out."""
        while True:
            try:
                return await run_in_threadpool(computer.carry_out, self._home.games, game, request)
            except StoreError as error:
                _log.warning(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _watch_clocks(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self._keep_time()

    async def _keep_time(self, patience: Milliseconds = _RELOAD) -> None:
        timekeeper, now = self._home.timekeeper, self._home.games.now()
        with suppress(StoreError):  # Requests report it; the next tick tries again.
            for game_id, closed in list(self._closed.items()):
                if now - closed >= patience and game_id in self._closed:
                    del self._closed[game_id]
                    await run_in_threadpool(timekeeper.pause, game_id, closed)
            for game_id in await run_in_threadpool(timekeeper.tick):
                self.feed.announce(game_id)


def _name(game: Game) -> str:
    return f"{game.row.id} at version {game.state.version}"
