"""Searches a player's games by whatever their cards show, in the reader's language.

Text that is the same in every language, such as names and tags, is stored with each game as its
keywords. Text that is translated, such as the status, the length and the date, is never stored
or parsed. Instead every such label that the player's list can show is rendered, and a phrase that
occurs in a label selects the games that carry it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from kibitz.app.games import labels
from kibitz.app.games.characters import CHARACTERS
from kibitz.messages import Message, current_language, translate, verbatim
from kibitz.messages.message import ENGLISH
from kibitz.play.events import Ended, GameSettings
from kibitz.reasons.endings import EndingKind, ending_summary
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.piece import COLORS
from kibitz.store.search import Attribute, ListContents, Period, Phrase, TextQuery, folded

_PUNCTUATION = re.compile("[,()\u00b7\u2013]|[:.](?!\\S)|(?<!\\S)-(?!\\S)")
_SPACED_SIGN = re.compile(r"(?<=\d) ?([+/]) ?(?=\d)")
_PGN_DATE = re.compile(r"\b(\d{4})\.(\d\d)\.(\d\d)\b")
# A shorter word must be whole, or a search for Tim would find every game lost on time.
_SHORTEST_PREFIX = 4
_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
_KINDS = {
    "computer": Message("search-kind-computer"),
    "friend": Message("search-kind-friend"),
    "same_screen": Message("search-kind-same-screen"),
    "imported": Message("search-kind-imported"),
}


class _Label(NamedTuple):
    """A text that is shown on the card of every game whose `attribute` has this `value`."""

    text: str
    """As `_searchable` returns it."""
    attribute: Attribute
    value: Any = True


def stored_keywords(settings: GameSettings, *more: str) -> str:
    """Returns the keywords to store with a game. `more` must not be in any particular language."""
    names = [settings.white_name, settings.black_name, settings.title, settings.occasion]
    parts = dict.fromkeys(filter(None, [*names, labels.time_control(settings), *more]))
    return " ".join(map(_normalized, parts))


def parse_search(text: str, now: datetime | None = None) -> TextQuery | None:
    """Returns the query for what a player typed, or None if it has no words.

    `now` is in the player's time zone, in which their cards show days and times.
    """
    words = _searchable(text).split()
    return partial(_phrases, words, now or datetime.now().astimezone()) if words else None


def _phrases(words: list[str], now: datetime, contents: ListContents) -> list[Phrase]:
    """Groups the words into the longest runs that occur in a label, such as "white won"."""
    language = current_language.get()
    known = [*_fixed_labels(language), *_length_labels(contents.plies)]
    known += _date_labels(contents.days, now, language)
    # Each phrase once: one sign can fold to several words, and SQLite limits a query's depth.
    phrases: dict[str, Phrase] = {}
    while words:
        length, found = 1, _containing(known, words[:1])
        while length < len(words) and (narrower := _containing(known, words[: length + 1])):
            length, found = length + 1, narrower
        run, words = words[:length], words[length:]
        phrases[" ".join(run)] = Phrase(run, _values_by_attribute(found))
    return list(phrases.values())


def _containing(known: list[_Label], run: list[str]) -> list[_Label]:
    """Returns the labels in which these words occur in a row. The last may be half typed."""
    last = run[-1]
    may_be_prefix = len(last) >= _SHORTEST_PREFIX or (len(run) > 1 and last.isalpha())
    wanted = f" {' '.join(run)}{'' if may_be_prefix else ' '}"
    return [label for label in known if wanted in label.text]


def _values_by_attribute(found: list[_Label]) -> dict[Attribute, list[Any]]:
    values: dict[Attribute, list[Any]] = defaultdict(list)
    for label in found:
        values[label.attribute].append(label.value)
    if Attribute.LAST_PLAYED in values:
        values[Attribute.LAST_PLAYED] = _merged(values[Attribute.LAST_PLAYED])
    return values


def _merged(periods: list[Period]) -> list[Period]:
    """Joins periods that touch or overlap, which keeps the query short."""
    merged: list[Period] = []
    for start, end in sorted(periods):
        if merged and start <= merged[-1].end:
            merged[-1] = Period(merged[-1].start, max(end, merged[-1].end))
        else:
            merged.append(Period(start, end))
    return merged


@cache
def _fixed_labels(language: str) -> list[_Label]:
    """Returns the labels that depend on nothing but the language."""
    shown: list[tuple[Message, Attribute, object]] = [
        (labels.WAITING, Attribute.WAITING, True),
        (labels.SAME_SCREEN, Attribute.OPPONENT, "same_screen"),
        # The name of an outside engine is among the keywords.
        (labels.against(verbatim("")), Attribute.OPPONENT, "computer"),
        (Message("game-chess960"), Attribute.CHESS960, True),
    ]
    shown += [(words, Attribute.OPPONENT, kind) for kind, words in _KINDS.items()]
    for character in CHARACTERS.values():
        name = labels.character_name(character)
        shown.append((labels.against(name), Attribute.COMPUTER, character.id))
        if not character.style:
            name = labels.first_release_name(character.level)
            shown.append((labels.against(name), Attribute.COMPUTER, str(character.level)))
    for side in COLORS:
        shown.append((labels.to_move(side), Attribute.TURN, side))
        shown.append((side_arg(side), Attribute.NAMELESS_SIDE, side))
    for kind in EndingKind:
        for winner in (*COLORS, None):
            # The summary of an ending without a winner is the same whichever side is named.
            summary = ending_summary(kind, bool(winner))
            shown.append((summary, Attribute.ENDING, Ended(kind, winner)))
    return [
        _Label(_searchable(words.render(language)), attribute, value)
        for words, attribute, value in shown
    ]


def _length_labels(plies: Sequence[int]) -> Iterator[_Label]:
    for ply in plies:
        length = Message("game-length", moves=(ply + 1) // 2)
        yield _Label(_searchable(translate(length)), Attribute.PLY, ply)


def _date_labels(utc_days: Sequence[date], now: datetime, language: str) -> Iterator[_Label]:
    def midnight(day: date) -> datetime:
        return datetime.combine(day, time(), now.tzinfo)

    # A day in UTC overlaps the one before or after it in any other zone.
    days = sorted({day + offset * _DAY for day in utc_days for offset in (-1, 0, 1)})
    for day, following in zip(days, [*days[1:], None], strict=False):
        # No game lies in a gap, and a period that spans the gap can be merged with the next.
        period = Period(midnight(day), midnight(following or day + _DAY))
        yield from (_Label(text, Attribute.LAST_PLAYED, period) for text in _spell(day, language))
    if now.date() in days:
        for minute, text in enumerate(_times_of_today(language)):
            start = midnight(now.date()) + minute * _MINUTE
            yield _Label(text, Attribute.LAST_PLAYED, Period(start, start + _MINUTE))


@lru_cache(10_000)
def _spell(day: date, language: str) -> set[str]:
    """Returns a day as a card shows it, and in the other forms that a player may type."""
    from babel.dates import format_date  # It is slow to import.

    forms = [format_date(day, style, _locale(language)) for style in ("medium", "long")]
    forms += [format_date(day, "d MMM y", language.partition("-")[0]), day.isoformat()]
    return set(map(_searchable, forms))


@cache
def _times_of_today(language: str) -> list[str]:
    """Returns what a card shows for each minute of today, in order."""
    from babel.dates import format_time

    minutes = (time(hour, minute) for hour in range(24) for minute in range(60))
    times = (format_time(minute, "short", locale=_locale(language)) for minute in minutes)
    return [_searchable(Message("today-at", time=text).render(language)) for text in times]


def _locale(language: str) -> str:
    """Returns the locale of a language's dates. The pages show English ones in the British way."""
    from babel.localedata import exists

    name = "en_GB" if language == ENGLISH else language.replace("-", "_")
    return name if exists(name) else name.partition("_")[0]


def _normalized(text: str) -> str:
    """Folds text, makes one word of `10 + 5`, and writes a PGN date as cards do."""
    return _PGN_DATE.sub(r"\1-\2-\3", _SPACED_SIGN.sub(r"\1", folded(text)))


def _searchable(text: str) -> str:
    """Returns the normalized words without punctuation, each with a space on either side."""
    return f" {' '.join(_PUNCTUATION.sub(' ', _normalized(text)).split())} "
