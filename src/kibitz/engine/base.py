"""The calls that the built-in engine and other engines have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Self, overload

from kibitz.board import Board
from kibitz.engine.deepening import Job
from kibitz.engine.errors import EngineTerminatedError
from kibitz.engine.limit import Limit, check_limit
from kibitz.engine.options import Option, Setting, find_option
from kibitz.engine.results import InfoDict, PlayResult
from kibitz.engine.searcher import valid_board
from kibitz.rules.arguments import valid_number
from kibitz.rules.constants import MAX_MOVES
from kibitz.rules.move import Move


class BaseEngine(ABC):
    """Any engine. Calls from several threads take turns, except `stop`, `quit` and `close`.

    `id` holds its `name` and `author`, and `options` what `configure` accepts.
    """

    def __init__(self) -> None:
        self.id: dict[str, str] = {}
        self.options: dict[str, Option] = {}
        self._turn = threading.Lock()
        self._closed = False
        self._game: object = None
        self._job: Job | None = None

    def play(
        self,
        board: Board,
        limit: Limit,
        *,
        game: object = None,
        root_moves: Iterable[Move] | None = None,
    ) -> PlayResult:
        """Chooses a move, among `root_moves` if they are given. The board is not changed.

        When `game` differs from the last call's, the engine forgets what it has learned.
        """
        job = _make_job(board, limit, root_moves, 1)
        with self._working(job, game):
            return self._play(job)

    @overload
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: None = None,
        game: object = None,
        root_moves: Iterable[Move] | None = None,
    ) -> InfoDict: ...
    @overload
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int,
        game: object = None,
        root_moves: Iterable[Move] | None = None,
    ) -> list[InfoDict]: ...
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int | None = None,
        game: object = None,
        root_moves: Iterable[Move] | None = None,
    ) -> InfoDict | list[InfoDict]:
        """The best line and its score, or with `multipv` a list of up to so many, best first."""
        wanted = 1 if multipv is None else valid_number(multipv, 1, MAX_MOVES, "multipv")
        job = _make_job(board, limit, root_moves, wanted)
        with self._working(job, game):
            lines = self._analyse(job)
        return lines[0] if multipv is None else lines

    def configure(self, options: Mapping[str, Setting]) -> None:
        """Sets options by name. After an EngineError for a bad name or value, none is set."""
        named = [(find_option(self.options.values(), name), options[name]) for name in options]
        settings = [(option, option.parse(value)) for option, value in named]
        with self._working(None, self._game):
            for option, value in settings:
                self._set(option, value)

    def stop(self) -> None:
        """Makes the search that is running, if any, return what it has found so far."""
        if job := self._job:
            job.budget.stop()

    def close(self) -> None:
        """Ends the engine for good. A running call, and any later, raises EngineTerminatedError."""
        self._closed = True
        self.stop()

    def quit(self) -> None:
        """The same as `close`."""
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def _working(self, job: Job | None, game: object) -> Iterator[None]:
        with self._turn:
            # Set before the check, so that a `close` at any moment is either seen or stops it.
            self._job = job
            try:
                self._require_open()
                if game != self._game:
                    self._new_game()
                    self._game = game
                yield
                self._require_open()
            finally:
                self._job = None

    def _require_open(self) -> None:
        if self._closed:
            raise EngineTerminatedError("The engine has been closed.")

    @abstractmethod
    def _play(self, job: Job) -> PlayResult: ...

    @abstractmethod
    def _analyse(self, job: Job) -> list[InfoDict]: ...

    @abstractmethod
    def _set(self, option: Option, value: Setting) -> None: ...

    @abstractmethod
    def _new_game(self) -> None: ...


def _make_job(board: Board, limit: Limit, root_moves: Iterable[Move] | None, lines: int) -> Job:
    valid_board(board)
    check_limit(limit)
    board = board.copy()
    if root_moves is None:
        return Job(board, limit, list(board.legal_moves), lines)
    moves = [board.find_move(*_squares(move)) for move in root_moves]
    if not moves and board.legal_moves:
        raise ValueError("root_moves names no move.")
    return Job(board, limit, list(dict.fromkeys(moves)), lines)


def _squares(move: Move) -> tuple[int, int, int | None]:
    if not isinstance(move, Move):
        raise TypeError(f"A Move is needed, not {type(move).__name__}.")
    return move.from_square, move.to_square, move.promotion
