"""Moves all of a nameless guest's games, progress and puzzles to another player."""

from collections.abc import Callable, Iterable
from datetime import datetime

import sqlalchemy as sa

from kibitz.store import coach_tables, signals, tables
from kibitz.store.character_games import character_games
from kibitz.store.database import Database
from kibitz.store.game_rows import is_seated
from kibitz.store.keys import revoke_player_keys
from kibitz.store.locks import lock_games, lock_players, upsert
from kibitz.store.players import ensure_player
from kibitz.store.progress import merge_attempts
from kibitz.store.signals import Topic
from kibitz.store.small_games import move_small_games
from kibitz.store.streaks import streaks

_games = tables.games.c


def merge_player(database: Database, guest: str, into: str, now: datetime) -> bool:
    """Moves the guest's rows, revokes their keys and deletes them, all in one transaction.

    Returns False, and changes nothing, if the guest has a nickname or has nothing stored.
    """
    with database.writing() as connection:
        lock_players(connection, guest, into)
        if not connection.scalar(sa.select(tables.players.c.id).filter_by(id=guest, name=None)):
            return False
        ensure_player(connection, into, now)
        _move_games(database, connection, guest, into)
        move_small_games(connection, guest, into)
        merge_attempts(connection, guest, into)
        _merge_rows(connection, tables.progress.c.stars, max, guest, into)
        _merge_rows(connection, tables.slips.c.times, sum, guest, into)
        _merge_rows(connection, streaks.c.best, max, guest, into)
        _move_coach_rows(connection, guest, into)
        connection.execute(sa.delete(tables.players).filter_by(id=guest))
        revoke_player_keys(connection, guest)
        signals.send(database, connection, Topic.KEYS, [guest])
    return True


def _move_games(database: Database, connection: sa.Connection, guest: str, into: str) -> None:
    lock_games(connection, is_seated(guest))
    held = sa.select(_games.fingerprint).where(_games.white_id == into).correlate(None)
    imported_by_both = (_games.white_id == guest) & _games.fingerprint.in_(held)
    connection.execute(sa.delete(tables.games).where(imported_by_both))
    unfinished = sa.select(_games.id).where(is_seated(guest), _games.ending.is_(None))
    signals.send(database, connection, Topic.ROW, connection.scalars(unfinished).all())
    for seat in (_games.white_id, _games.black_id):
        connection.execute(sa.update(tables.games).where(seat == guest).values({seat: into}))


def _merge_rows(
    connection: sa.Connection,
    column: sa.ColumnElement[int],
    combine: Callable[[Iterable[int]], int],
    guest: str,
    into: str,
) -> None:
    """Copies the guest's rows of the column's table. Where both have one, it combines the two."""
    table = column.table
    for row in connection.execute(sa.select(table).filter_by(player_id=guest)).mappings().all():
        key = {part.name: row[part.name] for part in table.primary_key} | {"player_id": into}
        values = [row[column.name], *connection.scalars(sa.select(column).filter_by(**key))]
        upsert(connection, table, {**row, **key, column.name: combine(values)})


def _move_coach_rows(connection: sa.Connection, guest: str, into: str) -> None:
    """Where both players have a row, the guest's stays behind, and is deleted with the guest."""
    keys = {
        coach_tables.studies: "game_id",
        coach_tables.cards: "id",
        coach_tables.own_names: "key",
        coach_tables.review_queue: "game_id",
        coach_tables.tries: "puzzle_id",
        coach_tables.puzzle_attempts: "puzzle_id",
        character_games: "game_id",
    }
    for table, key in keys.items():
        other = table.alias()
        held = sa.select(other.c[key]).where(other.c.player_id == into)
        moved = sa.update(table).filter_by(player_id=guest).where(table.c[key].not_in(held))
        connection.execute(moved.values(player_id=into))
