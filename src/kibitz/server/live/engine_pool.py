"""The threads in which engines think, apart from those that answer requests."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

Result = TypeVar("Result")


class EnginePool:
    """A player gets one search at a time, so that nobody can take them all."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max(2, os.cpu_count() or 1))
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, player: str, work: Callable[[], Result]) -> Result:
        turn = self._turns.setdefault(player, asyncio.Lock())
        await turn.acquire()
        search = asyncio.get_running_loop().run_in_executor(self._threads, work)
        # A search runs on when its asker gives up, and keeps the player's turn until it ends.
        search.add_done_callback(lambda _: turn.release())
        return await asyncio.shield(search)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
