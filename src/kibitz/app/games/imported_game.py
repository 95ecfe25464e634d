"""Converts a game that was read from PGN into the settings and events that the store keeps."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import takewhile

from kibitz import pgn
from kibitz.app.games import records
from kibitz.app.games.search import stored_keywords
from kibitz.app.games.service import NewGame, new_id
from kibitz.board import Board
from kibitz.play.events import Ended, Event, GameSettings, Imported
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind, find_ending
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.errors import printable
from kibitz.rules.outcome import pgn_result
from kibitz.store.game_rows import Provenance

_LONGEST_TAG = 100
_YEARS = range(1001, 3000)
_ADDRESS = re.compile(r"https://[!-~]{1,200}")
_SEARCHED_TAGS = (
    "Event", "Site", "Date", "Opening", "ECO", "Result", "Annotator", "StudyName", "ChapterName",
)  # fmt: skip
_RECORDED_ENDINGS = {
    "1-0": Ended(EndingKind.RECORDED_WIN, WHITE),
    "0-1": Ended(EndingKind.RECORDED_WIN, BLACK),
    "1/2-1/2": Ended(EndingKind.RECORDED_DRAW, None),
}


def imported_game(player: str, record: pgn.Game) -> NewGame:
    """Returns a finished game in which the player holds both seats."""
    board, text = record.board(), str(record)
    settings = _settings(record.headers, board)
    # The rules allow no null move, so the game that can be replayed stops before one.
    moves = list(takewhile(bool, record.mainline_moves()))
    for move in moves:
        board.push(move)
    events: list[Event] = [Imported(text, " ".join(map(str, moves)))]
    events.append(_ending(board, record.headers["Result"]))
    searched = (_tag(record.headers, name) or "" for name in _SEARCHED_TAGS)
    return NewGame(
        new_id(),
        {WHITE: player, BLACK: player},
        events,
        GameState.start(settings).after(events),
        stored_keywords(settings, *searched),
        records.fingerprint(record, text),
        Provenance(_played_at(record.headers), address_of(record.headers)),
    )


def address_of(tags: Mapping[str, str]) -> str | None:
    """Returns the address of a game's page, which chess.com gives as Link and Lichess as Site."""
    address = tags.get("Link") or tags.get("Site", "")
    return address if _ADDRESS.fullmatch(address) else None


def _played_at(tags: Mapping[str, str]) -> datetime | None:
    """Reads the date and time. Without a time it is noon, which is that day in most zones."""
    for day, time in (("UTCDate", "UTCTime"), ("Date", "Time")):
        date = re.sub(r"[-/]", ".", tags.get(day, "")).replace(".??", ".01")
        for clock in (tags.get(time, ""), "12:00:00"):
            with suppress(ValueError):
                found = datetime.strptime(f"{date} {clock}", "%Y.%m.%d %H:%M:%S")
                if found.year in _YEARS:
                    return found.replace(tzinfo=UTC)
    return None


def _settings(tags: pgn.Headers, first: Board) -> GameSettings:
    title, event = _title_and_event(tags)
    day = (_tag(tags, "Date") or _tag(tags, "UTCDate") or "").replace(".??", "").replace(".", "-")
    return GameSettings(
        opponent="imported",
        fen=first.fen(en_passant="xfen"),
        chess960=first.chess960,
        white_name=_tag(tags, "White"),
        black_name=_tag(tags, "Black"),
        # It is stored, so it holds only an ISO date and the file's own words.
        occasion=", ".join(filter(None, [day, event])) or None,
        title=title,
    )


def _title_and_event(tags: Mapping[str, str]) -> tuple[str | None, str | None]:
    """Returns a title only if the players' names do not say what the game is, as in a study."""
    event = _tag(tags, "Event") or _tag(tags, "StudyName")
    named = [_tag(tags, side) not in (None, side) for side in ("White", "Black")]
    if all(named):
        return None, event
    if chapter := _tag(tags, "ChapterName"):
        return chapter, _tag(tags, "StudyName") or event
    if event and "lichess.org/study/" in tags.get("Site", ""):
        # Lichess's older exports have only an Event, in the form "Study: Chapter".
        study, _, chapter = tags.get("Event", "").partition(": ")
        return (_cleaned(chapter), _cleaned(study)) if _cleaned(chapter) else (event, None)
    return (None, event) if any(named) else (event or _tag(tags, "Opening"), None)


def _tag(tags: Mapping[str, str], name: str) -> str | None:
    return _cleaned(tags.get(name, ""))


def _cleaned(text: str) -> str | None:
    """Returns a tag's value fit to be shown, or None for the question marks that mean no value."""
    # The joiner inside some emoji is not printable, and would show as a question mark.
    value = " ".join(text[:_LONGEST_TAG].replace("\u200d", "").split())
    return printable(value) if value.strip("?.-* ") else None


def _ending(board: Board, result: str) -> Ended:
    """Returns the ending on the board if it agrees with the result, or else the result alone."""
    found = find_ending(board)
    if found and (result not in _RECORDED_ENDINGS or pgn_result(found[1]) == result):
        return Ended(*found)
    return _RECORDED_ENDINGS.get(result, Ended(EndingKind.NO_RESULT, None))
