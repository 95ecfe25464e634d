"""Reads and writes the players' rows, and the one row that describes the installation."""

import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.errors import NoSuchPlayerError
from kibitz.store.locks import lock_names, lock_players
from kibitz.store.nicknames import name_key

_players = tables.players.c
_namesakes = tables.players.alias().c


class Installation(NamedTuple):
    id: str
    owner: str


class PlayerRow(NamedTuple):
    id: str
    name: str | None
    created_at: datetime
    number: int
    """Counts the players in the order of their arrival."""
    has_namesake: bool


def load_installation(database: Database) -> Installation:
    """Returns the ids of the installation and its owner. The first call ever makes them."""
    query = sa.select(tables.installation)
    with database.reading() as connection:
        row = connection.execute(query).first()
    if row is None:
        with database.writing() as connection:
            lock_names(connection, "installation")
            if connection.execute(query).first() is None:
                values = {"id": secrets.token_hex(4), "owner_id": secrets.token_hex(16)}
                connection.execute(sa.insert(tables.installation), values)
            row = connection.execute(query).one()
    return Installation(row.id, row.owner_id)


def ensure_player(connection: sa.Connection, player: str, now: datetime) -> None:
    """Locks a player, and inserts their row if this is the first thing that is stored for them.

    Raises NoSuchPlayerError for a player who has been removed or merged, so that a request which
    was under way at the time cannot bring them back.
    """
    lock_players(connection, player)
    if connection.scalar(sa.select(_players.id).filter_by(id=player)) is not None:
        return
    is_revoked = sa.exists().where(tables.player_keys.c.digest == player)
    is_owner = sa.exists().where(tables.installation.c.owner_id == player)
    if connection.scalar(sa.select(is_revoked & ~is_owner)):
        raise NoSuchPlayerError
    row = {"id": player, "created_at": now, "number": _next_number(connection)}
    connection.execute(sa.insert(tables.players), row)


def find(database: Database, players: Collection[str]) -> dict[str, PlayerRow]:
    """Returns the rows of those players who have one."""
    with database.reading() as connection:
        return read_players(connection, players)


def read_players(connection: sa.Connection, players: Collection[str]) -> dict[str, PlayerRow]:
    """Like `find`, but within a transaction that is already open."""
    rows = connection.execute(_select_players().where(_players.id.in_(players)))
    return {row.id: PlayerRow._make(row) for row in rows}


def rename(database: Database, player: str, name: str, keywords: str, now: datetime) -> bool:
    """Returns False, and changes nothing, if the nickname is another player's.

    A lock stands in for a unique index, because the first release let players share a nickname,
    and they may keep it.
    """
    key = name_key(name)
    with database.writing() as connection:
        lock_players(connection, player)
        lock_names(connection, f"nickname {key}")
        holders = connection.scalars(sa.select(_players.id).filter_by(name_key=key)).all()
        if holders and player not in holders:
            return False
        ensure_player(connection, player, now)
        update = sa.update(tables.players).filter_by(id=player)
        connection.execute(update.values(name=name, keywords=keywords, name_key=key))
        return True


def page(database: Database, offset: int, limit: int) -> tuple[list[PlayerRow], int]:
    """Returns a page of the players by name, with the nameless last, and the total number."""
    query = _select_players().order_by(_players.name.is_(None), _players.keywords, _players.number)
    with database.reading() as connection:
        total = connection.scalar(sa.select(sa.func.count()).select_from(tables.players))
        rows = connection.execute(query.offset(offset).limit(limit))
        return [PlayerRow._make(row) for row in rows], total or 0


def _next_number(connection: sa.Connection) -> int:
    if connection.dialect.supports_sequences:
        return int(connection.scalar(tables.player_numbers))
    return (connection.scalar(sa.select(sa.func.max(_players.number))) or 0) + 1


def _select_players() -> Any:
    shared = sa.exists().where(
        _namesakes.name_key == _players.name_key, _namesakes.id != _players.id
    )
    return sa.select(_players.id, _players.name, _players.created_at, _players.number, shared)
