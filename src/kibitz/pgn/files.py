"""Reads games from files: all of them with `read_games`, or one at a time with `read_game`."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple, TextIO
from weakref import WeakKeyDictionary

from kibitz.messages import Message
from kibitz.pgn.archives import members
from kibitz.pgn.decoding import EncodingListener, TextDecoder
from kibitz.pgn.errors import UnreadableFileError
from kibitz.pgn.game import Game
from kibitz.pgn.headers import Headers
from kibitz.pgn.reader import GameReader, read_pieces
from kibitz.rules.errors import wrong_type

Source = str | os.PathLike[str] | IO[str] | IO[bytes]

_PIECE = 64 * 1024
_INDEX_SHARE = 5  # In memory, the index of a zip file takes up to ten times its size.
_SMALL_GAME = 4 * 1024


class _HandleState(NamedTuple):
    """Carries the counts of lines and games, and a pipe's surplus, from one call to the next."""

    offset: int | None
    reader: GameReader


_handle_states: WeakKeyDictionary[TextIO, _HandleState] = WeakKeyDictionary()


def read_games(source: Source, *, encoding: str | None = None) -> Iterator[Game]:
    """Yields the games of a path or an open file, in memory that does not grow with the file.

    Compression is undone, and the encoding is found unless one is named. A bad game comes with
    `errors`. A file that is not text, or is cut short, raises UnreadableFileError at that point.

    >>> [game.headers["Result"] for game in read_games(io.StringIO("1. e4 1-0 1. d4 0-1"))]
    ['1-0', '0-1']
    """
    for _, games in read_members(source, encoding):
        yield from games


def read_members(
    source: Any,
    encoding: str | None = None,
    max_bytes: float = math.inf,
    on_older_encoding: EncodingListener | None = None,
) -> Iterator[tuple[str, Iterator[Game]]]:
    """Yields the name and the games of each member of a zip file. Any other file has the name "".

    Raises UnreadableFileError once a binary file has unpacked to more than `max_bytes`.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            yield from read_members(file, encoding, max_bytes, on_older_encoding)
    elif not hasattr(source, "read"):
        raise wrong_type("A path or an open file", source)
    elif isinstance(source.read(0), str):
        yield "", read_pieces(iter(partial(source.read, _PIECE), ""))
    else:
        limit = _ByteLimit(max_bytes)
        for name, blocks in members(source, max_index_bytes=max_bytes / _INDEX_SHARE):
            decoder = TextDecoder(encoding, on_older_encoding)
            yield name, read_pieces(decoder.decode(map(limit.count, blocks)), decoder)


class _ByteLimit:
    def __init__(self, max_bytes: float) -> None:
        self._most = self._left = max_bytes

    def count(self, block: bytes) -> bytes:
        self._left -= len(block)
        if self._left < 0:
            megabytes = self._most / 1_000_000
            raise UnreadableFileError(Message("file-too-much-text", megabytes=megabytes))
        return block


def read_game(handle: TextIO) -> Game | None:
    """Returns the next game of a text file, or None at its end. `read_games` is quicker for many.

    The file is left just after the game, so `tell` and `seek` work between games.

    >>> game = read_game(io.StringIO("1. e4 e5 2. Nf3 *"))
    >>> print(game.mainline_moves())
    1. e4 e5 2. Nf3
    """
    return _next_game(handle, True)


def read_headers(handle: TextIO) -> Headers | None:
    """Returns the tags of the next game and skips its moves, or returns None at the file's end."""
    game = _next_game(handle, False)
    return game.headers if game else None


def skip_game(handle: TextIO) -> bool:
    """Skips the next game, and returns whether there was one."""
    return _next_game(handle, False) is not None


def _next_game(handle: TextIO, with_moves: bool) -> Game | None:
    if not hasattr(handle, "readline") or isinstance(handle.readline(0), bytes):
        raise TypeError("An open text file is needed. read_games takes a path or a binary file.")
    offset = _offset(handle)
    state = _handle_states.get(handle)
    reader = state.reader if state and state.offset == offset else GameReader()
    game = reader.next_game(False, with_moves) if offset is None else None
    taken, final = 0, False
    while game is None and not final:
        text, final = _read_lines(handle, reader.buffered)
        taken += len(text)
        reader.feed(text)
        game = reader.next_game(final, with_moves)
    if game and offset is not None and reader.unread_text().strip():
        handle.seek(offset)
        handle.read(max(0, taken - reader.buffered))
        reader = GameReader(reader.line, reader.games)
    _handle_states[handle] = _HandleState(_offset(handle), reader)
    return game


def _read_lines(handle: TextIO, buffered: int) -> tuple[str, bool]:
    """Returns the text up to the next place where a game may end, and whether the file ended."""
    # A long game is read again only when its text has doubled, to keep that linear.
    least = buffered if buffered > _SMALL_GAME else 0
    lines = []
    size = 0
    in_moves = False
    while line := handle.readline(_PIECE):
        lines.append(line)
        size += len(line)
        is_boundary = line[0] == "[" or line.isspace()
        if size >= least and (size >= _SMALL_GAME or (in_moves and is_boundary)):
            break
        in_moves = in_moves or not is_boundary
    return "".join(lines), not line


def _offset(handle: TextIO) -> int | None:
    with suppress(AttributeError, OSError):
        return handle.tell() if handle.seekable() else None
    return None
