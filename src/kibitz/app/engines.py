"""Opens the engine that reviews games or plays one. Its path never comes from a request."""

import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from kibitz.app.errors import NotAllowedError
from kibitz.coach.review.analyst import TOO_SLOW, Analyst
from kibitz.engine import Engine, EngineError, SimpleEngine
from kibitz.engine.base import BaseEngine
from kibitz.rules.core import COMPILED

BUILT_IN = "builtin"
_PATIENCE_SECONDS = 120.0  # A program of low priority waits while the machine is busy.
_FAILED = (
    "The engine did not finish its work, so nothing was judged. Try again. "
    "If it keeps failing, the owner can read why where Kibitz was started."
)

_log = logging.getLogger(__name__)


def chosen_engine() -> str:
    """KIBITZ_ENGINE, or else Stockfish if it is installed."""
    return os.environ.get("KIBITZ_ENGINE") or _installed("stockfish") or BUILT_IN


def nearest_engine() -> str:
    """The built-in engine, which needs no process started, unless it runs interpreted."""
    return BUILT_IN if COMPILED else chosen_engine()


def require_fast_enough(choice: str) -> None:
    """Raises NotNowError, with the remedy, for the built-in engine when it runs interpreted."""
    if choice == BUILT_IN and not COMPILED:
        raise NotAllowedError(TOO_SLOW)


@contextmanager
def open_analyst(choice: str, *, in_background: bool = False) -> Iterator[Analyst]:
    """An engine's failure raises NotNowError. Its cause, which may name paths, is only logged."""
    require_fast_enough(choice)
    try:
        with _open_in_background(choice) if in_background else open_engine(choice) as engine:
            if isinstance(engine, Engine):  # A few short searches need little memory.
                engine.configure({"Hash": 4})
            yield Analyst(engine)
    except EngineError as error:
        _log.warning("%s", error)
        raise NotAllowedError(_FAILED) from error


def open_engine(choice: str) -> BaseEngine:
    return Engine() if choice == BUILT_IN else SimpleEngine.popen_uci(_installed(choice) or choice)


def _open_in_background(choice: str) -> BaseEngine:
    """In a process of low priority, so that it takes only the time that games in play leave."""
    own = [sys.executable, "-P", "-m", "kibitz", "uci"]
    command = own if choice == BUILT_IN else [_installed(choice) or choice]
    if sys.platform == "win32":
        low = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return SimpleEngine.popen_uci(command, timeout=_PATIENCE_SECONDS, creationflags=low)
    nice = _installed(command[0]) and shutil.which("nice")  # Or the error would blame nice.
    return SimpleEngine.popen_uci([nice, *command] if nice else command, timeout=_PATIENCE_SECONDS)


def _installed(program: str) -> str | None:
    """Debian puts engines in a folder that is not on every PATH."""
    return shutil.which(program) or shutil.which(program, path="/usr/games")
