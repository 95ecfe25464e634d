"""Runs a search in a background thread, and yields each line as it is found."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Self

from kibitz.engine.job import Job
from kibitz.engine.results import InfoDict, PlayResult, play_result


class Analysis:
    """A search in the background. Iterating over it yields an InfoDict for each line found.

    Leaving its `with` block stops the search.
    """

    def __init__(self, job: Job, search: Callable[[], list[InfoDict]]) -> None:
        self._job = job
        self._latest: dict[int, InfoDict] = {}
        self._updates: SimpleQueue[InfoDict | None] = SimpleQueue()
        self._error: Exception | None = None
        job.report = self._publish
        self._thread = threading.Thread(target=self._run, args=[search], daemon=True)
        self._thread.start()

    @property
    def multipv(self) -> list[InfoDict]:
        """The latest lines, best first."""
        return [info for _, info in sorted(self._latest.copy().items())] or [InfoDict()]

    @property
    def info(self) -> InfoDict:
        """The latest best line."""
        return self.multipv[0]

    def stop(self) -> None:
        """Ends the search soon."""
        self._job.budget.stop()

    def wait(self) -> PlayResult:
        """Waits for the search to end, and returns its best move."""
        self._thread.join()
        if self._error:
            raise self._error
        return play_result(self.info)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> InfoDict:
        if (info := self._updates.get()) is not None:
            return info
        self._updates.put(None)
        self.wait()
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._thread.join()

    def _run(self, search: Callable[[], list[InfoDict]]) -> None:
        try:
            self._publish(search())
        except Exception as error:
            self._error = error
        self._updates.put(None)

    def _publish(self, lines: list[InfoDict]) -> None:
        for info in lines:
            self._latest[info.get("multipv", 1)] = info.copy()
            self._updates.put(info.copy())
