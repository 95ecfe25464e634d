"""Stores each player's latest streak of puzzles and their best, and finds puzzles for a streak."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store.coach_tables import theme_index
from kibitz.store.database import Database
from kibitz.store.locks import upsert
from kibitz.store.players import ensure_player
from kibitz.store.puzzles import ANY_THEME
from kibitz.store.tables import metadata, parent_key

streaks = sa.Table(
    "streaks",
    metadata,
    parent_key("player"),
    sa.Column("best", sa.Integer, nullable=False),
    sa.Column("solved", sa.JSON, nullable=False),
    sa.Column("puzzle_id", sa.String),
)


class Streak(NamedTuple):
    best: int = 0
    """The length of the player's longest streak, this one included."""
    solved: tuple[str, ...] = ()
    """The ids of the puzzles that are solved in this streak."""
    puzzle_id: str | None = None
    """The puzzle to solve next, or None if no streak is under way."""


class StreakStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, player: str) -> Streak:
        with self._database.reading() as connection:
            return _read(connection, player)

    def replace(self, player: str, before: Streak, after: Streak, now: datetime) -> bool:
        """Returns False, and stores nothing, if another request has changed the streak."""
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            if _read(connection, player) != before:
                return False
            upsert(connection, streaks, {"player_id": player, **after._asdict()})
        return True

    def puzzles_from(self, rating: int, count: int, without: Collection[str]) -> list[str]:
        """Returns the ids of the easiest puzzles from a rating up, or else of the hardest."""
        index = theme_index.c
        query = sa.select(index.puzzle_id).filter_by(theme=ANY_THEME).limit(count + len(without))
        harder = query.where(index.rating >= rating).order_by(index.rating)
        with self._database.reading() as connection:
            found = [one for one in connection.scalars(harder) if one not in without]
            if len(found) < count:
                hardest = connection.scalars(query.order_by(index.rating.desc()))
                found = [one for one in hardest if one not in without]
        return found[:count]


def _read(connection: sa.Connection, player: str) -> Streak:
    row = connection.execute(sa.select(streaks).filter_by(player_id=player)).first()
    return Streak(row.best, tuple(row.solved), row.puzzle_id) if row else Streak()
