"""`kibitz check`: an arbiter for PGN files."""

import json
import shutil
import sys
import tempfile
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, Annotated

import typer

from kibitz.app import explanation_json
from kibitz.cli.files import opened_with_progress
from kibitz.cli.output import BROKE_A_RULE, WRONG_USAGE, CommandError, complain, counted
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.pgn import PgnError

_LISTED_IN_MEMORY = 10_000_000


def check(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", hidden=True),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cp1250, if names come out wrong.")
    ] = None,
) -> None:
    """Check PGN files, as an arbiter would.

    It finds illegal moves, wrong results and play after the end. A FILE may be compressed, and -
    is standard input.
    """
    _require_known(encoding)
    with tempfile.SpooledTemporaryFile(_LISTED_IN_MEMORY, "w+") as listed:
        report = _Report(as_json, listed)
        unreadable = [not _check_file(name, encoding, report) for name in files]
        report.finish()
    if any(unreadable):
        raise typer.Exit(WRONG_USAGE)
    if report.problems:
        raise typer.Exit(BROKE_A_RULE)


@dataclass
class _Report:
    as_json: bool
    listed: IO[str]
    """The problems as JSON, of which a large file can have millions."""
    games: int = 0
    problems: int = 0

    def add(self, file: str, error: "PgnError") -> None:
        self.problems += 1
        if self.as_json:
            refusal = error.refusal and explanation_json.refusal(error.refusal)
            place = {"file": file, "game": error.game, "line": error.line}
            self.listed.write(", " if self.problems > 1 else "")
            self.listed.write(json.dumps(place | {"text": error.text, "refusal": refusal}))
        else:
            print(f"{printable(file)}:{error.line}: game {error.game}: {error.text}")

    def finish(self) -> None:
        if self.as_json:
            print(f'{{"games": {self.games}, "problems": [', end="")
            self.listed.seek(0)
            shutil.copyfileobj(self.listed, sys.stdout)
            print("]}")
        elif self.games:
            found = counted(self.problems, "problem") if self.problems else "no problems"
            print(f"{counted(self.games, 'game')} checked, {found}.")


def _check_file(name: str, encoding: str | None, report: _Report) -> bool:
    """Whether the file could be read."""
    from kibitz.pgn import UnreadableFileError, arbiter, files
    from kibitz.pgn.game import release

    shown = "<stdin>" if name == "-" else name
    before = report.games
    try:
        with opened_with_progress(name) as file:
            for member, games in files.read_parts(file, encoding):
                for game in games:
                    report.games += 1
                    for problem in arbiter.problems(game):
                        report.add(f"{shown}/{member}" if member else shown, problem)
                    release(game)
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(f"Cannot read {printable(shown)}: {error.strerror}.")
        return False
    except UnreadableFileError as error:
        complain(f"Cannot read {printable(shown)}. {error}")
        return False
    if report.games == before:
        complain(f"There is no game in {printable(shown)}. Is it a PGN file?")
    return report.games > before


def _require_known(encoding: str | None) -> None:
    try:
        b" ".decode(encoding or "ascii", "replace")
    except LookupError as error:
        raise CommandError(f"There is no encoding {encoding!r}. Try cp1250 or cp1251.") from error
