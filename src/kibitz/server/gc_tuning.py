"""Keeps the garbage collector's pauses short, for every game stands still during one."""

import asyncio
import gc
from itertools import count

_ROUND_SECONDS = 0.1
_ROUNDS_TO_A_FULL_ONE = 6000


async def collect_often() -> None:
    """A busy server frees as much as it makes, so Python would wait until there is much to do."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 1_000_000)
    for number in count(1):
        await asyncio.sleep(_ROUND_SECONDS)
        gc.collect(1 if number % _ROUNDS_TO_A_FULL_ONE else 2)
