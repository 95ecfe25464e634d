"""Which players have a game open, on whichever server. A server that is silent has nobody."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.play.events import Milliseconds
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store import signals, tables
from kibitz.store.database import Database
from kibitz.store.signals import Topic

_SILENCE = 10_000
_KEPT = 24 * 3600 * 1000

_presence, _servers = tables.presence.c, tables.servers.c


class Whereabouts(NamedTuple):
    here: bool = False
    since: Milliseconds = 0


Presence = dict[Color, Whereabouts]


class PresenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, game_id: str, side: Color, here: bool, now: Milliseconds) -> None:
        key = {"game_id": game_id, "side": side, "server_id": self._database.origin}
        with self._database.writing() as connection:
            if connection.scalar(sa.select(tables.games.c.id).filter_by(id=game_id)):
                record_heartbeat(connection, self._database.origin, now)
                connection.execute(sa.delete(tables.presence).filter_by(**key))
                connection.execute(sa.insert(tables.presence), key | {"here": here, "since": now})
                signals.send(self._database, connection, Topic.PRESENCE, [game_id])

    def beat(self, now: Milliseconds) -> set[str]:
        """Shows that this server runs, and returns all that do."""
        with self._database.writing() as connection:
            record_heartbeat(connection, self._database.origin, now)
            alive = sa.select(_servers.id).where(_servers.heartbeat > now - _SILENCE)
            return set(connection.scalars(alive))

    def read(self, game_ids: Collection[str], now: Milliseconds) -> dict[str, Presence]:
        query = sa.select(tables.presence, _servers.heartbeat).join(tables.servers)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(_presence.game_id.in_(game_ids))).all()
        found = {game_id: {WHITE: Whereabouts(), BLACK: Whereabouts()} for game_id in game_ids}
        for row in rows:
            is_silent = row.here and row.heartbeat <= now - _SILENCE
            seen = (
                Whereabouts(False, row.heartbeat) if is_silent else Whereabouts(row.here, row.since)
            )
            found[row.game_id][row.side] = max(found[row.game_id][row.side], seen)
        return found


def is_attended(now: Milliseconds) -> sa.ColumnElement[bool]:
    """The condition that one of a game's players is there."""
    return sa.exists().where(
        _presence.game_id == tables.games.c.id,
        _presence.here,
        _presence.server_id == _servers.id,
        _servers.heartbeat > now - _SILENCE,
    )


def record_heartbeat(connection: sa.Connection, server: str, now: Milliseconds) -> None:
    last = connection.scalar(sa.select(_servers.heartbeat).filter_by(id=server))
    if last is None:
        connection.execute(sa.delete(tables.servers).where(_servers.heartbeat < now - _KEPT))
        connection.execute(sa.insert(tables.servers), {"id": server, "heartbeat": now})
    elif last < now:
        connection.execute(sa.update(tables.servers).filter_by(id=server).values(heartbeat=now))
        if last <= now - _SILENCE:
            # Its players counted as absent meanwhile, so any wait for an opponent starts again.
            returned = sa.update(tables.presence).filter_by(server_id=server, here=True)
            connection.execute(returned.values(since=now))
