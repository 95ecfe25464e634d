"""Which clocks are running, and when a process last watched them."""

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.store import tables
from kibitz.store.database import Database

_games = tables.games.c


class DeadlineStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def heartbeat(self) -> Milliseconds | None:
        """None while no clock is running, for then nobody needs to watch."""
        running = sa.exists().where(_games.deadline.is_not(None))
        with self._database.reading() as connection:
            beat = connection.scalar(sa.select(tables.installation.c.heartbeat).where(running))
        return None if beat is None else int(beat)

    def beat(self, now: Milliseconds) -> None:
        with self._database.writing() as connection:
            connection.execute(sa.update(tables.installation).values(heartbeat=now))

    def running(self, due_by: Milliseconds | None = None) -> list[str]:
        chosen = _games.deadline.is_not(None) if due_by is None else _games.deadline <= due_by
        with self._database.reading() as connection:
            return list(connection.scalars(sa.select(_games.id).where(chosen)))
