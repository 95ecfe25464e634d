"""`kibitz backup` saves all the data as one file, and `kibitz restore` puts it back."""

from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli import usage
from kibitz.cli.commands.serve import Database
from kibitz.cli.files import app_errors_explained
from kibitz.cli.keyboard import confirm, take_any_stop_as_ctrl_c
from kibitz.cli.output import CommandError, say
from kibitz.cli.output_file import Force, OutputFile
from kibitz.messages import Message, translate
from kibitz.rules.errors import printable

File = Annotated[Path, typer.Argument(metavar=usage.FILE, hidden=True)]


def backup(file: File, force: Force = False, database: Database = None) -> None:
    from kibitz.app.backups import Backups

    take_any_stop_as_ctrl_c()
    with app_errors_explained():
        backups = Backups(database)
        backups.require_possible(file)
        output = OutputFile(file, backups.is_earlier_backup, force)
        with output.replacing(private=True) as draft:
            backups.save(draft)
    if not output.standard_stream:
        say(Message("backup-saved", data=printable(backups.name), file=_shown(file)), wrap=False)


def restore(
    file: File,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help=translate(Message("restore-help-yes")))
    ] = False,
    database: Database = None,
) -> None:
    from kibitz.app.backups import Backups

    def ask() -> None:
        question = Message("restore-ask", file=_shown(file), data=printable(backups.name))
        if not (yes or confirm(question)):
            raise CommandError(Message("restore-declined"))

    take_any_stop_as_ctrl_c()
    with app_errors_explained():
        backups = Backups(database)
        kept = backups.restore(file, ask)
    say(Message("restore-done", file=_shown(file)), wrap=False)
    for path in kept:
        if path.is_dir():
            say(Message("restore-kept-files", folder=_shown(path)), wrap=False)
        else:
            say(Message("restore-kept-backup", file=_shown(path)), wrap=False)


def _shown(path: Path) -> str:
    return printable(str(path))
