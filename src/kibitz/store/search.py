"""Turns a search of a player's games into SQL conditions."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime
from enum import Enum, auto
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Ended
from kibitz.play.policy import BETWEEN_DEVICES, PLAYED_HERE, Opponent
from kibitz.rules.constants import Color
from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import game_marks, game_rows, tables

Condition = sa.ColumnElement[bool]

_games = tables.games.c
_LEVEL: sa.ColumnElement[int] = _games.terms["level"].as_integer()
_COMPUTER = sa.func.coalesce(_games.terms["character"].as_string(), sa.cast(_LEVEL, sa.String))
_IS_CHESS960: Condition = _games.terms["chess960"].as_boolean().is_(True)
_IS_UNFINISHED = _games.ending.is_(None)
_IS_WITH_FRIEND = _games.opponent.in_(BETWEEN_DEVICES)
_HAS_FREE_SEAT = _IS_WITH_FRIEND & (_games.white_id.is_(None) | _games.black_id.is_(None))


class Attribute(Enum):
    """What a game's card shows in translated words, and which values a search gives for it."""

    ENDING = auto()
    """Each value is an `Ended`."""
    TURN = auto()
    """Each value is the colour to move in a game under way."""
    WAITING = auto()
    """The game waits for a friend. The value is ignored."""
    OPPONENT = auto()
    COMPUTER = auto()
    """Each value is a character's id or, for the games from before characters, a level as text."""
    CHESS960 = auto()
    """The value is ignored."""
    NAMELESS_SIDE = auto()
    """Each value is a colour, which a caption shows in place of a missing name."""
    PLY = auto()
    LAST_PLAYED = auto()
    """Each value is a `Period`. A game with an occasion shows that instead, and never matches."""


class Period(NamedTuple):
    start: datetime
    end: datetime
    """The first moment after the period."""


class Phrase(NamedTuple):
    """One part of a search. A game matches if it has all the words, or any one of the values."""

    words: Sequence[str]
    """Each is looked for in a game's keywords and in its players' nicknames."""
    values: Mapping[Attribute, Sequence[Any]]


class ListContents(NamedTuple):
    """The distinct values in a player's list of games."""

    plies: Sequence[int]
    days: Sequence[date]
    """The days, in UTC, on which games were last played."""


TextQuery = Callable[[ListContents], Sequence[Phrase]]
"""Returns the phrases of a search, all of which a game must match."""


class Search(NamedTuple):
    words: TextQuery | None = None
    finished: bool | None = None
    opponents: Sequence[Opponent] = ()
    outcome: game_marks.Outcome | None = None
    reviewed: bool | None = None
    """False finds only games that can be reviewed: finished ones with a move."""


def folded(text: str) -> str:
    """Returns the text without case and accents, so that "reti" finds Réti."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    plain = (letter for letter in parts if not unicodedata.combining(letter))
    return "".join(letter if letter.isprintable() else " " for letter in plain)


def conditions(connection: sa.Connection, player: str, search: Search) -> Iterator[Condition]:
    """Yields the conditions that together select the games that a search finds."""
    is_listed = game_rows.is_listed_by(player)
    yield is_listed
    if search.finished is not None:
        yield ~_IS_UNFINISHED if search.finished else _IS_UNFINISHED
    if search.opponents:
        yield _games.opponent.in_(search.opponents)
    if search.outcome:
        yield game_marks.outcome_for(player) == search.outcome
    if search.reviewed is not None:
        yield game_marks.IS_REVIEWED if search.reviewed else game_marks.NEEDS_REVIEW
    if search.words:
        nicknames = _seated_nicknames(connection, is_listed)
        for phrase in search.words(_list_contents(connection, is_listed)):
            has_words = sa.and_(*(sa.or_(*_mentions(word, nicknames)) for word in phrase.words))
            yield sa.or_(has_words, *(_has_any(*item) for item in phrase.values.items()))


def _list_contents(connection: sa.Connection, is_listed: Condition) -> ListContents:
    day = sa.func.date(_games.updated_at, type_=sa.Date)
    plies, days = (
        connection.scalars(sa.select(column).where(is_listed).distinct()).all()
        for column in (_games.ply, day)
    )
    return ListContents(plies, days)


def _seated_nicknames(connection: sa.Connection, is_listed: Condition) -> dict[str, str]:
    """Maps each nickname that the list shows, which may have changed since, to its folded form."""
    query = sa.select(_games.white_name, _games.black_name).distinct()
    pairs = connection.execute(query.where(is_listed, _IS_WITH_FRIEND))
    return {name: folded(name) for pair in pairs for name in pair if name}


def _mentions(word: str, nicknames: dict[str, str]) -> Iterator[Condition]:
    """Yields a condition for each place in which a game can have the word."""
    yield _games.keywords.contains(word, autoescape=True)
    players = tables.players.c
    named_now = sa.select(players.id).where(players.keywords.contains(word, autoescape=True))
    named_then = [name for name, plain in nicknames.items() if word in plain]
    for side in COLOR_NAMES:
        yield _games[f"{side}_id"].in_(named_now)
        if named_then:
            yield _IS_WITH_FRIEND & _games[f"{side}_name"].in_(named_then)


def _has_any(attribute: Attribute, values: Sequence[Any]) -> Condition:
    match attribute:
        case Attribute.ENDING:
            return sa.or_(*_has_endings(values))
        case Attribute.TURN:
            has_turn = (_games.fen.contains(" w " if side else " b ") for side in values)
            return _IS_UNFINISHED & ~_HAS_FREE_SEAT & sa.or_(*has_turn)
        case Attribute.WAITING:
            return _IS_UNFINISHED & _HAS_FREE_SEAT
        case Attribute.OPPONENT:
            return _games.opponent.in_(values)
        case Attribute.COMPUTER:
            return _COMPUTER.in_(values)
        case Attribute.CHESS960:
            return _IS_CHESS960
        case Attribute.NAMELESS_SIDE:
            return sa.or_(*map(_is_nameless, values))
        case Attribute.PLY:
            return _games.ply.in_(values)
        case Attribute.LAST_PLAYED:
            at = _games.updated_at
            within = ((at >= start) & (at < end) for start, end in values)
            return sa.or_(*within) & _lacks_setting("occasion")


def _has_endings(endings: Sequence[Ended]) -> Iterator[Condition]:
    for winner in (True, False, None):
        if kinds := [ended.kind.value for ended in endings if ended.winner is winner]:
            yield _games.ending.in_(kinds) & _games.winner.is_(winner)


def _is_nameless(side: Color) -> Condition:
    name = f"{COLOR_NAMES[side]}_name"
    in_record = _games.opponent.not_in(PLAYED_HERE) & _lacks_setting(name) & _lacks_setting("title")
    return in_record | (_IS_WITH_FRIEND & _games[name].is_(None))


def _lacks_setting(name: str) -> Condition:
    value: sa.ColumnElement[str] = _games.terms[name].as_string()
    return value.is_(None)
