"""Lets writes that arrive together share one transaction, and so one wait for the disk."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Batches(Generic[Item]):
    def __init__(self, write: Callable[[Sequence[Item]], Sequence[bool]]) -> None:
        """`write` says of each item whether it was taken."""
        self._write = write
        self._waiting: deque[tuple[Item, Future[bool]]] = deque()
        self._turn = threading.Lock()

    def submit(self, item: Item) -> bool:
        """Returns once the item's batch has been written, by this thread or another."""
        outcome: Future[bool] = Future()
        self._waiting.append((item, outcome))
        with self._turn:
            if not outcome.done():
                self._write_all()
        return outcome.result()

    def _write_all(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            taken = self._write([item for item, _ in batch])
        except BaseException as error:  # Each submitter raises it, so that none waits for ever.
            for _, outcome in batch:
                outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(batch, taken, strict=True):
                outcome.set_result(result)
