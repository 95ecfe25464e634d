"""The words by which a search finds games: all that a game's card shows, and some of its tags.

What never changes is stored as keywords. The status, the length and the day of the last move are
found by turning the search's phrases into conditions.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache

from kibitz.app.games import labels
from kibitz.play.events import Ended, GameSettings
from kibitz.reasons.endings import EndingKind, summarize
from kibitz.rules.constants import BLACK, WHITE
from kibitz.store.search import Phrase, folded

__all__ = ["folded", "of_game", "sought"]

_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS) + "|sept"
_PHRASE = re.compile(
    rf"""
      (?P<status>(?:white|black)\ (?:won|to\ move))\b
    | (?P<moves>\d{{1,5}}|no)\ moves?\b
    | (?:(?P<day>\d\d?)\ )?(?P<month>{_MONTH})(?:\ (?P<year>\d{{4}}))?(?!\S)
    | (?P<iso>\d{{4}}-\d\d-\d\d)(?!\S)
    | (?P<today>today)(?!\S)
    | (?P<hour>\d\d?):(?P<minute>\d\d)(?!\S)
    | \S+
    """,
    re.VERBOSE,
)
_SEPARATORS = re.compile("[,\u00b7\u2013]|:(?!\\S)|(?<!\\S)-(?!\\S)")
_SPACED_SIGN = re.compile(r"(?<=\d) ?([+/]) ?(?=\d)")
_DOTTED_DATE = re.compile(r"\b(\d{4})\.(\d\d)\.(\d\d)\b")
_YEARS_WITHOUT_NUMBER = 10
_SHORTEST_START = 4


def of_game(settings: GameSettings, *more: str) -> str:
    """What a game is found by, besides its players' nicknames."""
    shown = [labels.fixed_caption(settings), settings.occasion, labels.time_control(settings)]
    names = [labels.name_in(settings, side) for side in (WHITE, BLACK)]
    kinds = [settings.opponent.replace("_", " "), "chess960" if settings.chess960 else ""]
    parts = dict.fromkeys(filter(None, [*shown, *names, settings.title, *kinds, *more]))
    return " ".join(map(_normalized, parts))


def sought(text: str, now: datetime | None = None) -> list[Phrase]:
    """`now` is in the asker's time zone, in which their cards show days and times."""
    now = now or datetime.now().astimezone()
    # Each phrase once: one sign can fold to several words, and SQLite limits a query's depth.
    found = {match[0]: match for match in _PHRASE.finditer(_words(text))}
    return [_phrase(match, now) for match in found.values()]


def _normalized(text: str) -> str:
    """Makes one word of a time control such as `10 + 5`, and writes a PGN date as cards do."""
    return _DOTTED_DATE.sub(r"\1-\2-\3", _SPACED_SIGN.sub(r"\1", folded(text)))


def _words(text: str) -> str:
    return " ".join(_SEPARATORS.sub(" ", _normalized(text)).split())


@cache
def _endings() -> dict[Ended, str]:
    """Every status of a finished game. That of a draw is the same whichever winner is named."""
    return {
        Ended(kind, winner): _words(summarize(kind, bool(winner)))
        for kind in EndingKind
        for winner in (WHITE, BLACK, None)
    }


def _phrase(match: re.Match[str], now: datetime) -> Phrase:
    text = match[0]
    if match["moves"]:
        moves = 0 if match["moves"] == "no" else int(match["moves"])
        return Phrase([text], plies=[2 * moves - 1, 2 * moves])
    return Phrase(
        words=[text] if match["status"] else text.split(),
        endings=[ended for ended, status in _endings().items() if _says(status, text)],
        turns=[side for side in (WHITE, BLACK) if _says(folded(labels.to_move(side)), text)],
        waiting=_says(folded(labels.WAITING), text),
        periods=list(_periods(match, now)),
    )


def _says(status: str, text: str) -> bool:
    """A short word must be whole, or a search for Tim would find every game lost on time."""
    return (f" {text} " if len(text) < _SHORTEST_START else f" {text}") in f" {status} "


def _periods(match: re.Match[str], now: datetime) -> Iterator[tuple[datetime, datetime]]:
    today, day = now.replace(hour=0, minute=0, second=0, microsecond=0), timedelta(days=1)
    recent = range(now.year - _YEARS_WITHOUT_NUMBER, now.year + 1)
    if match["month"]:
        month = [name[:3] for name in _MONTHS].index(match["month"][:3]) + 1
        for year in [int(match["year"])] if match["year"] else recent:
            yield from _days(today, year, month, int(match["day"]) if match["day"] else None)
    elif match["iso"]:
        yield from _days(today, *map(int, match["iso"].split("-")))
    elif match["today"]:
        yield today, today + day
    elif match["hour"]:
        start = today + timedelta(hours=int(match["hour"]), minutes=int(match["minute"]))
        yield start, start + timedelta(minutes=1)


def _days(
    midnight: datetime, year: int, month: int, day: int | None
) -> Iterator[tuple[datetime, datetime]]:
    """One day or a whole month, or nothing if there is no such date."""
    with suppress(ValueError):
        start = midnight.replace(year, month, 1 if day is None else day)
        if 1970 < year < 9999:
            end = start + timedelta(days=31 if day is None else 1)
            yield start, end.replace(day=1) if day is None else end
