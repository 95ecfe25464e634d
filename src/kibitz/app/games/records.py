"""A saved game as PGN, and what an imported game's record says."""

import hashlib
import io
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from kibitz import pgn
from kibitz.app.games import labels
from kibitz.app.games.service import Game
from kibitz.pgn.builder import UNREAD, refused
from kibitz.pgn.commands import without_commands
from kibitz.pgn.game import release
from kibitz.pgn.moves import read_written
from kibitz.play.events import GameSettings
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import BLACK, WHITE

CUT_SHORT = "CutShort"
"""The tag that holds the bad move at which an imported game stops, or UNREAD."""
SOURCE = "KibitzSource"
"""The tag that says which game was downloaded, with a checksum that shows any later edit."""
SITE = "Kibitz"

_TERMINATIONS = {
    EndingKind.TIMEOUT: "time forfeit",
    EndingKind.DRAWN_TIMEOUT: "time forfeit",
    EndingKind.ABORTED: "abandoned",
    EndingKind.PLAYER_REMOVED: "abandoned",
    EndingKind.DESERTION: "abandoned",
    EndingKind.DRAWN_DESERTION: "abandoned",
}
_BAD_MOVE = "This game is cut short, because its file went on with a bad move. {fault}"
_UNREAD = "This game may be cut short, because the rest of its file's moves could not be read."
_NULL_MOVE = (
    "This game is cut short at move {number}, where its file has a null move: a pass, which the "
    "rules do not allow. The download has the rest."
)
_LAYOUT = re.compile(r"[\s{};]+")
_DIGITS = 16
# A tree takes a kilobyte for each move, so requests take turns to build one.
_one_tree = threading.Lock()


class Notes(NamedTuple):
    """What an imported game's record says about its main line."""

    intro: str | None = None
    comments: Sequence[str] = ()
    """One for each move."""
    cut_short: str | None = None


def as_pgn(game: Game) -> str:
    stored = game.state.record
    if stored is not None and f"[{CUT_SHORT} " not in stored:
        return stored + "\n\n"
    with opened(game) as record:
        return f"{record}\n\n" if stored else with_source(record, game)


@contextmanager
def opened(game: Game) -> Iterator[pgn.Game]:
    """The game's tree, which is freed when the block is left."""
    with _one_tree:
        record = record_of(game)
        try:
            yield record
        finally:
            release(record)


def record_of(game: Game) -> pgn.Game:
    state = game.state
    if state.record is None:
        return _played(game)
    record = _parsed(state.record)
    if state.ply and not record.variations:  # It is larger than the reader now allows.
        record.add_line(state.board.move_stack)
    if why := why_cut_short(record):
        record.end().comments.append(why)
    return record


def with_source(record: pgn.Game, game: Game) -> str:
    """The text of a download, by which an import will know the game that it came from."""
    record.headers.pop(SOURCE, None)
    record.headers[SOURCE] = f"{source_name(game.row.id)}-{fingerprint(record)[:_DIGITS]}"
    return f"{record}\n\n"


def source_of(record: pgn.Game) -> str | None:
    """The `source_name` of the game that this is a download of, unless it has been edited."""
    if (tag := record.headers.pop(SOURCE, None)) is None:
        return None
    name, _, checksum = tag.partition("-")
    is_unchanged = checksum == fingerprint(record)[:_DIGITS]
    record.headers[SOURCE] = tag
    return name if is_unchanged else None


def source_name(game_id: str) -> str:
    """A hash, because the id itself would let whoever gets the file watch the game."""
    return hashlib.sha256(game_id.encode()).hexdigest()[:_DIGITS]


def fingerprint(record: pgn.Game, text: str | None = None) -> str:
    """Equal for equal tags, moves and notes, however the comments are broken into lines.

    `text` is the record's, where that is at hand. These values are stored, so a change to them
    needs a migration.
    """
    moves = " ".join(map(str, takewhile(bool, record.mainline_moves())))
    words = _LAYOUT.sub(" ", text or str(record))
    return hashlib.sha256(f"{moves}\n{words}".encode(errors="replace")).hexdigest()


def why_cut_short(record: pgn.Game) -> str | None:
    """The sentence is written from the CUT_SHORT tag, and only if the board bears it out."""
    word = record.headers.get(CUT_SHORT)
    if not word or word == UNREAD:
        return _UNREAD if word else None
    board = record.board()
    for move in record.mainline_moves():
        board.push(move)
    verdict = read_written(board, word)
    if not isinstance(verdict, Refusal):
        return None
    return _BAD_MOVE.format(fault=refused(board, word, verdict))


def notes(state: GameState) -> Notes:
    return _notes(state.record) if state.record else Notes()


@lru_cache(4)  # A game's page asks twice: for its position and for its moves.
def _notes(text: str) -> Notes:
    with _one_tree:
        record = _parsed(text)
        comments = [without_commands(node.comment) for node in record.mainline()]
        cut_short = _at_null_move(record) or why_cut_short(record)
        intro = without_commands(record.comment) or None
        release(record)
    return Notes(intro, comments, cut_short)


def _at_null_move(record: pgn.Game) -> str | None:
    node = next((node for node in record.mainline() if not node.move), None)
    return _NULL_MOVE.format(number=node.parent.ply() // 2 + 1) if node else None


def _parsed(text: str) -> pgn.Game:
    return next(pgn.read_games(io.StringIO(text)))


def _played(game: Game) -> pgn.Game:
    state = game.state
    record = pgn.Game.from_board(state.board)
    record.headers.update(_tags(game))
    if state.clocks:
        for node, reading in zip(record.mainline(), state.clocks.readings[1:], strict=True):
            node.set_clock(reading[not node.turn()] // 100 / 10)
    if state.ending:
        record.end().comments.append(f"{labels.status(game.row)}.")
    return record


def _tags(game: Game) -> dict[str, str]:
    settings, ended = game.row.settings, game.state.ended
    return _time_controls(settings) | {
        "Event": "Casual game",
        "Site": SITE,
        "Date": f"{game.row.created_at.astimezone():%Y.%m.%d}",
        "Round": "-",
        "White": labels.pgn_name(game.row, WHITE),
        "Black": labels.pgn_name(game.row, BLACK),
        "Result": labels.result(game.row),
        "Termination": _TERMINATIONS.get(ended.kind, "normal") if ended else "unterminated",
    }


def _time_controls(settings: GameSettings) -> dict[str, str]:
    if settings.white_time is None or settings.black_time is None:
        return {"TimeControl": "-"}
    times = (settings.white_time, settings.black_time)
    white, black = (f"{time / 1000:g}+{settings.increment / 1000:g}" for time in times)
    if white == black:
        return {"TimeControl": white}
    return {"TimeControl": "?", "WhiteTimeControl": white, "BlackTimeControl": black}
