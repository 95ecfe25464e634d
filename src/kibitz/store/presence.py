"""Stores which players have a game open, on whichever server.

Players count as absent once their server's heartbeat stops.
"""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store import signals, tables
from kibitz.store.database import Database
from kibitz.store.locks import insert_if_absent, lock_games, unlocked, upsert
from kibitz.store.signals import Topic

_HEARTBEAT_TIMEOUT: Milliseconds = 10_000
_STOPPED_SERVERS_KEPT: Milliseconds = 24 * 3600 * 1000

_presence, _servers = tables.presence.c, tables.servers.c


class SeatPresence(NamedTuple):
    """Whether one side's player has the game open, and since when that has been so."""

    here: bool = False
    since: Milliseconds = 0


Presence = dict[Color, SeatPresence]


class PresenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, game_id: str, side: Color, here: bool, now: Milliseconds) -> None:
        """Stores that a player has opened or closed a game on this server."""
        server = self._database.process_id
        with self._database.writing() as connection:
            if lock_games(connection, tables.games.c.id == game_id, shared=True):
                record_heartbeat(connection, server, now)
                seat = {"game_id": game_id, "side": side, "server_id": server}
                upsert(connection, tables.presence, seat | {"here": here, "since": now})
                signals.send(self._database, connection, Topic.PRESENCE, [game_id])

    def beat(self, now: Milliseconds) -> set[str]:
        """Writes this server's heartbeat, and returns the ids of all the servers that are alive."""
        with self._database.writing() as connection:
            record_heartbeat(connection, self._database.process_id, now)
            alive = sa.select(_servers.id).where(_servers.heartbeat > now - _HEARTBEAT_TIMEOUT)
            return set(connection.scalars(alive))

    def read(self, game_ids: Collection[str], now: Milliseconds) -> dict[str, Presence]:
        query = sa.select(tables.presence, _servers.heartbeat).join(tables.servers)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(_presence.game_id.in_(game_ids))).all()
        found = {game_id: {WHITE: SeatPresence(), BLACK: SeatPresence()} for game_id in game_ids}
        for row in rows:
            seen = SeatPresence(row.here, row.since)
            if row.here and row.heartbeat <= now - _HEARTBEAT_TIMEOUT:
                seen = SeatPresence(False, row.heartbeat)
            found[row.game_id][row.side] = max(found[row.game_id][row.side], seen)
        return found


def has_player_present(now: Milliseconds) -> sa.ColumnElement[bool]:
    """Returns the SQL condition that one of a game's players has it open."""
    return sa.exists().where(
        _presence.game_id == tables.games.c.id,
        _presence.here,
        _presence.server_id == _servers.id,
        _servers.heartbeat > now - _HEARTBEAT_TIMEOUT,
    )


def record_heartbeat(connection: sa.Connection, server: str, now: Milliseconds) -> None:
    """Advances a server's heartbeat, and keeps its row locked for the rest of the transaction."""
    own = sa.select(_servers.heartbeat).filter_by(id=server).with_for_update(key_share=True)
    last = connection.scalar(own)
    first = {"id": server, "heartbeat": now}
    if last is None and insert_if_absent(connection, tables.servers, first, unique="id"):
        _delete_stopped_servers(connection, now - _STOPPED_SERVERS_KEPT)
        return
    later = sa.update(tables.servers).where(_servers.id == server, _servers.heartbeat < now)
    connection.execute(later.values(heartbeat=now))
    if last is not None and last <= now - _HEARTBEAT_TIMEOUT:
        # Its players counted as absent meanwhile, so any wait for an opponent starts again.
        returned = unlocked(tables.presence, _presence.server_id == server, _presence.here)
        connection.execute(sa.update(tables.presence).where(returned).values(since=now))


def _delete_stopped_servers(connection: sa.Connection, before: Milliseconds) -> None:
    """Deletes their presence rows first, since a cascade would wait for any that is locked."""
    is_stopped = _servers.heartbeat < before
    of_stopped = _presence.server_id.in_(sa.select(_servers.id).where(is_stopped))
    connection.execute(sa.delete(tables.presence).where(unlocked(tables.presence, of_stopped)))
    is_unused = _servers.id.not_in(sa.select(_presence.server_id))
    unused = unlocked(tables.servers, is_stopped, is_unused)
    connection.execute(sa.delete(tables.servers).where(unused))
