"""Turns a search of a player's games into SQL."""

import unicodedata
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Ended, Opponent
from kibitz.rules.constants import Color
from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import game_rows, tables

_games = tables.games.c


class Phrase(NamedTuple):
    """One part of a search. A game matches it by its words, or by any one of the other fields."""

    words: Sequence[str] = ()
    """All of them must be among a game's keywords, or in its players' names."""
    endings: Sequence[Ended] = ()
    turns: Sequence[Color] = ()
    """The side to move in a game under way."""
    waiting: bool = False
    plies: Sequence[int] = ()
    periods: Sequence[tuple[datetime, datetime]] = ()
    """When a game that has no occasion of its own was last played."""


class Search(NamedTuple):
    words: Sequence[Phrase] = ()
    """A game must match each."""
    finished: bool | None = None
    opponents: Sequence[Opponent] = ()


def folded(text: str) -> str:
    """Without case and accents, so that "reti" finds Réti."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    plain = (letter for letter in parts if not unicodedata.combining(letter))
    return "".join(letter if letter.isprintable() else " " for letter in plain)


def conditions(
    connection: sa.Connection, player: str, search: Search
) -> Iterator[sa.ColumnElement[bool]]:
    yield game_rows.is_listed_by(player)
    if search.finished is not None:
        yield _games.ending.is_not(None) if search.finished else _games.ending.is_(None)
    if search.opponents:
        yield _games.opponent.in_(search.opponents)
    if search.words:
        nicknames = _friends_nicknames(connection, player)
        for phrase in search.words:
            yield sa.or_(sa.false(), *_matches(phrase, nicknames))


def _friends_nicknames(connection: sa.Connection, player: str) -> dict[str, str]:
    """The names that the player's list shows, which may have changed since, and how each folds."""
    query = sa.select(_games.white_name, _games.black_name).distinct()
    pairs = connection.execute(query.where(game_rows.is_listed_by(player), _is_with_friend()))
    return {name: folded(name) for pair in pairs for name in pair if name}


def _matches(phrase: Phrase, nicknames: dict[str, str]) -> Iterator[sa.ColumnElement[bool]]:
    running = _games.ending.is_(None)
    waiting = running & _is_with_friend() & (_games.white_id.is_(None) | _games.black_id.is_(None))
    if phrase.words:
        yield sa.and_(*(sa.or_(*_mentions(word, nicknames)) for word in phrase.words))
    for winner in (True, False, None):
        if kinds := [ended.kind.value for ended in phrase.endings if ended.winner is winner]:
            yield _games.ending.in_(kinds) & _games.winner.is_(winner)
    for turn in phrase.turns:
        yield running & ~waiting & _games.fen.contains(" w " if turn else " b ")
    if phrase.waiting:
        yield waiting
    if phrase.plies:
        yield _games.ply.in_(phrase.plies)
    if phrase.periods:
        within = ((_games.updated_at >= a) & (_games.updated_at < b) for a, b in phrase.periods)
        yield sa.or_(*within) & _games.terms["occasion"].as_string().is_(None)


def _mentions(word: str, nicknames: dict[str, str]) -> Iterator[sa.ColumnElement[bool]]:
    yield _games.keywords.contains(word, autoescape=True)
    players = tables.players.c
    named = sa.select(players.id).where(players.keywords.contains(word, autoescape=True))
    shown = [name for name, plain in nicknames.items() if word in plain]
    for side in COLOR_NAMES:
        yield _games[f"{side}_id"].in_(named)
        if shown:
            yield _is_with_friend() & _games[f"{side}_name"].in_(shown)
        if word in side:  # A player without a name is shown as their colour.
            yield _is_with_friend() & _games[f"{side}_name"].is_(None)


def _is_with_friend() -> sa.ColumnElement[bool]:
    return _games.opponent == "friend"
