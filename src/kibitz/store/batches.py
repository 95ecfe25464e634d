"""Lets writes that arrive together share one transaction, and so one wait for the disk."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

Item = TypeVar("Item")

# A transaction costs as much as several of its writes, so a busy server gathers them this long.
_GATHER_SECONDS = 0.015


class Batches(Generic[Item]):
    def __init__(self, write: Callable[[Sequence[Item]], Sequence[bool]]) -> None:
        """`write` says of each item whether it was taken."""
        self._write = write
        self._waiting: deque[tuple[Item, Future[bool]]] = deque()
        self._writer = ThreadPoolExecutor(1)
        self._next_start = 0.0

    def submit(self, item: Item) -> Future[bool]:
        outcome: Future[bool] = Future()
        outcome.set_running_or_notify_cancel()  # It is written even if the asker gives up.
        self._waiting.append((item, outcome))
        self._writer.submit(self._write_all)
        return outcome

    def _write_all(self) -> None:
        if self._waiting:
            time.sleep(max(0, self._next_start - time.monotonic()))
            self._next_start = time.monotonic() + _GATHER_SECONDS
            self._write_batch([self._waiting.popleft() for _ in range(len(self._waiting))])

    def _write_batch(self, batch: list[tuple[Item, Future[bool]]]) -> None:
        try:
            taken = self._write([item for item, _ in batch])
        except Exception as error:  # Each submitter gets it, so that none waits for ever.
            for _, outcome in batch:
                outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(batch, taken, strict=True):
                outcome.set_result(result)
