"""Stores the small games that players have lately begun."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store.database import Database
from kibitz.store.locks import lock_players
from kibitz.store.players import ensure_player
from kibitz.store.tables import UtcDateTime, metadata

KEPT_PER_PLAYER = 30

small_games = sa.Table(
    "small_games",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("opponent", sa.String, nullable=False),
    sa.Column("strength", sa.String, nullable=False),
    sa.Column(
        "host_id", sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("guest_id", sa.ForeignKey("players.id", ondelete="CASCADE"), index=True),
    sa.Column("host_is_white", sa.Boolean, nullable=False),
    sa.Column("moves", sa.String, nullable=False),
    sa.Column("next_id", sa.String),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated_at", UtcDateTime, nullable=False),
)
_games = small_games.c


class SmallGameRow(NamedTuple):
    id: str
    kind: str
    opponent: str
    strength: str
    host_id: str
    guest_id: str | None
    """The friend who has joined from another device."""
    host_is_white: bool
    moves: str
    """In UCI notation, with spaces between."""
    next_id: str | None
    """The game that was begun by playing again."""
    version: int
    updated_at: datetime


class SmallGameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, game_id: str) -> SmallGameRow | None:
        with self._database.reading() as connection:
            row = connection.execute(sa.select(small_games).filter_by(id=game_id)).first()
        return SmallGameRow(*row) if row else None

    def latest(self, player: str) -> list[SmallGameRow]:
        """Returns the games in which a player has a seat, the last changed first."""
        is_seated = (_games.host_id == player) | (_games.guest_id == player)
        query = sa.select(small_games).where(is_seated).order_by(_games.updated_at.desc())
        with self._database.reading() as connection:
            return [SmallGameRow(*row) for row in connection.execute(query.limit(KEPT_PER_PLAYER))]

    def add(self, row: SmallGameRow, follows: SmallGameRow | None = None) -> bool:
        """Stores a game, and drops its host's oldest ones beyond the limit.

        Returns False, and stores nothing, if the game that it `follows` has changed meanwhile.
        """
        with self._database.writing() as connection:
            lock_players(connection, row.host_id, row.guest_id)
            ensure_player(connection, row.host_id, row.updated_at)
            if follows and not _update(connection, follows._replace(next_id=row.id)):
                return False
            hosted = sa.select(_games.id).filter_by(host_id=row.host_id)
            kept = hosted.order_by(_games.updated_at.desc()).limit(KEPT_PER_PLAYER - 1)
            oldest = sa.delete(small_games).filter_by(host_id=row.host_id)
            connection.execute(oldest.where(_games.id.not_in(connection.scalars(kept).all())))
            connection.execute(sa.insert(small_games).values(row._asdict()))
        return True

    def update(self, row: SmallGameRow, player: str) -> bool:
        """Stores a player's change as the next version, unless another change came first."""
        with self._database.writing() as connection:
            ensure_player(connection, player, row.updated_at)
            return _update(connection, row)


def _update(connection: sa.Connection, row: SmallGameRow) -> bool:
    unchanged = sa.update(small_games).filter_by(id=row.id, version=row.version)
    values = row._replace(version=row.version + 1)._asdict()
    return connection.execute(unchanged.values(values)).rowcount == 1


def move_small_games(connection: sa.Connection, guest: str, into: str) -> None:
    """Gives a merged player's seats to another. The new version stops a change that crosses it."""
    for seat in (_games.host_id, _games.guest_id):
        moved = sa.update(small_games).where(seat == guest)
        connection.execute(moved.values({seat: into, _games.version: _games.version + 1}))
