"""Moves all of one player's rows to another player."""

from collections.abc import Callable, Iterable
from datetime import datetime

import sqlalchemy as sa

from kibitz.store import signals, tables
from kibitz.store.coach_tables import hand_over
from kibitz.store.database import Database
from kibitz.store.players import ensure_player
from kibitz.store.progress import merge_attempts
from kibitz.store.signals import Topic

_games = tables.games.c


def merge_player(database: Database, guest: str, into: str, now: datetime) -> None:
    """Gives all that one player has to another."""
    with database.writing() as connection:
        ensure_player(connection, into, now)
        held = sa.select(_games.fingerprint).where(_games.white_id == into).correlate(None)
        twice = (_games.white_id == guest) & _games.fingerprint.in_(held)
        connection.execute(sa.delete(tables.games).where(twice))
        is_seated = (_games.white_id == guest) | (_games.black_id == guest)
        moved = connection.scalars(sa.select(_games.id).where(is_seated, _games.ending.is_(None)))
        signals.send(database, connection, Topic.ROW, moved.all())
        for seat in (_games.white_id, _games.black_id):
            connection.execute(sa.update(tables.games).where(seat == guest).values({seat: into}))
        merge_attempts(connection, guest, into)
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
