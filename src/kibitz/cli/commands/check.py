"""The `kibitz check` command, which lists the faults and the wrong results in PGN files."""

import json
import shutil
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from typing import IO, TYPE_CHECKING, Annotated

import typer

from kibitz.app import refusal_json
from kibitz.cli import usage
from kibitz.cli.encodings import EncodingOption, tell_encoding
from kibitz.cli.files import opened_with_progress
from kibitz.cli.output import BROKE_A_RULE, WRONG_USAGE, complain, say
from kibitz.messages import Message, translate
from kibitz.messages.os_errors import os_cause
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.pgn import PgnError

_JSON_IN_MEMORY = 10_000_000


def check(
    files: Annotated[
        list[str],
        typer.Argument(metavar=usage.FILE, hidden=True),
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help=translate(Message("check-help-json")))
    ] = False,
    encoding: EncodingOption = None,
) -> None:
    with tempfile.SpooledTemporaryFile(_JSON_IN_MEMORY, "w+") as json_items:
        printer = _ProblemPrinter(as_json, json_items)
        unreadable = [not _check_file(name, encoding, printer) for name in files]
        printer.finish()
    if any(unreadable):
        raise typer.Exit(WRONG_USAGE)
    if printer.problems:
        raise typer.Exit(BROKE_A_RULE)


@dataclass
class _ProblemPrinter:
    """Prints each problem at once, or as JSON after the number of games is known."""

    as_json: bool
    json_items: IO[str]
    """Holds the problems until they are printed. A large file can have millions."""
    games: int = 0
    problems: int = 0

    def add(self, file: str, error: "PgnError") -> None:
        self.problems += 1
        if self.as_json:
            refusal = error.refusal and refusal_json.refusal(error.refusal)
            place = {"file": file, "game": error.game, "line": error.line}
            self.json_items.write(", " if self.problems > 1 else "")
            self.json_items.write(
                json.dumps(place | {"text": translate(error.message), "refusal": refusal})
            )
        else:
            problem = Message("check-problem", game=error.game, fault=error.message)
            print(f"{printable(file)}:{error.line}: {translate(problem)}")

    def finish(self) -> None:
        if self.as_json:
            print(f'{{"games": {self.games}, "problems": [', end="")
            self.json_items.seek(0)
            shutil.copyfileobj(self.json_items, sys.stdout)
            print("]}")
        elif self.games:
            say(Message("check-summary", games=self.games, problems=self.problems))


def _check_file(name: str, encoding: str | None, printer: _ProblemPrinter) -> bool:
    """Checks every game of a file, and returns whether the file could be read."""
    from kibitz.pgn import UnreadableFileError
    from kibitz.pgn.files import read_members
    from kibitz.pgn.game import free_tree
    from kibitz.pgn.validation import find_problems

    shown = "<stdin>" if name == "-" else name
    before, tell = printer.games, partial(tell_encoding, shown)
    try:
        with opened_with_progress(name) as file:
            for member, games in read_members(file, encoding, on_older_encoding=tell):
                for game in games:
                    printer.games += 1
                    for problem in find_problems(game):
                        printer.add(f"{shown}/{member}" if member else shown, problem)
                    free_tree(game)
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(Message("check-cannot-open", file=printable(shown), reason=os_cause(error)))
        return False
    except UnreadableFileError as error:
        complain(Message("check-cannot-read", file=printable(shown), reason=error.message))
        return False
    if printer.games == before:
        complain(Message("check-no-game", file=printable(shown)))
    return printer.games > before
