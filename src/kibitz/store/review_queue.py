"""Stores the games that wait to be reviewed.

A process claims a game for a short while, and renews its claim as it works. So the queue outlasts
a restart, and several processes can share it.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store.coach_tables import imported_games, review_queue, reviews, studies
from kibitz.store.database import Database
from kibitz.store.game_rows import is_listed_by
from kibitz.store.locks import lock_games, lock_players
from kibitz.store.tables import games

_queue = review_queue.c
_IS_WAITING = _queue.succeeded.is_(None)


class QueuedGame(NamedTuple):
    player: str
    game_id: str


class QueueProgress(NamedTuple):
    """How far the games are that a player has queued since their queue was last empty."""

    waiting: int
    """Includes the game that is being reviewed."""
    done: int
    failed: int
    share: float
    """From 0 to 1."""


class ReviewQueueStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: str, game_ids: Sequence[str], limit: int) -> None:
        """Queues the games in this order, until `limit` of the player's are waiting."""
        with self._database.writing() as connection:
            lock_players(connection, player)
            existing = set(lock_games(connection, games.c.id.in_(game_ids), shared=True))
            own = _queue.player_id == player
            waiting = set(connection.scalars(sa.select(_queue.game_id).where(own, _IS_WAITING)))
            new = [one for one in dict.fromkeys(game_ids) if one in existing - waiting]
            if not (new := new[: max(0, limit - len(waiting))]):
                return
            replaced = _queue.game_id.in_(new) if waiting else sa.true()
            connection.execute(sa.delete(review_queue).where(own, replaced))
            last = connection.scalar(sa.select(sa.func.max(_queue.position)).where(own)) or 0
            rows = [
                {"player_id": player, "game_id": game_id, "position": position, "share": 0}
                for position, game_id in enumerate(new, start=last + 1)
            ]
            connection.execute(sa.insert(review_queue), rows)

    def clear(self, player: str) -> None:
        with self._database.writing() as connection:
            lock_players(connection, player)
            connection.execute(sa.delete(review_queue).filter_by(player_id=player))

    def progress(self, player: str) -> QueueProgress:
        query = sa.select(_queue.succeeded, _queue.share).filter_by(player_id=player)
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        outcomes = [row.succeeded for row in rows]
        waiting, done, failed = map(outcomes.count, (None, True, False))
        share = sum(row.share for row in rows) / max(1, len(rows))
        return QueueProgress(waiting, done, failed, share)

    def has_waiting(self, player: str | None) -> bool:
        """Tells whether a game waits, claimed or not. None stands for any player."""
        with self._database.reading() as connection:
            return connection.execute(_waiting(player).limit(1)).first() is not None

    def claim(self, player: str | None, now: datetime, until: datetime) -> QueuedGame | None:
        """Takes the next unclaimed game. Each player's first comes before anybody's second."""
        is_free = _queue.claimed_until.is_(None) | (_queue.claimed_until < now)
        query = _waiting(player).where(is_free).order_by(_queue.position, _queue.player_id)
        with self._database.reading() as connection:
            row = connection.execute(query.limit(1)).first()
        if row and self._update(game := QueuedGame._make(row), is_free, claimed_until=until):
            return game
        return None

    def renew(self, game: QueuedGame, share: float, until: datetime | None) -> bool:
        """Extends a claim, or gives it up if `until` is None. False if the game waits no longer."""
        return self._update(game, sa.true(), share=share, claimed_until=until)

    def finish(self, game: QueuedGame, *, succeeded: bool) -> None:
        self._update(game, sa.true(), succeeded=succeeded, share=1)

    def unstudied(self, player: str, limit: int) -> Sequence[str]:
        """Returns the reviewed imports whose side has become known, and which have no puzzles."""
        is_studied = (studies.c.game_id == games.c.id) & (studies.c.player_id == player)
        query = (
            sa.select(games.c.id)
            .select_from(games.join(reviews).join(imported_games))
            .where(is_listed_by(player), imported_games.c.own_side.is_not(None))
            .where(~sa.exists().where(is_studied))
        )
        with self._database.reading() as connection:
            return connection.scalars(query.limit(limit)).all()

    def without_side(self, player: str) -> Sequence[str]:
        """Returns the queue's reviewed imports in which the player's side is not known."""
        imported = imported_games.c
        query = (
            sa.select(_queue.game_id)
            .join(imported_games, imported.game_id == _queue.game_id)
            .where(_queue.player_id == player, _queue.succeeded)
            .where(imported.own_side.is_(None), ~imported.side_chosen)
        )
        with self._database.reading() as connection:
            return connection.scalars(query.order_by(_queue.position)).all()

    def _update(self, game: QueuedGame, only_if: sa.ColumnElement[bool], **values: object) -> bool:
        row = sa.update(review_queue).filter_by(player_id=game.player, game_id=game.game_id)
        with self._database.writing() as connection:
            return bool(connection.execute(row.where(_IS_WAITING, only_if).values(values)).rowcount)


def _waiting(player: str | None) -> sa.Select[tuple[str, str]]:
    query = sa.select(_queue.player_id, _queue.game_id).where(_IS_WAITING)
    return query if player is None else query.filter_by(player_id=player)
