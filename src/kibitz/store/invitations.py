"""The ways in to a game between friends, besides its link: a short code, and the lobby."""

from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.game_rows import GameRow, read_row
from kibitz.store.presence import is_attended

_codes, _games = tables.codes.c, tables.games.c


class Code(NamedTuple):
    code: str
    expires: Milliseconds


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def code_of(self, game_id: str, now: Milliseconds, make: Callable[[], Code]) -> Code:
        """The game's code, or a new one if that has expired."""
        with self._database.writing() as connection:
            connection.execute(sa.delete(tables.codes).where(_codes.expires <= now))
            query = sa.select(_codes.code, _codes.expires)
            if known := connection.execute(query.filter_by(game_id=game_id)).first():
                return Code(*known)
            code = make()
            while connection.execute(query.filter_by(code=code.code)).first():
                code = make()
            connection.execute(sa.insert(tables.codes), {"game_id": game_id, **code._asdict()})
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

    def attended(self, now: Milliseconds, limit: int) -> list[GameRow]:
        """The lobby's unfinished games at which a player is present, the latest first."""
        return self._listed(is_attended(now), limit)

    def challenges_of(self, player: str, limit: int) -> list[GameRow]:
        """A player's open challenges, the latest first."""
        as_white = (_games.white_id == player) & _games.black_id.is_(None)
        as_black = (_games.black_id == player) & _games.white_id.is_(None)
        return self._listed(as_white | as_black, limit)

    def _listed(self, which: sa.ColumnElement[bool], limit: int) -> list[GameRow]:
        query = sa.select(tables.games).where(_games.listed, _games.ending.is_(None), which)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(_games.created_at.desc()).limit(limit))
            return [read_row(row) for row in rows]
