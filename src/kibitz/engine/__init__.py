"""The built-in engine, and a client for any UCI engine. What `__all__` lists is public."""

from typing import TYPE_CHECKING

from kibitz import absent
from kibitz.engine.builtin import Engine
from kibitz.engine.errors import EngineError, EngineTerminatedError
from kibitz.engine.human.model import human_moves
from kibitz.engine.limit import Limit
from kibitz.engine.results import (
    INFO_ALL,
    INFO_BASIC,
    INFO_NONE,
    INFO_PV,
    INFO_SCORE,
    InfoDict,
    PlayResult,
)
from kibitz.engine.uci.client import SimpleEngine
from kibitz.score import Cp, Mate, MateGiven, PovScore, Score

__all__ = [
    "INFO_ALL",
    "INFO_BASIC",
    "INFO_NONE",
    "INFO_PV",
    "INFO_SCORE",
    "Cp",
    "Engine",
    "EngineError",
    "EngineTerminatedError",
    "InfoDict",
    "Limit",
    "Mate",
    "MateGiven",
    "PlayResult",
    "PovScore",
    "Score",
    "SimpleEngine",
    "human_moves",
]

if not TYPE_CHECKING:  # For mypy, it would make every misspelt name a valid one.

    def __getattr__(name):
        raise absent.missing(__name__, name, absent.ENGINE)
