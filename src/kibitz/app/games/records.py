"""Writes a saved game as PGN, recognises such a download again, and reads an imported game's notes.

An imported game is stored as PGN text. A game that was played here is written from its events.
"""

import hashlib
import io
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from kibitz import pgn
from kibitz.app.games import labels
from kibitz.app.games.service import Game
from kibitz.messages import Message, current_language
from kibitz.messages.message import ENGLISH
from kibitz.pgn.annotations import without_commands
from kibitz.pgn.game import free_tree
from kibitz.pgn.reader import stopped_at
from kibitz.pgn.tree_builder import UNREAD
from kibitz.pgn.written_moves import describe_bad_move, read_written_move
from kibitz.play.events import GameSettings
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.message_arguments import side_arg

CUT_SHORT_TAG = "CutShort"
"""The tag that holds the bad move at which an imported game stops, or UNREAD."""
SOURCE_TAG = "KibitzSource"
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
_LAYOUT = re.compile(r"[\s{};]+")
_CHECKSUM_DIGITS = 16
# A tree takes a kilobyte for each move, so requests take turns to build one.
_tree_lock = threading.Lock()


class Notes(NamedTuple):
    """What an imported game's PGN says about its main line."""

    intro: str | None = None
    """The comment before the first move."""
    comments: Sequence[str] = ()
    """One for each move, which is empty if the move has none."""
    cut_short: Message | None = None
    """Why the game stops before the end of the moves in its file."""


def as_pgn(game: Game, annotate: Callable[[pgn.Game], None] | None = None) -> str:
    """Returns the text of a download, with Kibitz's own comments in the reader's language.

    `annotate` may add to the game's tree first, as a review does.
    """
    stored = game.state.record
    if stored is not None and annotate is None and f"[{CUT_SHORT_TAG} " not in stored:
        return stored + "\n\n"
    with _exclusive_tree(lambda: record_of(game)) as record:
        if annotate:
            annotate(record)
        # An imported game without additions is recognised by its stored fingerprint instead.
        if stored is None or annotate:
            record.headers.pop(SOURCE_TAG, None)
            record.headers[SOURCE_TAG] = f"{game_id_hash(game.row.id)}-{_checksum(record)}"
        return f"{record}\n\n"


def record_of(game: Game) -> pgn.Game:
    """Returns a new tree of the game, with Kibitz's own comments in the reader's language."""
    state, language = game.state, current_language.get()
    if state.record is None:
        return _record_of_played(game, language)
    record = _parse(state.record)
    if state.ply and not record.variations:  # It is larger than the reader now allows.
        record.add_line(state.board.move_stack)
    if why := _why_cut_short(record):
        record.end().comments.append(_with_checksum(why.render(language)))
    return record


def source_of(record: pgn.Game) -> str | None:
    """Returns the `game_id_hash` of the game that this is a download of, or None once edited."""
    if (tag := record.headers.pop(SOURCE_TAG, None)) is None:
        return None
    name, _, checksum = tag.partition("-")
    is_unchanged = checksum == _checksum(record)
    record.headers[SOURCE_TAG] = tag
    return name if is_unchanged else None


def game_id_hash(game_id: str) -> str:
    """Returns a hash of a game's id. The id itself would let whoever has the file watch it."""
    return _hash(game_id)[:_CHECKSUM_DIGITS]


def fingerprint(record: pgn.Game, text: str | None = None) -> str:
    """Returns a hash of a game's tags, moves and notes, however its lines are broken.

    `text` is `str(record)`, if the caller has that already. Fingerprints are stored, so a change
    to them needs a migration.
    """
    moves = " ".join(map(str, takewhile(bool, record.mainline_moves())))
    return _hash(f"{moves}\n{_LAYOUT.sub(' ', text or str(record))}")


def first_release_fingerprint(game: Game) -> str:
    """Returns the fingerprint of a played game's download as the first release wrote it."""
    with _exclusive_tree(lambda: _record_of_played(game, ENGLISH)) as record:
        return fingerprint(record)


def tag_if_cut_short(record: pgn.Game) -> None:
    """Prepares a game that was just read for storing, if it stops at a bad move.

    Only the tag is stored. Each download adds a sentence in its own language, which this removes.
    """
    if CUT_SHORT_TAG in record.headers:
        end = record.end()
        end.comments = [comment for comment in end.comments if not _has_valid_checksum(comment)]
    if word := stopped_at(record):
        record.headers[CUT_SHORT_TAG] = word


