"""The queries of the clock monitor.

They find the games whose clocks are running, keep the heartbeat by which an outage is noticed, and
record which process the player of a timed game is connected to.
"""

from collections.abc import Set
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.play.policy import BETWEEN_DEVICES
from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.locks import lock_games, upsert
from kibitz.store.presence import record_heartbeat

_games, _installation = tables.games.c, tables.installation.c
_presence, _servers = tables.presence.c, tables.servers.c


class Heartbeats(NamedTuple):
    watched: Milliseconds | None
    """When these clocks were last checked, or None while none of them runs."""
    latest: Milliseconds
    """The latest time that any process has written."""


class ClockStore:
    """Covers either the games between devices, which only a server watches, or all the others."""

    def __init__(self, database: Database, between_devices: bool) -> None:
        self._database, self.between_devices = database, between_devices
        self._beat = _installation.server_heartbeat if between_devices else _installation.heartbeat
        self._connected: Set[str] = set()
        is_between_devices = _games.opponent.in_(BETWEEN_DEVICES)
        # A range, so that the index is used.
        running = (_games.deadline > 0) & (
            is_between_devices if between_devices else ~is_between_devices
        )
        self._heartbeats = sa.select(
            sa.case((sa.exists().where(running), self._beat)),
            _installation.heartbeat,
            _installation.server_heartbeat,
            sa.select(sa.func.coalesce(sa.func.max(_servers.heartbeat), 0)).scalar_subquery(),
        )
        self._running = sa.select(_games.id).where(running, _games.deadline <= sa.bindparam("by"))
        self._connected_elsewhere = (
            sa.select(_presence.game_id, sa.func.max(_servers.heartbeat))
            .select_from(tables.presence.join(tables.servers).join(tables.games))
            .where(running, _presence.server_id != database.process_id)
            .group_by(_presence.game_id)
        )

    def heartbeats(self) -> Heartbeats:
        with self._database.reading() as connection:
            watched, *written = connection.execute(self._heartbeats).one()
        return Heartbeats(watched, max(written))

    def is_any_clock_running(self) -> bool:
        """Tells whether any game's clock runs, be it between devices or not."""
        with self._database.reading() as connection:
            return bool(connection.scalar(sa.select(sa.exists().where(_games.deadline > 0))))

    def beat(self, now: Milliseconds) -> None:
        """Writes the heartbeat, which never goes backwards."""
        update = sa.update(tables.installation).where(self._beat < now).values({self._beat: now})
        with self._database.writing() as connection:
            connection.execute(update)
            if self._connected:
                record_heartbeat(connection, self._database.process_id, now)

    def running(self, due_by: Milliseconds = 2**62) -> list[str]:
        """Returns the ids of the games whose running clock reaches zero by that time."""
        with self._database.reading() as connection:
            return list(connection.scalars(self._running, {"by": due_by}))

    def set_connected(self, game_ids: Set[str], now: Milliseconds) -> None:
        """Tells other processes the games whose player is connected to this one.

        The clocks must not wait for one game, so a game that is locked is left to the next call.
        """
        changed = set(game_ids ^ self._connected)
        if not changed:
            return
        own, is_changed = self._database.process_id, _games.id.in_(changed)
        with self._database.writing() as connection:
            free = set(lock_games(connection, is_changed, shared=True, skip_locked=True))
            locked = set(connection.scalars(sa.select(_games.id).where(is_changed))) - free
            record_heartbeat(connection, own, now)
            left = _presence.game_id.in_(free - game_ids)
            connection.execute(sa.delete(tables.presence).where(left, _presence.server_id == own))
            for game_id in free & game_ids:
                seat = {"game_id": game_id, "side": True, "server_id": own}
                upsert(connection, tables.presence, seat | {"here": True, "since": now})
        self._connected = game_ids ^ locked

    def connected_elsewhere(self) -> dict[str, Milliseconds]:
        """Maps each running game whose player is on another process to that one's heartbeat."""
        with self._database.reading() as connection:
            return {row[0]: row[1] for row in connection.execute(self._connected_elsewhere)}
