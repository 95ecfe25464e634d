"""Reads what the player types or pipes in, and handles the signals that stop a command."""

import codecs
import io
import signal
import sys
from contextlib import suppress
from functools import cache

from kibitz.cli.output import say
from kibitz.messages import Message, translate

QUIT_WORDS = ("quit", "exit", "q")


def is_interactive() -> bool:
    return sys.stdin.isatty()


def read_line(prompt: str) -> str:
    """Reads a line, without a prompt if it is piped. Raises EOFError at the end or at Ctrl-D."""
    _prepare_input()
    if not is_interactive():
        return input().strip()
    try:
        return input(prompt).strip()
    except (KeyboardInterrupt, EOFError):
        say()  # The cursor still stands behind the prompt.
        raise


def confirm(question: Message) -> bool:
    """Asks where the user can see it. Anything but yes is no, and so is the end of the input."""
    screen = sys.stdout if sys.stdout.isatty() else sys.stderr
    text = translate(Message("cli-yes-or-no", question=question))
    print(text, end=" " if is_interactive() else " \n", file=screen, flush=True)
    try:
        return yes_or_no(read_line("")) is True
    except EOFError:
        return False


def yes_or_no(answer: str) -> bool | None:
    """Reads an answer in the player's language or in English. Returns None if it is neither."""
    yes, no = (translate(word).lower() for word in (Message("cli-yes"), Message("cli-no")))
    return {"y": True, "yes": True, "n": False, "no": False, yes: True, no: False}.get(
        answer.lower()
    )


def take_any_stop_as_ctrl_c() -> None:
    """Makes a closed window or a shutdown stop the clocks and close the database, like Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    # Under nohup it is ignored, and stays so. It becomes SIGTERM, which the server handles too.
    elif signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


@cache
def _prepare_input() -> None:
    if is_interactive():
        with suppress(ImportError):
            import readline  # noqa: F401  (It gives `input` line editing, where it exists.)
    elif isinstance(sys.stdin, io.TextIOWrapper) and isinstance(
        sys.stdin.buffer, io.BufferedReader
    ):
        # A file is UTF-8 whatever the console's encoding, unless Windows's tools marked it as wide.
        is_wide = sys.stdin.buffer.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        sys.stdin.reconfigure(encoding="utf-16" if is_wide else "utf-8-sig", errors="replace")
