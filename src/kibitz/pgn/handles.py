"""Reads one game from an open text file, and leaves the file just after it.

Programs note `handle.tell()` between games and `seek` back later, so nothing is read ahead.
"""

from contextlib import suppress
from typing import NamedTuple, TextIO
from weakref import WeakKeyDictionary

from kibitz.pgn.game import Game
from kibitz.pgn.headers import Headers
from kibitz.pgn.reader import Reader

_PIECE = 64 * 1024
_SMALL_GAME = 8 * 1024


class _Bookmark(NamedTuple):
    """Carries the counts of lines and games, and a pipe's surplus, from one call to the next."""

    offset: int | None
    reader: Reader


_bookmarks: WeakKeyDictionary[TextIO, _Bookmark] = WeakKeyDictionary()


def read_game(handle: TextIO) -> Game | None:
    """The next game of a text file, or None at its end. `read_games` is quicker for many.

    >>> game = read_game(io.StringIO("1. e4 e5 2. Nf3 *"))
    >>> print(game.mainline_moves())
    1. e4 e5 2. Nf3
    """
    return _next_game(handle, True)


def read_headers(handle: TextIO) -> Headers | None:
    """The tags of the next game, whose moves are passed over, or None at the end of the file."""
    game = _next_game(handle, False)
    return game.headers if game else None


def skip_game(handle: TextIO) -> bool:
    """Passes over the next game, and says whether there was one."""
    return _next_game(handle, False) is not None


def _next_game(handle: TextIO, with_moves: bool) -> Game | None:
    if not hasattr(handle, "readline") or isinstance(handle.readline(0), bytes):
        raise TypeError("An open text file is needed. read_games takes a path or a binary file.")
    offset = _offset(handle)
    mark = _bookmarks.get(handle)
    reader = mark.reader if mark and mark.offset == offset else Reader()
    game = reader.take(False, with_moves) if offset is None else None
    taken, final = 0, False
    while game is None and not final:
        text, final = _read_on(handle, reader.waiting)
        taken += len(text)
        reader.feed(text)
        game = reader.take(final, with_moves)
    if game and offset is not None and reader.rest().strip():
        handle.seek(offset)
        handle.read(max(0, taken - reader.waiting))
        reader = Reader(reader.line, reader.games)
    _bookmarks[handle] = _Bookmark(_offset(handle), reader)
    return game


def _read_on(handle: TextIO, waiting: int) -> tuple[str, bool]:
    """Lines up to the next place where a game may end, and whether the file has ended."""
    # A long game is read again only when its text has doubled, to keep that linear.
    least = waiting if waiting > _SMALL_GAME else 0
    lines = []
    size = 0
    in_moves = False
    while line := handle.readline(_PIECE):
        lines.append(line)
        size += len(line)
        is_boundary = line[0] == "[" or line.isspace()
        if size >= least and (size >= _PIECE or (in_moves and is_boundary)):
            break
        in_moves = in_moves or not is_boundary
    return "".join(lines), not line


def _offset(handle: TextIO) -> int | None:
    with suppress(AttributeError, OSError):
        return handle.tell() if handle.seekable() else None
    return None
