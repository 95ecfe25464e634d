"""Keeps the garbage collector's pauses short, because every game stands still during one."""

import asyncio
import gc
from itertools import count

_INTERVAL_SECONDS = 0.1
_INTERVALS_PER_FULL_COLLECTION = 6000


async def collect_often() -> None:
    """Collects young objects ten times a second, and all objects every ten minutes.

    Python's own trigger counts allocations minus frees. A busy server frees as much as it
    allocates, so collections would be rare and long.
    """
    gc.freeze()
    gc.set_threshold(50_000, 10, 1_000_000)
    for number in count(1):
        await asyncio.sleep(_INTERVAL_SECONDS)
        gc.collect(1 if number % _INTERVALS_PER_FULL_COLLECTION else 2)
