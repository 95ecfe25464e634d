"""The calls that the built-in engine and other engines have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Self, TypedDict, Unpack, overload

from kibitz.board import Board
from kibitz.engine.analysis import Analysis
from kibitz.engine.errors import EngineTerminatedError
from kibitz.engine.iterative_deepening import terminal_info
from kibitz.engine.job import Job, make_job
from kibitz.engine.limit import Limit
from kibitz.engine.options import Option, Setting, find_option
from kibitz.engine.results import Info, InfoDict, PlayResult, play_result
from kibitz.messages import Message
from kibitz.rules.move import Move


class SearchOptions(TypedDict, total=False):
    """The keywords that every search takes. `BaseEngine.play` says what they mean."""

    game: object
    root_moves: Iterable[Move] | None
    options: Mapping[str, Setting]
    info: Info


class BaseEngine(ABC):
    """The base of every engine. Its calls run one at a time, except for `stop` and `close`.

    `id` holds its `name` and `author`, and `options` what `configure` accepts.
    """

    def __init__(self) -> None:
        self.id: dict[str, str] = {}
        self.options: dict[str, Option] = {}
        self._settings: dict[Option, Setting] = {}
        self._lock = threading.Lock()
        self._closed_reason: Message | None = None
        self._game: object = None
        self._job: Job | None = None
        self._analysis: Analysis | None = None

    def play(self, board: Board, limit: Limit, **kwargs: Unpack[SearchOptions]) -> PlayResult:
        """Chooses a move, among `root_moves` if they are given. The board is not changed.

        When `game` differs from the last call's, the engine forgets what it has learned.
        `options` are configured for this call alone. `info` is ignored: every field is given.
        """
        job = self._new_job(board, limit, None, kwargs)
        with self._searching(job, kwargs):
            return self._play(job) if job.moves else play_result(terminal_info(job))

    @overload
    def analyse(
        self, board: Board, limit: Limit, *, multipv: None = None, **kwargs: Unpack[SearchOptions]
    ) -> InfoDict: ...
    @overload
    def analyse(
        self, board: Board, limit: Limit, *, multipv: int, **kwargs: Unpack[SearchOptions]
    ) -> list[InfoDict]: ...
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int | None = None,
        **kwargs: Unpack[SearchOptions],
    ) -> InfoDict | list[InfoDict]:
        """Returns the best line and its score.

        With `multipv`, it returns a list of up to that number of lines, best first.
        """
        lines = self._lines(self._new_job(board, limit, multipv, kwargs), kwargs)
        return lines[0] if multipv is None else lines

    def analysis(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        multipv: int | None = None,
        **kwargs: Unpack[SearchOptions],
    ) -> Analysis:
        """Runs `analyse` in the background, until its limit, its `stop` or the next call."""
        job = self._new_job(board, Limit() if limit is None else limit, multipv, kwargs)
        analysis = self._analysis = Analysis(job, lambda: self._lines(job, kwargs))
        return analysis

    def configure(self, options: Mapping[str, Setting]) -> None:
        """Sets options by name. After an EngineError for a bad name or value, none is set."""
        settings = self._parse(options)
        self._end_analysis()
        with self._exclusive():
            for option, value in settings.items():
                self._apply(option, value)

    def ping(self) -> None:
        """Raises an EngineError unless the engine answers."""
        self._end_analysis()
        with self._exclusive():
            self._ping()

    def stop(self) -> None:
        """Makes the search that is running, if any, return what it has found so far."""
        if job := self._job:
            job.budget.stop()

    def close(self) -> None:
        """Ends the engine for good. A running call, and any later, raises EngineTerminatedError."""
        self._closed_reason = self._closed_reason or Message("engine-closed")
        self.stop()

    def quit(self) -> None:
        """Does the same as `close`."""
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _new_job(
        self, board: Board, limit: Limit, multipv: int | None, kwargs: SearchOptions
    ) -> Job:
        if unknown := kwargs.keys() - SearchOptions.__optional_keys__:
            known = ", ".join(sorted(SearchOptions.__optional_keys__))
            raise TypeError(f"A search takes no keyword {min(unknown)!r}, but takes {known}.")
        job = make_job(board, limit, kwargs.get("root_moves"), multipv)
        self._end_analysis()
        return job

    def _end_analysis(self) -> None:
        if analysis := self._analysis:
            self._analysis = None
            analysis.stop()

    def _lines(self, job: Job, kwargs: SearchOptions) -> list[InfoDict]:
        with self._searching(job, kwargs):
            return self._analyse(job) if job.moves else [terminal_info(job)]

    @contextmanager
    def _searching(self, job: Job, kwargs: SearchOptions) -> Iterator[None]:
        """Holds the engine for one search, and applies that call's options until it ends."""
        settings = self._parse(kwargs.get("options", {}))
        with self._exclusive(job):
            if kwargs.get("game") != self._game:
                self._new_game()
                self._game = kwargs.get("game")
            before = {option: self._settings.get(option, option.default) for option in settings}
            try:
                for option, value in settings.items():
                    self._apply(option, value)
                yield
            finally:
                for option, value in before.items():
                    if not self._closed_reason and value is not None:
                        self._apply(option, value)

    @contextmanager
    def _exclusive(self, job: Job | None = None) -> Iterator[None]:
        with self._lock:
            # Set before the check, so that a `close` at any moment is either seen or stops it.
            self._job = job
            try:
                self._require_open()
                yield
                self._require_open()
            finally:
                self._job = None

    def _require_open(self) -> None:
        if self._closed_reason:
            raise EngineTerminatedError(self._closed_reason)

    def _parse(self, options: Mapping[str, Setting]) -> dict[Option, Setting]:
        if not isinstance(options, Mapping):
            raise TypeError(f"Options are a dict of names and values, not {options!r}.")
        named = {self._configurable(name): value for name, value in options.items()}
        return {option: option.parse(value) for option, value in named.items()}

    def _configurable(self, name: str) -> Option:
        return find_option(self.options.values(), name)

    def _apply(self, option: Option, value: Setting) -> None:
        self._set(option, value)
        self._settings[option] = value

    @abstractmethod
    def _play(self, job: Job) -> PlayResult: ...

    @abstractmethod
    def _analyse(self, job: Job) -> list[InfoDict]: ...

    @abstractmethod
    def _set(self, option: Option, value: Setting) -> None: ...

    @abstractmethod
    def _new_game(self) -> None: ...

    @abstractmethod
    def _ping(self) -> None: ...
