"""Which clocks are running, and when a process last watched them."""

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.store import tables
from kibitz.store.database import Database

_games, _installation = tables.games.c, tables.installation.c


class DeadlineStore:
    """For the games between devices, which only a server keeps going, or else for all others."""

    def __init__(self, database: Database, between_devices: bool) -> None:
        self._database = database
        self._beat = _installation.server_heartbeat if between_devices else _installation.heartbeat
        is_shared = _games.opponent == "friend"
        # A range, so that the index is used.
        running = (_games.deadline > 0) & (is_shared if between_devices else ~is_shared)
        self._heartbeat = sa.select(self._beat).where(sa.exists().where(running))
        self._running = sa.select(_games.id).where(running, _games.deadline <= sa.bindparam("by"))

    def heartbeat(self) -> Milliseconds | None:
        """None while no clock is running, for then nobody needs to watch."""
        with self._database.reading() as connection:
            beat = connection.scalar(self._heartbeat)
        return None if beat is None else int(beat)

    def beat(self, now: Milliseconds) -> None:
        with self._database.writing() as connection:
            connection.execute(sa.update(tables.installation).values({self._beat: now}))

    def running(self, due_by: Milliseconds = 2**62) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(self._running, {"by": due_by}))
