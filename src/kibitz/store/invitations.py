"""The ways in to a game between friends, besides its link: a short code, and the lobby."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.game_rows import GameRow, read_row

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

    def listed(self, active_since: datetime, limit: int) -> list[GameRow]:
        """Unfinished games of the lobby, the latest first."""
        query = sa.select(tables.games).where(
            _games.listed, _games.ending.is_(None), _games.updated_at > active_since
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(_games.created_at.desc()).limit(limit))
            return [read_row(row) for row in rows]
