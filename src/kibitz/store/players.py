"""The installation and its players."""

import secrets
from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import signals, tables
from kibitz.store.coach_tables import hand_over
from kibitz.store.database import Database
from kibitz.store.signals import Topic

_games, _players = tables.games.c, tables.players.c


class Installation(NamedTuple):
    id: str
    owner_key: str


class Member(NamedTuple):
    id: str
    name: str | None
    created_at: datetime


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


def names_of(database: Database, players: Collection[str]) -> dict[str, str | None]:
    """Of those who have a row."""
    query = sa.select(_players.id, _players.name).where(_players.id.in_(players))
    with database.reading() as connection:
        return {row.id: row.name for row in connection.execute(query)}


def rename(database: Database, player: str, name: str, keywords: str, now: datetime) -> None:
    with database.writing() as connection:
        ensure_player(connection, player, now)
        update = sa.update(tables.players).filter_by(id=player)
        connection.execute(update.values(name=name, keywords=keywords))


def roll(database: Database, offset: int, limit: int) -> tuple[list[Member], int]:
    """Some of the players by name, those without one last, and how many there are."""
    order = _players.name.is_(None), _players.keywords, _players.created_at
    query = sa.select(_players.id, _players.name, _players.created_at).order_by(*order)
    with database.reading() as connection:
        total = connection.scalar(sa.select(sa.func.count()).select_from(tables.players))
        return [
            Member(*row) for row in connection.execute(query.offset(offset).limit(limit))
        ], total or 0


def remove_player(database: Database, player: str) -> None:
    with database.writing() as connection:
        leave_games(database, connection, player, sa.true())
        for side in COLOR_NAMES:
            seated = sa.update(tables.games).filter_by(**{f"{side}_id": player})
            connection.execute(seated.values({f"{side}_id": None, f"{side}_name": None}))
        for table in reversed(tables.metadata.sorted_tables):
            if "player_id" in table.c:
                connection.execute(sa.delete(table).filter_by(player_id=player))
        connection.execute(sa.delete(tables.players).filter_by(id=player))


def leave_games(
    database: Database, connection: sa.Connection, player: str, which: sa.ColumnElement[bool]
) -> None:
    """Deletes games of a player's, but only hides a finished one that the other still lists."""
    chosen = which & _is_seated(player)
    changed = connection.scalars(sa.select(_games.id).where(chosen)).all()
    for side in COLOR_NAMES:
        hide = sa.update(tables.games).where(which).filter_by(**{f"{side}_id": player})
        connection.execute(hide.values({f"{side}_hidden": True}))
    black, white = (_games[f"{c}_id"].is_not(None) & ~_games[f"{c}_hidden"] for c in COLOR_NAMES)
    is_kept = (white | black) & _games.ending.is_not(None)
    connection.execute(sa.delete(tables.games).where(chosen, ~is_kept))
    signals.send(database, connection, Topic.ROW, changed)


def _is_seated(player: str) -> sa.ColumnElement[bool]:
    return (_games.white_id == player) | (_games.black_id == player)


def merge_player(database: Database, guest: str, into: str, now: datetime) -> None:
    """Gives all that one player has to another."""
    with database.writing() as connection:
        ensure_player(connection, into, now)
        held = sa.select(_games.fingerprint).where(_games.white_id == into).correlate(None)
        twice = (_games.white_id == guest) & _games.fingerprint.in_(held)
        connection.execute(sa.delete(tables.games).where(twice))
        for seat in (_games.white_id, _games.black_id):
            connection.execute(sa.update(tables.games).where(seat == guest).values({seat: into}))
        _merge_rows(connection, tables.progress.c.stars, max, guest, into)
        _merge_rows(connection, tables.slips.c.times, sum, guest, into)
        hand_over(connection, guest, into)
        connection.execute(sa.delete(tables.players).filter_by(id=guest))


def _merge_rows(
    connection: sa.Connection,
    column: sa.ColumnElement[int],
    combine: Callable[[Iterable[int]], int],
    guest: str,
    into: str,
) -> None:
    """For a table keyed by player. Where both have a row, the values in one column are combined."""
    table = column.table
    for row in connection.execute(sa.select(table).filter_by(player_id=guest)).mappings().all():
        key = {part.name: row[part.name] for part in table.primary_key} | {"player_id": into}
        values = [row[column.name], *connection.scalars(sa.select(column).filter_by(**key))]
        connection.execute(sa.delete(table).filter_by(**key))
        connection.execute(sa.insert(table), {**row, **key, column.name: combine(values)})
    connection.execute(sa.delete(table).filter_by(player_id=guest))
