"""Group commit: writes that arrive together share one transaction, and so one wait for the disk."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

Item = TypeVar("Item")

# A transaction costs as much as several of its writes, so a busy server gathers them this long.
# A write that arrives after a pause does not wait.
_GATHER_SECONDS = 0.015
_SEPARATE_WRITERS = 8


class WriteBatcher(Generic[Item]):
    """Writes batches on one thread. An item that might hold its batch up gets another thread."""

    def __init__(
        self,
        write_batch: Callable[[Sequence[Item]], Sequence[bool | None]],
        write_separately: Callable[[Item], bool],
    ) -> None:
        """`write_batch` returns a result for each item, or None for `write_separately`."""
        self._write_batch, self._write_separately = write_batch, write_separately
        self._queue: deque[tuple[Item, Future[bool]]] = deque()
        self._batch_writer = ThreadPoolExecutor(1)
        self._separate_writers = ThreadPoolExecutor(_SEPARATE_WRITERS)
        self._next_start = 0.0
        self._is_drain_pending = False

    def submit(self, item: Item) -> Future[bool]:
        """Queues an item without blocking. The future resolves to its result after the commit."""
        future: Future[bool] = Future()
        future.set_running_or_notify_cancel()  # The item is written even if the caller gives up.
        self._queue.append((item, future))
        # A drain clears the flag before it takes its items, so none is left behind.
        if not self._is_drain_pending:
            self._is_drain_pending = True
            self._batch_writer.submit(self._drain_queue)
        return future

    def _drain_queue(self) -> None:
        time.sleep(max(0, self._next_start - time.monotonic()))
        self._next_start = time.monotonic() + _GATHER_SECONDS
        self._is_drain_pending = False
        batch = [self._queue.popleft() for _ in range(len(self._queue))]
        if not batch:
            return
        try:
            results = self._write_batch([item for item, _ in batch])
        except Exception as error:  # Every caller gets it, so that none waits for ever.
            for _, future in batch:
                future.set_exception(error)
            return
        for (item, future), result in zip(batch, results, strict=True):
            if result is not None:
                future.set_result(result)
                continue
            try:
                self._separate_writers.submit(self._write_one, item, future)
            except RuntimeError:  # Python starts no more threads once it is shutting down.
                self._write_one(item, future)

    def _write_one(self, item: Item, future: Future[bool]) -> None:
        try:
            future.set_result(self._write_separately(item))
        except Exception as error:
            future.set_exception(error)
