"""The built-in engine's options and search tables, behind both `Engine` and the UCI server."""

import random
from dataclasses import replace

from kibitz.engine.errors import EngineError
from kibitz.engine.iterative_deepening import iterative_deepening
from kibitz.engine.job import Job
from kibitz.engine.levels import LEVELS, Level, adapt_to_position
from kibitz.engine.limit import seconds_for_move
from kibitz.engine.losing_play import moves_that_lose
from kibitz.engine.options import Option, Setting
from kibitz.engine.results import InfoDict
from kibitz.engine.search.handicap import Handicap
from kibitz.engine.search.searcher import Searcher
from kibitz.engine.search.transposition import MAX_MEGABYTES
from kibitz.messages import Message

HASH = Option("Hash", "spin", 16, 1, MAX_MEGABYTES)  # In megabytes.
CLEAR_HASH = Option("Clear Hash", "button")
LEVEL = Option("Level", "spin", 0, 0, len(LEVELS))
MOVE_OVERHEAD = Option("Move Overhead", "spin", 20, 0, 5000)  # In milliseconds.
THREADS = Option("Threads", "spin", 1, 1, 1)  # Many programs set it without asking.
OPTIONS = (HASH, CLEAR_HASH, LEVEL, MOVE_OVERHEAD, THREADS)


class EngineCore:
    """Runs one search at a time. It allocates its tables when it first needs them."""

    def __init__(self, seed: int | None = None) -> None:
        self._numbers = {option: int(option.default or 0) for option in OPTIONS}
        self._rng = random.Random(seed)
        self._searcher: Searcher | None = None

    @property
    def level(self) -> Level | None:
        """The level that is set, or None at full strength."""
        return LEVELS[self._numbers[LEVEL] - 1] if self._numbers[LEVEL] else None

    def set(self, option: Option, value: Setting) -> None:
        self._numbers[option] = int(option.parse(value) or 0)
        if option in (HASH, CLEAR_HASH):
            self.forget()

    def forget(self) -> None:
        """Drops the tables, and with them all that earlier searches learned."""
        self._searcher = None

    def prepare(self) -> Searcher:
        """Returns the searcher, allocating its tables if need be, or raises EngineError."""
        if not self._searcher:
            try:
                self._searcher = Searcher(self._numbers[HASH])
            except (MemoryError, OSError):
                message = Message("engine-no-memory", megabytes=self._numbers[HASH])
                raise EngineError(message) from None
        return self._searcher

    def start_clock(self, job: Job, level: Level | None) -> None:
        """Starts the search's time limits. After pondering, this is called while it runs."""
        overhead = self._numbers[MOVE_OVERHEAD] / 1000
        aim, most = seconds_for_move(job.limit, job.board.turn, overhead)
        if level:
            aim, most = min(aim, level.seconds), min(most, level.seconds)
        job.budget.set_time_limits(aim, most)

    def search(self, job: Job, level: Level | None) -> list[InfoDict]:
        """Returns the best lines, within the level's limits and handicap. None is full strength."""
        handicap = Handicap()
        if level:
            level = adapt_to_position(level, job.board)
            handicap = Handicap(level.miss_odds, level.eval_noise, self._rng.getrandbits(31))
            depth = _least(job.limit.depth, level.depth)
            nodes = _least(job.limit.nodes, level.nodes)
            job = replace(job, limit=replace(job.limit, depth=depth, nodes=nodes))
        if job.limit.nodes is not None:
            job.budget.max_nodes = job.limit.nodes
        # A handicapped search gets small tables of its own, so that its errors do not outlast it.
        searcher = Searcher(1) if handicap.miss_odds or handicap.eval_noise else self.prepare()
        searcher.begin(job.board, job.budget, handicap, job.limit.mate is not None)
        if level and level.loses_on_purpose:
            job = replace(job, moves=moves_that_lose(job.board, job.moves, self._rng))
        if handicap.miss_odds and not job.board.is_check():
            job = replace(job, moves=list(filter(searcher.notices, job.moves)) or job.moves)
        return iterative_deepening(searcher, job)


def _least(asked: int | None, cap: int) -> int:
    return cap if asked is None else min(asked, cap)