def notes(state: GameState) -> Notes:
    return _read_notes(state.record) if state.record else Notes()


def ending_if_cut_short(state: GameState) -> Message | None:
    """Returns the bare result of a game that is cut short, or None if the usual sentence holds.

    That sentence describes the last position, but the missing moves may have ended in mate.
    """
    ended = state.ended
    if ended is None or notes(state).cut_short is None:
        return None
    if ended.kind == EndingKind.RECORDED_WIN and ended.winner is not None:
        return Message("record-cut-win", winner=side_arg(ended.winner))
    if ended.kind == EndingKind.RECORDED_DRAW:
        return Message("record-cut-draw")
    return Message("record-cut-no-result") if ended.kind == EndingKind.NO_RESULT else None


@lru_cache(4)
def _read_notes(text: str) -> Notes:
    with _exclusive_tree(lambda: _parse(text)) as record:
        return Notes(
            intro=without_commands(record.comment) or None,
            comments=[without_commands(node.comment) for node in record.mainline()],
            cut_short=_cut_at_null_move(record) or _why_cut_short(record),
        )


@contextmanager
def _exclusive_tree(build: Callable[[], pgn.Game]) -> Iterator[pgn.Game]:
    """Builds a game's tree while no other is in use, and frees it when the block is left."""
    with _tree_lock:
        record = build()
        try:
            yield record
        finally:
            free_tree(record)


def _parse(text: str) -> pgn.Game:
    return next(pgn.read_games(io.StringIO(text)))


def _why_cut_short(record: pgn.Game) -> Message | None:
    """Explains the CUT_SHORT_TAG. Any file may have one, so its move is checked on the board."""
    word = record.headers.get(CUT_SHORT_TAG)
    if not word or word == UNREAD:
        return Message("record-cut-unread") if word else None
    board = record.board()
    for move in record.mainline_moves():
        board.push(move)
    refusal = read_written_move(board, word)
    if not isinstance(refusal, Refusal):
        return None
    return Message("record-cut-at-bad-move", fault=describe_bad_move(board, word, refusal))


def _cut_at_null_move(record: pgn.Game) -> Message | None:
    node = next((node for node in record.mainline() if not node.move), None)
    return Message("record-cut-at-null-move", number=node.parent.ply() // 2 + 1) if node else None


def _with_checksum(sentence: str) -> str:
    """Appends a checksum, which shows in any language that the comment is Kibitz's and unedited."""
    return f"{sentence} [%kibitz {_hash(without_commands(sentence))[:8]}]"


def _has_valid_checksum(comment: str) -> bool:
    sentence = comment.rpartition("[%kibitz")[0]
    return comment.split() == _with_checksum(sentence).split()


def _checksum(record: pgn.Game) -> str:
    return fingerprint(record)[:_CHECKSUM_DIGITS]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _record_of_played(game: Game, language: str) -> pgn.Game:
    state = game.state
    record = pgn.Game.from_board(state.board)
    record.headers.update(_tags(game))
    if state.clocks:
        for node, reading in zip(record.mainline(), state.clocks.readings[1:], strict=True):
            node.set_clock(reading[not node.turn()] // 100 / 10)
    if state.ending:
        closing = Message("record-closing-comment", status=labels.status(game.row))
        record.end().comments.append(closing.render(language))
    return record


def _tags(game: Game) -> dict[str, str]:
    settings, ended = game.row.settings, game.state.ended
    return _time_control_tags(settings) | {
        "Event": "Casual game",
        "Site": SITE,
        "Date": f"{game.row.created_at.astimezone():%Y.%m.%d}",
        "Round": "-",
        "White": labels.pgn_name(game.row, WHITE),
        "Black": labels.pgn_name(game.row, BLACK),
        "Result": labels.result(game.row),
        "Termination": _TERMINATIONS.get(ended.kind, "normal") if ended else "unterminated",
    }


def _time_control_tags(settings: GameSettings) -> dict[str, str]:
    if settings.white_time is None or settings.black_time is None:
        return {"TimeControl": "-"}
    times = (settings.white_time, settings.black_time)
    white, black = (f"{time / 1000:g}+{settings.increment / 1000:g}" for time in times)
    if white == black:
        return {"TimeControl": white}
    return {"TimeControl": "?", "WhiteTimeControl": white, "BlackTimeControl": black}
