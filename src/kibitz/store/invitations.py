"""Stores the short codes and the lobby, by which a friend finds a game without its link."""

from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.errors import NoSuchGameError
from kibitz.store.game_rows import GameRow, read_row
from kibitz.store.locks import insert_if_absent, lock_games, unlocked
from kibitz.store.presence import has_player_present

_codes, _games = tables.codes.c, tables.games.c


class JoinCode(NamedTuple):
    code: str
    expires: Milliseconds


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def code_of(self, game_id: str, now: Milliseconds, make: Callable[[], JoinCode]) -> JoinCode:
        """Returns the game's code, or makes a new one if that has expired."""
        is_expired = _codes.expires <= now
        valid = sa.select(_codes.code, _codes.expires).filter_by(game_id=game_id).where(~is_expired)
        with self._database.writing() as connection:
            if not lock_games(connection, _games.id == game_id):
                raise NoSuchGameError
            if known := connection.execute(valid).first():
                return JoinCode(*known)
            connection.execute(sa.delete(tables.codes).filter_by(game_id=game_id))
            code = make()
            while not insert_if_absent(
                connection, tables.codes, {"game_id": game_id, **code._asdict()}, unique="code"
            ):
                code = make()
            connection.execute(sa.delete(tables.codes).where(unlocked(tables.codes, is_expired)))
        return code

    def game_of(self, code: str, now: Milliseconds) -> str | None:
        query = sa.select(_codes.game_id).where(_codes.code == code, _codes.expires > now)
        with self._database.reading() as connection:
            return connection.execute(query).scalar()

    def set_listed(self, game_id: str, listed: bool) -> None:
        with self._database.writing() as connection:
            connection.execute(sa.update(tables.games).filter_by(id=game_id).values(listed=listed))

    def is_listed(self, game_id: str) -> bool:
        with self._database.reading() as connection:
            return bool(connection.scalar(sa.select(_games.listed).filter_by(id=game_id)))

    def lobby_games(self, now: Milliseconds, limit: int) -> list[GameRow]:
        """Returns the lobby's unfinished games that a player has open, the latest first."""
        return self._listed(has_player_present(now), limit)

    def challenges_of(self, player: str, limit: int) -> list[GameRow]:
        """Returns a player's open challenges, the latest first."""
        as_white = (_games.white_id == player) & _games.black_id.is_(None)
        as_black = (_games.black_id == player) & _games.white_id.is_(None)
        return self._listed(as_white | as_black, limit)

    def _listed(self, which: sa.ColumnElement[bool], limit: int) -> list[GameRow]:
        query = sa.select(tables.games).where(_games.listed, _games.ending.is_(None), which)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(_games.created_at.desc()).limit(limit))
            return [read_row(row) for row in rows]
