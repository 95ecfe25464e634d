"""Runs the coach's short searches apart from the threads that serve games."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from kibitz.server.rate_limits import RateLimits

T = TypeVar("T")

_threads = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 2))


async def ponder(limits: RateLimits, player: str, work: Callable[[], T]) -> T:
    """However many ask at once, half of the cores are left for the games."""
    limits.searches.spend(player)
    return await asyncio.wrap_future(_threads.submit(work))
