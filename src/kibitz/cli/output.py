"""How commands speak, and how they fail."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from kibitz.app.errors import BadSetupError, NoSuchGameError, NotYourSeatError, StoreError

if TYPE_CHECKING:
    from kibitz.app.home import Home

BROKE_A_RULE = 1
WRONG_USAGE = 2


class CommandError(Exception):
    """Ends the command with one line on standard error."""

    def __init__(self, message: str, status: int = WRONG_USAGE) -> None:
        super().__init__(message)
        self.status = status


def is_colorful() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def say(text: str | Text = "", style: str | None = None) -> None:
    """Prints text as it is: nothing in it is taken for markup."""
    if is_colorful():
        Console(markup=False, highlight=False, emoji=False).print(text, style=style)
    else:
        print(text, flush=True)


def complain(message: str) -> None:
    print(f"kibitz: {message}", file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}. Name another file.") from error


@contextmanager
def opened_home() -> Iterator["Home"]:
    from kibitz.app.home import Home

    try:
        with Home() as home:
            yield home
    except (BadSetupError, NoSuchGameError, NotYourSeatError, StoreError) as error:
        raise CommandError(str(error)) from error
