"""The thread pools that run searches and other long computations, and the size of each.

Each kind of work has a pool of its own, so none waits behind another kind, and none occupies the
threads that read and store games. Only live games may use every core. The other pools are kept
small instead of being given a low priority: a thread that the system sets aside while it holds the
interpreter's lock would stop the whole server.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool:
    """A fixed number of threads. Work keeps its caller's context, and so its language."""

    def __init__(self, name: str, size: int) -> None:
        self.size = size
        self._executor = ThreadPoolExecutor(size, thread_name_prefix=name)
        self._player_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Queues the work. It may be called from any thread."""
        context = copy_context()
        return self._executor.submit(lambda: context.run(work, *args, **kwargs))

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Queues the work, and waits for its result without occupying a thread."""
        return await asyncio.wrap_future(self.submit(work, *args, **kwargs))

    async def run_for(
        self, player: str, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `run`, but one job at a time for each player, so that nobody can fill the pool."""
        lock = self._player_locks.setdefault(player, asyncio.Lock())
        await lock.acquire()
        job = asyncio.ensure_future(self.run(work, *args, **kwargs))
        # A thread cannot be cancelled, so the lock is held until the work ends, whoever gives up.
        job.add_done_callback(lambda _: lock.release())
        return await asyncio.shield(job)

    def close(self, *, wait: bool) -> None:
        """Drops the work that has not started."""
        self._executor.shutdown(wait=wait, cancel_futures=True)


class WorkerPools:
    """Every pool of a process. A pool starts its threads only when it is first used."""

    def __init__(self, cores: int | None = None) -> None:
        cores = cores or os.cpu_count() or 1
        self.game_requests = WorkerPool("game-requests", 40)
        """Reads of games, and changes other than moves. They mostly wait for the database."""
        self.games = WorkerPool("games", max(2, cores))
        """The computer's moves, and hints. A player's clock may be running."""
        self.move_checks = WorkerPool("move-checks", max(2, cores))
        """The coach's short look at a move, which must not wait behind the computer's searches."""
        self.analysis = WorkerPool("analysis", max(1, cores // 2))
        """Searches for which a page waits: the free board, retries of mistakes, and puzzles."""
        self.lessons = WorkerPool("lessons", 2)
        """Exercises, and the tables that they need. These threads compete with live moves for the
        interpreter's lock, so more of them would slow games and answer a class no sooner."""
        self.reviews = WorkerPool("reviews", max(1, cores - 1))
        """Reviews of whole games. Each thread waits for an engine process of low priority."""
        self.review_queue = WorkerPool("review-queue", 1)
        """The games that were queued for review, for which no page waits."""
        self.fetches = WorkerPool("fetches", 1)
        """Requests to other chess sites, which ask for one at a time."""
        self.imports = WorkerPool("imports", 2)
        """Imports of files. Two bound the memory, yet one player cannot hold up the others."""

    def close(self) -> None:
        """Drops queued work, and waits for the pools whose running work writes to the database."""
        for pool in (self.games, self.move_checks, self.analysis):
            pool.close(wait=False)
        for pool in (
            self.game_requests,
            self.lessons,
            self.reviews,
            self.review_queue,
            self.fetches,
            self.imports,
        ):
            pool.close(wait=True)
