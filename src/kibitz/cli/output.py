"""Prints a command's output and its errors, in colour where the terminal has it."""

import os
import shutil
import sys
import textwrap
from collections.abc import Mapping

from rich.console import Console
from rich.text import Text

from kibitz.messages import Message, MessageError, translate

BROKE_A_RULE = 1
WRONG_USAGE = 2


class CommandError(MessageError):
    """Ends the command with one line on standard error."""

    def __init__(self, message: Message, status: int = WRONG_USAGE) -> None:
        super().__init__(message)
        self.status = status


def color_system() -> str | None:
    """Returns Rich's name for the terminal's colours, or None for plain text."""
    return (
        Console().color_system if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else None
    )


def is_colorful() -> bool:
    return color_system() is not None


def is_unicode() -> bool:
    return sys.stdout.encoding.lower().startswith("utf")


def say(text: Message | str | Text = "", style: str | None = None, wrap: bool = True) -> None:
    """Prints text as it is: nothing in it is taken for markup. A terminal wraps it at words."""
    if isinstance(text, Message):
        text = translate(text)
    if not sys.stdout.isatty():
        print(text, flush=True)
        return
    console = Console(color_system="auto" if is_colorful() else None, highlight=False)
    console.print(text, style=style, markup=False, emoji=False, soft_wrap=not wrap)


def say_commands(commands: Mapping[str, Message]) -> None:
    """Prints a prompt's commands, with their meanings wrapped in a column of their own."""
    indent = max(map(len, commands)) + 4
    width = max(shutil.get_terminal_size().columns, indent + 10)
    for name, meaning in commands.items():
        first, later = f"  {name}".ljust(indent), " " * indent
        say(textwrap.fill(translate(meaning), width, initial_indent=first, subsequent_indent=later))


def complain(message: Message) -> None:
    """Prints an error on standard error."""
    print(f"kibitz: {translate(message)}", file=sys.stderr)
