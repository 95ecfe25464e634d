"""Stores the games of an import, and removes them again.

Every move waits for the database's one writer, so games are written and deleted in small batches.
They are hidden meanwhile, which makes an import appear and vanish whole.
"""

import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store import coach_tables, game_rows, signals, tables
from kibitz.store.database import Database
from kibitz.store.game_rows import GameRow, NewGame
from kibitz.store.players import ensure_player
from kibitz.store.signals import Topic

BATCH = 100
_PAUSE_SECONDS = 0.01  # Lets other writers in, since neither database queues them fairly.
_ABANDONED_AFTER = timedelta(days=1)
_FIRST_RELEASE = "released-"  # The ids that migration 0003 gave begin so.

# An import under way, or a cancelled one, which must not finish even on another server.
imports = sa.Table(
    "imports",
    tables.metadata,
    tables.owner("player"),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("cancelled", sa.Boolean, nullable=False),
    sa.Column("at", tables.Moment, nullable=False),
)

_games = tables.games.c


class ImportCancelledError(Exception):
    """The import was cancelled, or its player removed."""


class Import(NamedTuple):
    player: str
    id: str
    at: datetime


class PastImport(NamedTuple):
    """What is left of an import in the player's list, and what has been made of it."""

    id: str
    at: datetime
    first: GameRow
    games: int
    reviews: int
    puzzles: int


class ImportStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, job: Import) -> None:
        """Cancels the player's other unfinished imports, such as one that a crash has left."""
        with self._database.writing() as connection:
            if connection.scalar(_is_cancelled(job)):
                raise ImportCancelledError
            own = sa.update(imports).filter_by(player_id=job.player)
            connection.execute(own.values(cancelled=True))
            _mark(connection, job, cancelled=False)
        self._delete_hidden((_games.white_id == job.player) & _games.import_id.is_not(None))
        self._delete_abandoned(job.at - _ABANDONED_AFTER)

    def add(self, job: Import, games: Sequence[NewGame], before: int) -> list[str]:
        """Stores hidden games after so many others. Returns the ids of those that were new."""
        fresh = {game.fingerprint: game for game in reversed(games)}
        with self._database.writing() as connection:
            _require_running(connection, job)
            own = sa.select(_games.fingerprint).filter_by(white_id=job.player)
            for held in connection.scalars(own.where(_games.fingerprint.in_(fresh))):
                del fresh[held]
            added = [game for game in games if fresh.get(game.fingerprint) is game]
            columns = _hidden(True) | {"import_id": job.id}
            # A microsecond apart, so that a list shows them in the file's order.
            rows = [
                game_rows.new_row(game, job.at - timedelta(microseconds=index), {}) | columns
                for index, game in enumerate(added, start=before)
            ]
            events = [row for g in added for row in game_rows.event_rows(g.id, 0, g.events, job.at)]
            if added:
                connection.execute(sa.insert(tables.games), rows)
                connection.execute(sa.insert(tables.events), events)
        return [game.id for game in added]

    def finish(self, job: Import) -> None:
        """Puts all its games into the player's list at once."""
        with self._database.writing() as connection:
            _require_running(connection, job)
            connection.execute(sa.update(tables.games).where(_of(job)).values(_hidden(False)))
            connection.execute(sa.delete(imports).filter_by(player_id=job.player, id=job.id))

    def discard(self, job: Import) -> None:
        """Deletes what a failed import has stored. It may be tried again under the same id."""
        self._delete_hidden(_of(job))

    def undo(self, job: Import) -> None:
        """Removes an import's games, whether it is finished, under way or yet to begin."""
        with self._database.writing() as connection:
            _mark(connection, job, cancelled=True)
            connection.execute(sa.update(tables.games).where(_of(job)).values(_hidden(True)))
        self._delete_hidden(_of(job))

    def page(self, player: str, offset: int, limit: int) -> tuple[list[PastImport], int]:
        """Some of a player's imports, the latest first, and how many there are."""
        at = sa.func.max(_games.created_at)
        grouped = (
            sa.select(_games.import_id, at, sa.func.count())
            .where(_games.white_id == player, ~_games.white_hidden, _games.import_id.is_not(None))
            .group_by(_games.import_id)
        )
        ordered = grouped.order_by(at.desc(), _games.import_id).offset(offset).limit(limit)
        with self._database.reading() as connection:
            total = connection.scalar(sa.select(sa.func.count()).select_from(grouped.subquery()))
            found = connection.execute(ordered).all()
            return [_past(connection, Import(player, n, t), c) for n, t, c in found], total or 0

    def listed_games(self, player: str) -> list[tuple[str, str | None]]:
        """The id of each game in the player's list, with its position if it was played here."""
        position = sa.case((_games.opponent != "imported", _games.fen))
        with self._database.reading() as connection:
            query = sa.select(_games.id, position).where(game_rows.is_listed_by(player))
            return [(game_id, fen) for game_id, fen in connection.execute(query)]

    def first_release_fingerprints(self, player: str) -> set[str]:
        query = sa.select(_games.fingerprint).where(
            _games.white_id == player, _games.import_id.startswith(_FIRST_RELEASE)
        )
        with self._database.reading() as connection:
            return set(connection.scalars(query))

    def _delete_abandoned(self, before: datetime) -> None:
        old = imports.c.at < before
        with self._database.reading() as connection:
            jobs = connection.execute(sa.select(imports).where(old)).all()
        for job in jobs:
            self._delete_hidden(_of(Import(job.player_id, job.id, job.at)))
        if jobs:
            with self._database.writing() as connection:
                connection.execute(sa.delete(imports).where(old))

    def _delete_hidden(self, which: sa.ColumnElement[bool]) -> None:
        with self._database.reading() as connection:
            ids = connection.scalars(sa.select(_games.id).where(which, _games.white_hidden)).all()
        for start in range(0, len(ids), BATCH):
            batch = ids[start : start + BATCH]
            with self._database.writing() as connection:
                connection.execute(sa.delete(tables.games).where(_games.id.in_(batch)))
                signals.send(self._database, connection, Topic.ROW, batch)
            time.sleep(_PAUSE_SECONDS)


def _of(job: Import) -> sa.ColumnElement[bool]:
    return (_games.white_id == job.player) & (_games.import_id == job.id)


def _hidden(is_hidden: bool) -> dict[str, object]:
    return {"white_hidden": is_hidden, "black_hidden": is_hidden}


def _is_cancelled(job: Import) -> sa.Select[tuple[bool]]:
    return sa.select(imports.c.cancelled).filter_by(player_id=job.player, id=job.id)


def _require_running(connection: sa.Connection, job: Import) -> None:
    row = connection.execute(_is_cancelled(job)).first()
    if row is None or row.cancelled:
        raise ImportCancelledError


def _mark(connection: sa.Connection, job: Import, cancelled: bool) -> None:
    ensure_player(connection, job.player, job.at)
    key = {"player_id": job.player, "id": job.id}
    connection.execute(sa.delete(imports).filter_by(**key))
    connection.execute(sa.insert(imports), {**key, "cancelled": cancelled, "at": job.at})


def _past(connection: sa.Connection, job: Import, games: int) -> PastImport:
    first = sa.select(tables.games).where(_of(job), _games.created_at == job.at).limit(1)
    reviews, puzzles = (
        connection.scalar(sa.select(sa.func.count()).select_from(made).where(_of(job))) or 0
        for made in map(tables.games.join, (coach_tables.reviews, coach_tables.cards))
    )
    row = game_rows.read_row(connection.execute(first).one())
    return PastImport(job.id, job.at, row, games, reviews, puzzles)
