"""Stores players' progress in the course, and counts the illegal moves that they try in games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.locks import lock_players
from kibitz.store.players import ensure_player

# Each exercise that is under way, and each question of a test that was answered since its retake.
attempts = sa.Table(
    "attempts",
    tables.metadata,
    tables.parent_key("player"),
    sa.Column("lesson", sa.String, primary_key=True),
    sa.Column("exercise", sa.String, primary_key=True),
    sa.Column("digest", sa.String, nullable=False),
    sa.Column("seed", sa.BigInteger, nullable=False),
    sa.Column("entries", sa.JSON, nullable=False),
    sa.Column("marked", sa.JSON, nullable=False),
    sa.Column("seconds", sa.Float, nullable=False),
    sa.Column("at", tables.UtcDateTime, nullable=False),
)

# The latest retake of each test. Its answers are in `progress`, as those of the first try are.
retakes = sa.Table(
    "retakes",
    tables.metadata,
    tables.parent_key("player"),
    sa.Column("lesson", sa.String, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("earlier", sa.JSON, nullable=False),
    sa.Column("at", tables.UtcDateTime, nullable=False),
)


class Result(NamedTuple):
    stars: int
    at: datetime


class SavedAttempt(NamedTuple):
    digest: str
    """A hash of the exercise as it was written when the attempt began."""
    seed: int
    entries: list[str]
    """The answers so far, as moves, squares or the ids of choices, and "hint" for each hint."""
    marked: list[str]
    """The squares that are marked for the next answer."""
    seconds: float
    at: datetime


class Retake(NamedTuple):
    number: int
    earlier: dict[str, int]
    """The stars from before the retake, by exercise. It is emptied when the retake is finished."""
    at: datetime


@dataclass
class LessonProgress:
    """All that is stored of one player in one lesson. Exercises are named by their keys."""

    results: dict[str, Result] = field(default_factory=dict)
    attempts: dict[str, SavedAttempt] = field(default_factory=dict)
    retake: Retake | None = None


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, player: str) -> dict[str, LessonProgress]:
        """Returns the progress by lesson, which is empty for a lesson that is not begun."""
        with self._database.reading() as connection:
            return _read(connection, player_id=player)

    def read_lesson(self, player: str, lesson: str) -> LessonProgress:
        with self._database.reading() as connection:
            return _read(connection, player_id=player, lesson=lesson)[lesson]

    @contextmanager
    def editing(self, player: str, lesson: str, now: datetime) -> Iterator[LessonProgress]:
        """Yields a lesson's progress, and stores the changes made to it.

        No other writer of this player's data can run in between.
        """
        key = {"player_id": player, "lesson": lesson}
        with self._database.writing() as connection:
            lock_players(connection, player)
            progress = _read(connection, **key)[lesson]
            before = _rows(progress)
            yield progress
            for table, rows in _rows(progress).items():
                for row in before[table]:
                    if row not in rows:
                        whole = key | row
                        which = {column.name: whole[column.name] for column in table.primary_key}
                        connection.execute(sa.delete(table).filter_by(**which))
                if added := [key | row for row in rows if row not in before[table]]:
                    ensure_player(connection, player, now)
                    connection.execute(sa.insert(table), added)

    def rename_exercises(self, lesson: str, new_keys: Mapping[str, str], now: datetime) -> None:
        """Moves every player's progress in a lesson from old keys to new ones.

        Where a player already has progress under the new key, that is kept.
        """
        holders = sa.union(
            *(
                sa.select(table.c.player_id)
                .filter_by(lesson=lesson)
                .where(table.c.exercise.in_(new_keys))
                for table in (tables.progress, attempts)
            ),
            sa.select(retakes.c.player_id).filter_by(lesson=lesson),
        )
        with self._database.reading() as connection:
            players = connection.scalars(holders).all()
        for player in players:
            with self.editing(player, lesson, now) as progress:
                earlier = progress.retake.earlier.copy() if progress.retake else {}
                for by_key in (progress.results, progress.attempts, earlier):
                    _rename_keys(by_key, new_keys)
                progress.retake = progress.retake and progress.retake._replace(earlier=earlier)

    def illegal_move_counts(self, player: str) -> dict[str, int]:
        """Returns how often the player has broken each lesson's rule, the most frequent first."""
        slips = tables.slips.c
        query = sa.select(slips.lesson, slips.times).filter_by(player_id=player)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(slips.times.desc(), slips.lesson))
            return {row.lesson: row.times for row in rows}

    def add_illegal_move(self, player: str, lesson: str, now: datetime) -> None:
        key = {"player_id": player, "lesson": lesson}
        one_more = sa.update(tables.slips).filter_by(**key).values(times=tables.slips.c.times + 1)
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            if connection.execute(one_more).rowcount == 0:
                connection.execute(sa.insert(tables.slips), key | {"times": 1})

    def clear_illegal_moves(self, player: str, lesson: str) -> None:
        with self._database.writing() as connection:
            lock_players(connection, player)
            connection.execute(sa.delete(tables.slips).filter_by(player_id=player, lesson=lesson))


def merge_attempts(connection: sa.Connection, guest: str, into: str) -> None:
    """Gives a guest's attempts and retakes to a player, who keeps their own where both have one.

    Call it before the stars are merged. It deletes the guest's stars for each question that the
    player has missed, so that the merge cannot replace a miss.
    """
    own = tables.progress.alias()
    missed = sa.select(own.c.lesson, own.c.exercise).filter_by(player_id=into, stars=0)
    question = sa.tuple_(tables.progress.c.lesson, tables.progress.c.exercise)
    of_guest = sa.delete(tables.progress).filter_by(player_id=guest)
    connection.execute(of_guest.where(question.in_(missed)))
    for table, key in ((attempts, ["lesson", "exercise"]), (retakes, ["lesson"])):
        other = table.alias()
        held = sa.select(*(other.c[name] for name in key)).filter_by(player_id=into)
        is_new = sa.tuple_(*(table.c[name] for name in key)).not_in(held)
        moved = sa.update(table).filter_by(player_id=guest).where(is_new)
        connection.execute(moved.values(player_id=into))


def _rename_keys(by_key: dict[str, Any], new_keys: Mapping[str, str]) -> None:
    for old, new in new_keys.items():
        if old in by_key and new not in by_key:
            by_key[new] = by_key.pop(old)


def _read(connection: sa.Connection, **which: str) -> dict[str, LessonProgress]:
    found: dict[str, LessonProgress] = defaultdict(LessonProgress)
    for row in connection.execute(sa.select(tables.progress).filter_by(**which)):
        found[row.lesson].results[row.exercise] = Result(row.stars, row.at)
    for row in connection.execute(sa.select(attempts).filter_by(**which)):
        values = (getattr(row, name) for name in SavedAttempt._fields)
        found[row.lesson].attempts[row.exercise] = SavedAttempt(*values)
    for row in connection.execute(sa.select(retakes).filter_by(**which)):
        found[row.lesson].retake = Retake(row.number, row.earlier, row.at)
    return found


def _rows(progress: LessonProgress) -> dict[sa.Table, list[dict[str, Any]]]:
    return {
        tables.progress: [{"exercise": key} | it._asdict() for key, it in progress.results.items()],
        attempts: [{"exercise": key} | it._asdict() for key, it in progress.attempts.items()],
        retakes: [progress.retake._asdict()] if progress.retake else [],
    }
