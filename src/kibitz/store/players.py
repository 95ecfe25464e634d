"""The installation and its players."""

import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.nicknames import name_key

_players = tables.players.c
_namesakes = tables.players.alias().c


class Installation(NamedTuple):
    id: str
    owner: str


class Member(NamedTuple):
    id: str
    name: str | None
    created_at: datetime
    number: int
    """Counts the players in the order of their arrival."""
    has_namesake: bool


def load_installation(database: Database) -> Installation:
    """The first call for a database makes the installation, and the id of its owner."""
    query = sa.select(tables.installation)
    with database.reading() as connection:
        row = connection.execute(query).first()
    if row is None:
        with database.writing() as connection:
            if connection.execute(query).first() is None:
                values = {"id": secrets.token_hex(4), "owner_id": secrets.token_hex(16)}
                connection.execute(sa.insert(tables.installation), values)
            row = connection.execute(query).one()
    return Installation(row.id, row.owner_id)


def ensure_player(connection: sa.Connection, player: str, now: datetime) -> None:
    """A visitor gets a row only once there is something to keep."""
    if connection.scalar(sa.select(_players.id).filter_by(id=player)) is None:
        number = (connection.scalar(sa.select(sa.func.max(_players.number))) or 0) + 1
        row = {"id": player, "created_at": now, "number": number}
        connection.execute(sa.insert(tables.players), row)


def find(database: Database, players: Collection[str]) -> dict[str, Member]:
    """Those of the players who have a row."""
    with database.reading() as connection:
        rows = connection.execute(_members().where(_players.id.in_(players)))
        return {row.id: Member._make(row) for row in rows}


def rename(database: Database, player: str, name: str, keywords: str, now: datetime) -> bool:
    """Returns False, and changes nothing, if the nickname is another player's.

    Writers take turns, so two players cannot both find a nickname free. A unique index is not
    possible, because the first release let players share one, and they may keep it.
    """
    key = name_key(name)
    with database.writing() as connection:
        holders = connection.scalars(sa.select(_players.id).filter_by(name_key=key)).all()
        if holders and player not in holders:
            return False
        ensure_player(connection, player, now)
        update = sa.update(tables.players).filter_by(id=player)
        connection.execute(update.values(name=name, keywords=keywords, name_key=key))
        return True


def roll(database: Database, offset: int, limit: int) -> tuple[list[Member], int]:
    """Some of the players by name, those without one last, and how many there are."""
    query = _members().order_by(_players.name.is_(None), _players.keywords, _players.number)
    with database.reading() as connection:
        total = connection.scalar(sa.select(sa.func.count()).select_from(tables.players))
        rows = connection.execute(query.offset(offset).limit(limit))
        return [Member._make(row) for row in rows], total or 0


def _members() -> Any:
    shared = sa.exists().where(
        _namesakes.name_key == _players.name_key, _namesakes.id != _players.id
    )
    return sa.select(_players.id, _players.name, _players.created_at, _players.number, shared)
