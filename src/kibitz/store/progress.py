"""The stars that players have earned in the course, and their slips in games."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.players import ensure_player


class Result(NamedTuple):
    lesson: str
    exercise: str
    stars: int
    at: datetime


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def results(self, player: str) -> list[Result]:
        """The latest last."""
        columns = [tables.progress.c[name] for name in Result._fields]
        query = sa.select(*columns).filter_by(player_id=player).order_by(tables.progress.c.at)
        with self._database.reading() as connection:
            return [Result(*row) for row in connection.execute(query)]

    def save(self, player: str, result: Result, keep_best: bool) -> None:
        key = {"player_id": player, "lesson": result.lesson, "exercise": result.exercise}
        with self._database.writing() as connection:
            ensure_player(connection, player, result.at)
            before = connection.scalar(sa.select(tables.progress.c.stars).filter_by(**key))
            stars = max(result.stars, before or 0) if keep_best else result.stars
            connection.execute(sa.delete(tables.progress).filter_by(**key))
            connection.execute(sa.insert(tables.progress), key | {"stars": stars, "at": result.at})

    def slips(self, player: str) -> dict[str, int]:
        """How often by lesson, the most frequent first."""
        slips = tables.slips.c
        query = sa.select(slips.lesson, slips.times).filter_by(player_id=player)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(slips.times.desc(), slips.lesson))
            return {row.lesson: row.times for row in rows}

    def add_slip(self, player: str, lesson: str, now: datetime) -> None:
        key = {"player_id": player, "lesson": lesson}
        one_more = sa.update(tables.slips).filter_by(**key).values(times=tables.slips.c.times + 1)
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            if connection.execute(one_more).rowcount == 0:
                connection.execute(sa.insert(tables.slips), key | {"times": 1})

    def clear_slips(self, player: str, lesson: str) -> None:
        with self._database.writing() as connection:
            connection.execute(sa.delete(tables.slips).filter_by(player_id=player, lesson=lesson))
