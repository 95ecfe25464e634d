"""Stores each player's latest plan for a day."""

from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.store.coach_tables import daily_plans
from kibitz.store.database import Database
from kibitz.store.locks import lock_players, upsert
from kibitz.store.tables import players


class StoredPlan(NamedTuple):
    starts_at: datetime
    ends_at: datetime
    items: list[dict[str, Any]]


class DailyPlanStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, player: str) -> StoredPlan | None:
        with self._database.reading() as connection:
            return _read(connection, player)

    def replace(self, player: str, seen: StoredPlan | None, plan: StoredPlan) -> StoredPlan:
        """Stores a plan in place of `seen`, and returns it, or one that was stored meanwhile."""
        with self._database.writing() as connection:
            lock_players(connection, player)
            if (stored := _read(connection, player)) and stored != seen:
                return stored
            if connection.scalar(sa.select(players.c.id).filter_by(id=player)):
                upsert(connection, daily_plans, {"player_id": player} | plan._asdict())
        return plan


def _read(connection: sa.Connection, player: str) -> StoredPlan | None:
    columns = (daily_plans.c[name] for name in StoredPlan._fields)
    row = connection.execute(sa.select(*columns).filter_by(player_id=player)).first()
    return StoredPlan(*row) if row else None
