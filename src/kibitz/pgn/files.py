"""Reads every game of a file."""

import math
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any

from kibitz.pgn.archives import members
from kibitz.pgn.decoding import decoded
from kibitz.pgn.errors import UnreadableFileError
from kibitz.pgn.game import Game
from kibitz.pgn.reader import games_in
from kibitz.rules.errors import needed

Source = str | os.PathLike[str] | IO[str] | IO[bytes]

_PIECE = 64 * 1024
_INDEX_SHARE = 5  # In memory, the index of a zip file takes up to ten times its size.


def read_games(source: Source, *, encoding: str | None = None) -> Iterator[Game]:
    """The games of a path or an open file, one at a time, in memory that does not grow.

    Compression is undone, and the encoding is found unless one is named. A bad game comes with
    `errors`. A file that is not text, or is cut short, raises UnreadableFileError at that point.

    >>> [game.headers["Result"] for game in read_games(io.StringIO("1. e4 1-0 1. d4 0-1"))]
    ['1-0', '0-1']
    """
    for _, games in read_parts(source, encoding):
        yield from games


def read_parts(
    source: Any, encoding: str | None = None, most_bytes: float = math.inf
) -> Iterator[tuple[str, Iterator[Game]]]:
    """As `read_games`, but apart for each named member of a zip file.

    `most_bytes` limits what a binary file may unpack to.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            yield from read_parts(file, encoding, most_bytes)
    elif not hasattr(source, "read"):
        raise needed("A path or an open file", source)
    elif isinstance(source.read(0), str):
        yield "", games_in(iter(partial(source.read, _PIECE), ""))
    else:
        allowance = _Allowance(most_bytes)
        for name, blocks in members(source, most_index_bytes=most_bytes / _INDEX_SHARE):
            yield name, games_in(decoded(map(allowance.spend, blocks), encoding))


class _Allowance:
    def __init__(self, most_bytes: float) -> None:
        self._most = self._left = most_bytes

    def spend(self, block: bytes) -> bytes:
        self._left -= len(block)
        if self._left < 0:
            megabytes = self._most / 1_000_000
            raise UnreadableFileError(f"This file holds over {megabytes:g} MB of text. Split it.")
        return block
