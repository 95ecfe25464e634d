"""The locks and upserts that keep concurrent writers correct on PostgreSQL.

There, transactions run side by side, so one that reads and then writes must first lock what it
reads. Every lock ends with its transaction, which suits a pooler too. To rule out deadlocks, a
transaction takes its locks in this order:

1. The players whose data it changes, all in one call of `lock_players`.
2. Any other name, with `lock_names`.
3. Its games, all in one call of `lock_games`.
4. The installation's row, and then its own server's row.

A move locks only its game. Whatever tidies up other writers' rows uses `unlocked`, and never waits.

SQLite lets in one writer at a time, so there the locking does nothing.
"""

import hashlib
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from kibitz.store import tables

_games = tables.games.c


def lock_players(connection: sa.Connection, *players: str | None) -> None:
    """Makes other writers of these players' data wait. A player need not have a row yet."""
    lock_names(connection, *(f"player {player}" for player in players if player))


def lock_names(connection: sa.Connection, *names: str) -> None:
    """Takes an advisory lock on each name. This guards what may have no row to lock."""
    if connection.dialect.name == "postgresql":
        for key in sorted(map(_advisory_key, set(names))):
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(key)))


def lock_games(
    connection: sa.Connection,
    which: sa.ColumnElement[bool],
    *,
    shared: bool = False,
    skip_locked: bool = False,
) -> list[str]:
    """Locks the games that meet a condition, and returns their ids.

    A shared lock only keeps the games from being deleted, and holds up no move.
    """
    query = sa.select(_games.id).where(which).order_by(_games.id)
    locking = query.with_for_update(read=shared, key_share=shared, skip_locked=skip_locked)
    return list(connection.scalars(locking))


def unlocked(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    """Returns a WHERE clause for the matching rows that no other transaction has locked."""
    key = list(table.primary_key)
    free = sa.select(*key).where(*conditions).correlate(None).with_for_update(skip_locked=True)
    return sa.tuple_(*key).in_(free)


def upsert(connection: sa.Connection, table: sa.Table, row: Mapping[str, Any]) -> None:
    """Inserts a row, or updates the one that has its primary key."""
    key = table.primary_key.columns
    changes = {name: value for name, value in row.items() if name not in key}
    insert = _insert(connection, table).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=changes))


def insert_if_absent(
    connection: sa.Connection, table: sa.Table, row: Mapping[str, Any], unique: str
) -> bool:
    """Inserts a row, unless another has its value in a unique column. Returns whether it did."""
    insert = _insert(connection, table).values(row).on_conflict_do_nothing(index_elements=[unique])
    return connection.execute(insert.execution_options(preserve_rowcount=True)).rowcount == 1


def _insert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    is_postgresql = connection.dialect.name == "postgresql"
    return postgresql.insert(table) if is_postgresql else sqlite.insert(table)


def _advisory_key(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)
