"""Chooses and opens an engine, built in or UCI. Its path never comes from a request."""

import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from kibitz.app.errors import NotAllowedError
from kibitz.coach.evaluator import TOO_SLOW, EngineEvaluator
from kibitz.engine import Engine, EngineError, SimpleEngine
from kibitz.engine.base import BaseEngine
from kibitz.messages import Message
from kibitz.rules.core import COMPILED

BUILT_IN = "builtin"
_TIMEOUT_SECONDS = 120.0  # A program of low priority waits while the machine is busy.

_log = logging.getLogger(__name__)


def chosen_engine() -> str:
    """Returns KIBITZ_ENGINE, or else Stockfish if it is installed, or else the built-in engine."""
    return os.environ.get("KIBITZ_ENGINE") or _find_program("stockfish") or BUILT_IN


def quick_engine() -> str:
    """Returns the built-in engine, which starts at once, unless it would run interpreted."""
    return BUILT_IN if COMPILED else chosen_engine()


def require_fast_enough(choice: str) -> None:
    """Raises NotAllowedError, with the remedy, for the built-in engine when it runs interpreted."""
    if choice == BUILT_IN and not COMPILED:
        raise NotAllowedError(TOO_SLOW)


@contextmanager
def open_evaluator(choice: str, *, in_background: bool = False) -> Iterator[EngineEvaluator]:
    with running_engine(choice, in_background=in_background) as engine:
        yield EngineEvaluator(engine)


@contextmanager
def running_engine(choice: str, *, in_background: bool = False) -> Iterator[BaseEngine]:
    """Turns an engine's failure into NotAllowedError. The cause may name paths, so it is logged."""
    require_fast_enough(choice)
    try:
        with _open_in_background(choice) if in_background else open_engine(choice) as engine:
            if isinstance(engine, Engine):  # A few short searches need little memory.
                engine.configure({"Hash": 4})
            yield engine
    except EngineError as error:
        _log.warning("%s", error)
        raise NotAllowedError(Message("evaluator-failed")) from error


def open_engine(choice: str) -> BaseEngine:
    return (
        Engine() if choice == BUILT_IN else SimpleEngine.popen_uci(_find_program(choice) or choice)
    )


def _open_in_background(choice: str) -> BaseEngine:
    """Starts a process of low priority, which gets only the time that games in play leave."""
    own = [sys.executable, "-P", "-m", "kibitz", "uci"]
    command = own if choice == BUILT_IN else [_find_program(choice) or choice]
    if sys.platform == "win32":
        low = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return SimpleEngine.popen_uci(command, timeout=_TIMEOUT_SECONDS, creationflags=low)
    nice = _find_program(command[0]) and shutil.which("nice")  # Or the error would blame nice.
    return SimpleEngine.popen_uci([nice, *command] if nice else command, timeout=_TIMEOUT_SECONDS)


def _find_program(program: str) -> str | None:
    """Finds a program. Debian puts engines in a folder that is not on every PATH."""
    return shutil.which(program) or shutil.which(program, path="/usr/games")
