"""Tells the watchers of a game that it has changed, here or in another process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.concurrency import run_in_threadpool

from kibitz.app.errors import StoreError
from kibitz.app.games import Games

POLL_SECONDS = 0.25


class Feed:
    """One query serves all watchers. Each has only a flag, so a slow one delays no other."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._versions: dict[str, int] = {}

    @contextmanager
    def watching(self, game_id: str) -> Iterator[asyncio.Event]:
        """A flag that is raised at first, and whenever the game may have changed."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.setdefault(game_id, set()).add(changed)
        try:
            yield changed
        finally:
            self._watchers[game_id].discard(changed)
            if not self._watchers[game_id]:
                del self._watchers[game_id]

    def announce(self, game_id: str) -> None:
        for changed in self._watchers.get(game_id, ()):
            changed.set()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if self._watchers:
                with suppress(StoreError):  # Requests report it; the next poll tries again.
                    await self._poll()

    async def _poll(self) -> None:
        watched = list(self._watchers)
        versions = await run_in_threadpool(self._games.versions, watched)
        for game_id in watched:
            if game_id not in versions or versions[game_id] != self._versions.get(game_id):
                self.announce(game_id)
        self._versions = versions
