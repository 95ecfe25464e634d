"""Imports a file of puzzles into the database, in memory that does not grow with the file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO

from kibitz.app.errors import BadImportError
from kibitz.coach.puzzles.files import BadRow, read_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.messages import Message, message_of
from kibitz.pgn import UnreadableFileError
from kibitz.store.puzzles import PuzzleStore

BATCH_SIZE = 10_000  # One transaction each, so that games in play get their turn to write.
_ROWS_BETWEEN_CHECKS = 2000
_MAX_LISTED_PROBLEMS = 10
_MAX_LEADING_BAD_ROWS = 1000  # The import gives up after so many, if no good row came first.


@dataclass
class PuzzleImportReport:
    added: int = 0
    known: int = 0
    """How many puzzles were in the database already."""
    skipped: int = 0
    problems: list[BadRow] = field(default_factory=list)
    """The first of the rows that were skipped."""
    encoding: str | None = None
    """The older encoding that was found, if the file did not turn out to be in Unicode."""


def import_puzzles(
    store: PuzzleStore,
    file: IO[bytes],
    report: PuzzleImportReport,
    should_go_on: Callable[[], bool] = lambda: True,
    encoding: str | None = None,
) -> None:
    """Counts into `report` as it goes. After an error or Ctrl-C, what it has counted is stored.

    `should_go_on` is asked every few thousand rows, and can end the import.
    """
    batch: list[Puzzle] = []

    def note(found: str) -> None:
        report.encoding = found

    try:
        for number, row in enumerate(read_puzzles(file, encoding, note)):
            if number % _ROWS_BETWEEN_CHECKS == 0 and not should_go_on():
                break
            if isinstance(row, BadRow):
                _skip(row, report, any_good=bool(batch or report.added or report.known))
                continue
            batch.append(row)
            if len(batch) == BATCH_SIZE:
                _store(store, batch, report)
    except UnreadableFileError as error:
        _store(store, batch, report)
        raise BadImportError(message_of(error)) from error
    _store(store, batch, report)


def _skip(row: BadRow, report: PuzzleImportReport, any_good: bool) -> None:
    report.skipped += 1
    if report.skipped <= _MAX_LISTED_PROBLEMS:
        report.problems.append(row)
    if report.skipped == _MAX_LEADING_BAD_ROWS and not any_good:
        raise BadImportError(Message("puzzle-file-no-good-row", count=_MAX_LEADING_BAD_ROWS))


def _store(store: PuzzleStore, batch: list[Puzzle], report: PuzzleImportReport) -> None:
    added = store.add(batch)
    report.added += added
    report.known += len(batch) - added
    batch.clear()
