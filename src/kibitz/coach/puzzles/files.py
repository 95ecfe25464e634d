"""Reads CSV files of puzzles in the layout of Lichess's database, one row at a time."""

import csv
import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, islice
from typing import IO, NamedTuple

from kibitz.board import Board
from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.messages import Message, message_of
from kibitz.pgn import UnreadableFileError
from kibitz.pgn.archives import members, zstd
from kibitz.pgn.decoding import EncodingListener, TextDecoder
from kibitz.rules.errors import quoted, value_error

LONGEST_LINE = 10_000
MAX_RATING = 5000
_REQUIRED_COLUMNS = ("puzzleid", "fen", "moves", "rating")
_DEFAULT_COLUMNS = {"puzzleid": 0, "fen": 1, "moves": 2, "rating": 3, "themes": 7}
_DELIMITERS = ",;\t|"
_MAX_PREAMBLE = 20  # So many lines may stand above the first puzzle.
_ID = re.compile(r"[A-Za-z0-9]{1,20}")
_RATING = re.compile(r"(\d{1,4}|\d[,.' \u2019]\d{3})([.,]0{1,2})?", re.ASCII)
_SCIENTIFIC = re.compile(r"\d[.,]\d+[eE]\+0?\d")


class BadRow(NamedTuple):
    line: int
    cause: Message


def read_puzzles(
    file: IO[bytes], encoding: str | None = None, on_older_encoding: EncodingListener | None = None
) -> Iterator[Puzzle | BadRow]:
    """Reads a file that may be compressed, or saved by a spreadsheet.

    Raises UnreadableFileError if it is damaged, or is not a file of puzzles.
    """
    for _, blocks in members(file, (".csv", ".txt")):
        lines = enumerate(_lines(TextDecoder(encoding, on_older_encoding).decode(blocks)), start=1)
        head = list(islice(lines, _MAX_PREAMBLE))
        start, delimiter, columns = _find_layout([line for _, line in head])
        for number, line in chain(head[start:], lines):
            cells = _cells(line, delimiter)
            if any(cells) and not _is_header(cells):
                try:
                    yield _parse_row(cells, columns)
                except ValueError as error:
                    yield BadRow(number, message_of(error))


@cache
def starter_puzzles() -> tuple[Puzzle, ...]:
    """Returns the puzzles that come with Kibitz, which `training.puzzles` mined.

    The tests replay them, so this does not, which makes it ten times as fast as `read_puzzles`.
    """
    packed = (files("kibitz.coach.puzzles") / "starter.csv.zst").read_bytes()
    return tuple(map(_trusted, csv.DictReader(zstd.decompress(packed).decode().splitlines())))


def _trusted(row: dict[str, str]) -> Puzzle:
    lead, *solution = row["Moves"].split()
    themes = tuple(row["Themes"].split())
    return Puzzle(row["PuzzleId"], row["FEN"], lead, tuple(solution), themes, int(row["Rating"]))


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        text = rest + piece
        held = "\r" * text.endswith("\r")  # Its line feed may be in the next piece.
        *whole, rest = text.removesuffix(held).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        if max(map(len, [*whole, rest])) > LONGEST_LINE:
            raise UnreadableFileError(Message("puzzle-file-long-line", limit=LONGEST_LINE))
        rest += held
        yield from whole
    yield rest.rstrip("\r")


def _cells(line: str, delimiter: str) -> list[str]:
    """Splits one line alone, so that a stray quotation mark cannot swallow the rows after it."""
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    return [
        cell.strip()
        for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    ]


def _find_layout(head: list[str]) -> tuple[int, str, dict[str, int]]:
    """Returns the index of the first row of puzzles, the delimiter, and each column's index."""
    for index, line in enumerate(head):
        for delimiter in _DELIMITERS:
            cells = _cells(line, delimiter)
            names = [re.sub(r"[\W_]", "", cell).lower() for cell in cells]
            if set(_REQUIRED_COLUMNS) <= set(names):
                columns = {name: names.index(name) for name in _DEFAULT_COLUMNS if name in names}
                return index + 1, delimiter, columns
            if len(cells) >= len(_REQUIRED_COLUMNS) and cells[1].count("/") == 7:
                return index, delimiter, _DEFAULT_COLUMNS
    raise UnreadableFileError(Message("puzzle-file-wrong-kind"))


def _is_header(cells: list[str]) -> bool:
    """Recognises a header anywhere, since files that were joined repeat it."""
    return "FEN" in cells


def _parse_row(cells: list[str], columns: dict[str, int]) -> Puzzle:
    if len(cells) <= max(columns[name] for name in _REQUIRED_COLUMNS):
        raise value_error(Message("puzzle-row-few-columns"))
    name, fen, moves, rating = (cells[columns[column]] for column in _REQUIRED_COLUMNS)
    line = moves.lower().split()
    if len(line) < 2 or len(line) % 2:
        raise value_error(Message("puzzle-row-unpaired-moves"))
    board = Board(" ".join(fen.split()))
    fen = board.fen()
    lead, *solution = (board.push_uci(uci).uci() for uci in line)
    if "0000" in line:
        raise value_error(Message("puzzle-row-null-move"))
    column = columns.get("themes", len(cells))
    themes = tuple(filter(str.isalnum, cells[column].split())) if column < len(cells) else ()
    return Puzzle(_puzzle_id(name, fen), fen, lead, tuple(solution), themes, _parse_rating(rating))


def _puzzle_id(name: str, fen: str) -> str:
    """Restores or replaces an id such as 00008 or 012e5, which a spreadsheet took for a number."""
    if name.isascii() and name.isdigit() and len(name) <= 5:
        return name.zfill(5)
    return name if _ID.fullmatch(name) else hashlib.sha256(fen.encode()).hexdigest()[:12]


def _parse_rating(text: str) -> int:
    text = unicodedata.normalize("NFKC", text)
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.0f}"
    found = _RATING.fullmatch(text)
    if not found or (rating := int(re.sub(r"\D", "", found[1]))) > MAX_RATING:
        raise value_error(Message("puzzle-row-bad-rating", rating=quoted(text), limit=MAX_RATING))
    return rating
