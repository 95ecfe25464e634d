"""The installation and its players."""

import secrets
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store import tables
from kibitz.store.database import Database


class Installation(NamedTuple):
    id: str
    owner_key: str


def load_installation(database: Database, new_key: str) -> Installation:
    """The first call for a database makes the installation, with this key for its owner."""
    query = sa.select(tables.installation)
    with database.reading() as connection:
        row = connection.execute(query).first()
    if row is None:
        with database.writing() as connection:
            if connection.execute(query).first() is None:
                values = {"id": secrets.token_hex(4), "owner_key": new_key}
                connection.execute(sa.insert(tables.installation), values)
            row = connection.execute(query).one()
    return Installation(row.id, row.owner_key)


def ensure_player(connection: sa.Connection, player: str, now: datetime) -> None:
    """A visitor gets a row only once there is something to keep."""
    if connection.scalar(sa.select(tables.players.c.id).filter_by(id=player)) is None:
        connection.execute(sa.insert(tables.players), {"id": player, "created_at": now})


def merge_player(database: Database, guest: str, into: str, now: datetime) -> None:
    """Gives all that one player has to another."""
    with database.writing() as connection:
        ensure_player(connection, into, now)
        games = tables.games.c
        held = sa.select(games.fingerprint).where(games.white_id == into).correlate(None)
        twice = (games.white_id == guest) & games.fingerprint.in_(held)
        connection.execute(sa.delete(tables.games).where(twice))
        for seat in (tables.games.c.white_id, tables.games.c.black_id):
            connection.execute(sa.update(tables.games).where(seat == guest).values({seat: into}))
        connection.execute(sa.delete(tables.players).filter_by(id=guest))
