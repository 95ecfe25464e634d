"""The built-in engine's options and search tables, behind both `Engine` and the UCI server."""

import random

from kibitz.engine.errors import EngineError
from kibitz.engine.human.styles import Style
from kibitz.engine.iterative_deepening import iterative_deepening
from kibitz.engine.job import Job
from kibitz.engine.level_play import play_in_full, play_like_a_person
from kibitz.engine.levels import LEVELS, Level
from kibitz.engine.limit import seconds_for_move
from kibitz.engine.options import Option, Setting
from kibitz.engine.results import InfoDict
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

    def __init__(self, seed: int | None = None, style: Style | None = None) -> None:
        self._numbers = {option: int(option.default or 0) for option in OPTIONS}
        self._rng = random.Random(seed)
        self._style = style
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
        """Returns the best lines, or the line that a level chooses. None is full strength."""
        if not level:
            return iterative_deepening(self.prepare(), job)
        if level.is_full_engine:
            return [play_in_full(self.prepare(), job, level, self._rng)]
        return [play_like_a_person(job, level, self._style, self._rng)]
