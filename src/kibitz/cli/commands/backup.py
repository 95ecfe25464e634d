"""`kibitz backup` and `kibitz restore`: all the data as one file."""

from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli.files import app_errors_explained
from kibitz.cli.keyboard import confirm, take_any_stop_as_ctrl_c
from kibitz.cli.output import CommandError, say
from kibitz.cli.output_file import Force, OutputFile
from kibitz.rules.errors import printable

File = Annotated[Path, typer.Argument(metavar="FILE", hidden=True)]
Address = Annotated[
    str | None, typer.Option(metavar="URL", help="Such as postgresql://user@host/kibitz.")
]


def backup(file: File, force: Force = False, database: Address = None) -> None:
    """Save all games, players, progress and lessons to a file.

    Kibitz may be running meanwhile. An earlier backup of the same data in FILE is replaced.
    """
    from kibitz.app.backups import Backups

    take_any_stop_as_ctrl_c()
    with app_errors_explained():
        backups = Backups(database)
        backups.require_possible(file)
        output = OutputFile(file, backups.is_earlier_backup, force)
        with output.replacing(private=True) as draft:
            backups.save(draft)
    if not output.standard_stream:
        say(printable(f"The data of {backups.name} is saved in {file}."), wrap=False)


def restore(
    file: File,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    database: Address = None,
) -> None:
    """Put a backup in place of the present data, which is kept.

    FILE is what kibitz backup wrote, a kibitz.db, or a copy of a data folder. Stop Kibitz first.
    """
    from kibitz.app.backups import Backups

    def ask() -> None:
        question = printable(f"Put {file} in place of the data of {backups.name}?")
        if not (yes or confirm(question)):
            raise CommandError("Nothing was restored. To go ahead, answer yes or add --yes.")

    take_any_stop_as_ctrl_c()
    with app_errors_explained():
        backups = Backups(database)
        kept = backups.restore(file, ask)
    say(printable(f"Restored from {file}."), wrap=False)
    for path in kept:
        if path.is_dir():
            say(printable(f"The replaced files are kept, just as they were, in {path}"), wrap=False)
        else:
            say(printable(f"The replaced data is kept as the backup {path}"), wrap=False)
