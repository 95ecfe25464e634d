"""Stores the games of an import, and removes them again.

On SQLite every move waits for the one writer, so games are written and deleted in small batches.
They are hidden meanwhile, which makes an import appear and vanish whole.
"""

import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.policy import PLAYED_HERE
from kibitz.store import coach_tables, game_rows, signals, tables
from kibitz.store.database import Database
from kibitz.store.game_rows import GameRow, NewGame
from kibitz.store.imported_games import imported_game_row, match_names
from kibitz.store.locks import lock_players, unlocked
from kibitz.store.players import ensure_player
from kibitz.store.signals import Topic

BATCH_GAMES = 100
_PAUSE_SECONDS = 0.01  # Lets other writers in, because SQLite does not queue them fairly.
_ABANDONED_AFTER = timedelta(days=1)
_FIRST_RELEASE_PREFIX = "released-"  # Migration 0003 gave such ids to the imports that it found.

# The imports under way, and the cancelled ones, which must not finish even on another server.
imports = sa.Table(
    "imports",
    tables.metadata,
    tables.parent_key("player"),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("cancelled", sa.Boolean, nullable=False),
    sa.Column("at", tables.UtcDateTime, nullable=False),
)

_games = tables.games.c


class ImportCancelledError(Exception):
    """The import was cancelled, or its player removed."""


class ImportJob(NamedTuple):
    player: str
    id: str
    at: datetime


class PastImport(NamedTuple):
    """A finished import, with the numbers of its games, reviews and puzzles that still exist."""

    id: str
    at: datetime
    first: GameRow
    games: int
    reviews: int
    puzzles: int


class ImportStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, job: ImportJob) -> None:
        """Starts an import, and cancels the player's unfinished ones, such as one left by a crash.

        Like `add` and `finish`, it raises ImportCancelledError if this import has been undone.
        """
        with self._database.writing() as connection:
            ensure_player(connection, job.player, job.at)
            if connection.scalar(_is_cancelled(job)):
                raise ImportCancelledError
            own = sa.update(imports).filter_by(player_id=job.player)
            connection.execute(own.values(cancelled=True))
            _set_cancelled(connection, job, cancelled=False)
        self._delete_hidden(job.player, _games.import_id.is_not(None))
        self._delete_abandoned(job.at - _ABANDONED_AFTER)

    def add(self, job: ImportJob, games: Sequence[NewGame], before: int) -> list[str]:
        """Stores games as hidden, after `before` others. Returns the ids of those that are new."""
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
                described = list(map(imported_game_row, added))
                connection.execute(sa.insert(coach_tables.imported_games), described)
        return [game.id for game in added]

    def finish(self, job: ImportJob) -> None:
        """Shows all the import's games in the player's list at once."""
        with self._database.writing() as connection:
            _require_running(connection, job)
            connection.execute(
                sa.update(tables.games).where(_belongs_to(job)).values(_hidden(False))
            )
            connection.execute(sa.delete(imports).filter_by(player_id=job.player, id=job.id))
            match_names(connection, job.player)

    def discard(self, job: ImportJob) -> None:
        """Deletes what a failed import has stored. It may be tried again under the same id."""
        self._delete_hidden(job.player, _games.import_id == job.id)

    def undo(self, job: ImportJob) -> None:
        """Removes an import's games, whether it is finished, under way or yet to begin."""
        with self._database.writing() as connection:
            ensure_player(connection, job.player, job.at)
            _set_cancelled(connection, job, cancelled=True)
            connection.execute(
                sa.update(tables.games).where(_belongs_to(job)).values(_hidden(True))
            )
        self._delete_hidden(job.player, _games.import_id == job.id)

    def page(self, player: str, offset: int, limit: int) -> tuple[list[PastImport], int]:
        """Returns some of a player's imports, the latest first, and how many there are."""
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
            jobs = ((ImportJob(player, name, time), games) for name, time, games in found)
            return [_summarize(connection, job, games) for job, games in jobs], total or 0

    def listed_games(self, player: str) -> list[tuple[str, str | None]]:
        """Returns the id of each game in a player's list, with its FEN if it was played here."""
        position = sa.case((_games.opponent.in_(PLAYED_HERE), _games.fen))
        with self._database.reading() as connection:
            query = sa.select(_games.id, position).where(game_rows.is_listed_by(player))
            return [(game_id, fen) for game_id, fen in connection.execute(query)]

    def first_release_fingerprints(self, player: str) -> set[str]:
        query = sa.select(_games.fingerprint).where(
            _games.white_id == player, _games.import_id.startswith(_FIRST_RELEASE_PREFIX)
        )
        with self._database.reading() as connection:
            return set(connection.scalars(query))

    def _delete_abandoned(self, before: datetime) -> None:
        """Forgets every player's old unfinished or cancelled imports, with their hidden games."""
        old = imports.c.at < before
        with self._database.reading() as connection:
            jobs = connection.execute(sa.select(imports).where(old)).all()
        for job in jobs:
            self._delete_hidden(job.player_id, _games.import_id == job.id)
        if jobs:
            with self._database.writing() as connection:
                connection.execute(sa.delete(imports).where(unlocked(imports, old)))

    def _delete_hidden(self, player: str, which: sa.ColumnElement[bool]) -> None:
        hidden = (_games.white_id == player) & _games.white_hidden & which
        with self._database.reading() as connection:
            ids = connection.scalars(sa.select(_games.id).where(hidden)).all()
        for start in range(0, len(ids), BATCH_GAMES):
            batch = ids[start : start + BATCH_GAMES]
            with self._database.writing() as connection:
                lock_players(connection, player)
                connection.execute(sa.delete(tables.games).where(_games.id.in_(batch), hidden))
                signals.send(self._database, connection, Topic.ROW, batch)
            time.sleep(_PAUSE_SECONDS)


def _belongs_to(job: ImportJob) -> sa.ColumnElement[bool]:
    return (_games.white_id == job.player) & (_games.import_id == job.id)


def _hidden(is_hidden: bool) -> dict[str, object]:
    return {"white_hidden": is_hidden, "black_hidden": is_hidden}


def _is_cancelled(job: ImportJob) -> sa.Select[tuple[bool]]:
    return sa.select(imports.c.cancelled).filter_by(player_id=job.player, id=job.id)


def _require_running(connection: sa.Connection, job: ImportJob) -> None:
    lock_players(connection, job.player)
    row = connection.execute(_is_cancelled(job)).first()
    if row is None or row.cancelled:
        raise ImportCancelledError


def _set_cancelled(connection: sa.Connection, job: ImportJob, cancelled: bool) -> None:
    key = {"player_id": job.player, "id": job.id}
    connection.execute(sa.delete(imports).filter_by(**key))
    connection.execute(sa.insert(imports), {**key, "cancelled": cancelled, "at": job.at})


def _summarize(connection: sa.Connection, job: ImportJob, games: int) -> PastImport:
    first = sa.select(tables.games).where(_belongs_to(job), _games.created_at == job.at).limit(1)
    reviews, puzzles = (
        connection.scalar(sa.select(sa.func.count()).select_from(made).where(_belongs_to(job))) or 0
        for made in map(tables.games.join, (coach_tables.reviews, coach_tables.cards))
    )
    row = game_rows.read_row(connection.execute(first).one())
    return PastImport(job.id, job.at, row, games, reviews, puzzles)
