"""The built-in engine's public class, with the same calls as a UCI engine's."""

from kibitz import __version__
from kibitz.engine.base import BaseEngine
from kibitz.engine.core import LEVEL, OPTIONS, EngineCore
from kibitz.engine.human.styles import Style, valid_style
from kibitz.engine.job import Job
from kibitz.engine.levels import LEVELS, Level
from kibitz.engine.options import Option, Setting
from kibitz.engine.results import InfoDict, PlayResult, play_result
from kibitz.rules.arguments import valid_number

IDENTITY = {"name": f"Kibitz {__version__}", "author": "the Kibitz authors"}


class Engine(BaseEngine):
    """The built-in engine. It searches in the calling thread, while other threads run.

    At a level from 1 to 10, `play` needs no limit, and `seed` makes its choices repeatable.
    Levels 1 to 9 play like people, and `style` gives them a habit, such as "queen-raider".
    Level 0 is full strength, where an empty `Limit()` searches until `stop`.
    `analyse` is at full strength at any level.

    >>> from kibitz.engine import Limit
    >>> board = Board("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
    >>> Engine().play(board, Limit(depth=3)).move
    Move.from_uci('a1a8')
    """

    def __init__(
        self, level: int = 0, *, seed: int | None = None, style: Style | str | None = None
    ) -> None:
        super().__init__()
        self.id = dict(IDENTITY)
        self.options = {option.name: option for option in OPTIONS}
        self._core = EngineCore(seed, None if style is None else valid_style(style))
        self._apply(LEVEL, valid_number(level, 0, len(LEVELS), "A level"))

    def close(self) -> None:
        super().close()
        self._core.forget()

    def _play(self, job: Job) -> PlayResult:
        return play_result(self._search(job, self._core.level)[0])

    def _analyse(self, job: Job) -> list[InfoDict]:
        return self._search(job, None)

    def _search(self, job: Job, level: Level | None) -> list[InfoDict]:
        self._core.start_clock(job, level)
        return self._core.search(job, level)

    def _set(self, option: Option, value: Setting) -> None:
        self._core.set(option, value)

    def _new_game(self) -> None:
        self._core.forget()

    def _ping(self) -> None:
        self._core.prepare()
