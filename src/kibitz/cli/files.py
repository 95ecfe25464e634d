"""Opens what commands work on: the database's services, input files, and progress bars."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from kibitz.app.errors import BadSetupError, NoSuchGameError, NotYourSeatError, StoreError
from kibitz.cli.output import CommandError
from kibitz.messages import Message, translate
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.app.services import Services


@contextmanager
def open_services(database: str | None = None) -> Iterator["Services"]:
    from kibitz.app.services import Services

    with app_errors_explained(), Services(database=database) as services:
        yield services


@contextmanager
def app_errors_explained() -> Iterator[None]:
    """Turns the app's errors into a CommandError, so that they print as one line."""
    try:
        yield
    except (BadSetupError, NoSuchGameError, NotYourSeatError, StoreError) as error:
        raise CommandError(error.message) from error


@contextmanager
def opened_with_progress(name: str) -> Iterator[IO[bytes]]:
    """Opens a file, or standard input for `-`. A terminal shows how much has been read."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    if name == "-":
        yield sys.stdin.buffer
        return
    path = Path(name)
    with path.open("rb") as file:
        if not (sys.stderr.isatty() and path.is_file()):
            yield file
            return
        # Problems are printed above the bar if they go to the screen too.
        above = sys.stdout.isatty()
        console = Console(stderr=True, soft_wrap=True)
        with Progress(console=console, transient=True, redirect_stdout=above) as progress:
            label = escape(printable(path.name))
            yield progress.wrap_file(file, path.stat().st_size, description=label)


@contextmanager
def progress_bar(label: Message) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the share that is done. Only a terminal shows the bar."""
    from rich.console import Console
    from rich.progress import Progress

    hidden = not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=hidden) as bar:
        task = bar.add_task(translate(label), total=1)
        yield lambda share: bar.update(task, completed=share)
