"""Stores games and appends their events.

A game's row has the version of its last event. New events are stored only if they follow that
version, so of two requests that cross, exactly one is stored.
"""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from datetime import datetime
from itertools import compress
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.play.events import KINDS, Event
from kibitz.play.state import GameState
from kibitz.rules.constants import Color
from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import game_rows, signals, tables
from kibitz.store.database import Database
from kibitz.store.errors import StoreError
from kibitz.store.game_rows import GameRow, NewGame, event_rows, read_row
from kibitz.store.imports import ImportStore
from kibitz.store.locks import lock_games, lock_players
from kibitz.store.player_removal import leave_games
from kibitz.store.players import PlayerRow, ensure_player, read_players
from kibitz.store.search import Search, conditions
from kibitz.store.signals import Topic
from kibitz.store.write_batcher import WriteBatcher

__all__ = ["GameChange", "GameStore", "Search"]

_games, _events = tables.games.c, tables.events.c

# Built once, because every move runs them.
_LOCK_FREE_GAMES = (
    sa.select(_games.id, _games.version)
    .where(_games.id.in_(sa.bindparam("games", expanding=True)))
    .with_for_update(key_share=True, skip_locked=True)
)
_UPDATE_GAME = sa.update(tables.games).where(_games.id == sa.bindparam("game"))
_ADD_EVENTS = sa.insert(tables.events)
_ROW = sa.select(tables.games).where(_games.id == sa.bindparam("game"))
_LATER_EVENTS = (
    sa.select(_events.kind, _events.data)
    .where(_events.game_id == sa.bindparam("game"), _events.version > sa.bindparam("known"))
    .order_by(_events.version)
)


class GameChange(NamedTuple):
    """Events to append to a game."""

    game_id: str
    events: Sequence[Event]
    state: GameState
    """The state after the events."""
    now: datetime
    newcomer: tuple[Color, str] | None = None
    """A player who takes a seat with these events."""

    @property
    def previous_version(self) -> int:
        return self.state.version - len(self.events)


class GameStore:
    def __init__(
        self, database: Database, name_in_games: Callable[[PlayerRow], str | None]
    ) -> None:
        """`name_in_games` gives the name that a game keeps for a player who takes a seat."""
        self._database, self._name_in_games = database, name_in_games
        self._batcher = WriteBatcher(self._append_batch, self._append_waiting)
        self.imports = ImportStore(database)

    def create(self, player: str, games: Sequence[NewGame], now: datetime) -> list[str]:
        """Stores all the games or none, and returns their ids."""
        with self._database.writing() as connection:
            seated = {holder for game in games for holder in game.players.values()}
            lock_players(connection, player, *seated)
            ensure_player(connection, player, now)
            names = self._seat_names(connection, seated)
            rows = [game_rows.new_row(game, now, names) for game in games]
            events = [row for game in games for row in event_rows(game.id, 0, game.events, now)]
            for table, values in ((tables.games, rows), (tables.events, events)):
                if values:
                    connection.execute(sa.insert(table), values)
        return [game.id for game in games]

    def append(self, change: GameChange) -> Future[bool]:
        """Queues a change without blocking.

        The future resolves to True once the events are committed, or to False if the version is
        stale or the game is gone.
        """
        return self._batcher.submit(change)

    def append_all(self, changes: Sequence[GameChange]) -> list[bool]:
        """Stores changes in one transaction, and returns whether each was stored.

        It passes over one whose version is stale, or whose game another writer is changing.
        """
        return list(map(bool, self._append_batch(changes)))

    def load(self, game_id: str, known: GameState | None) -> tuple[GameRow, GameState] | None:
        """Returns the game, or None. Given an earlier state, it replays only the later events."""
        asked = {"game": game_id, "known": known.version if known else 0}
        try:
            with self._database.reading() as connection:
                found = connection.execute(_ROW, asked).first()
                later = connection.execute(_LATER_EVENTS, asked).all()
            if found is None:
                return None
            row = read_row(found)
            events = [KINDS[kind](**data) for kind, data in later]
            state = (known or GameState.start(row.settings)).after(events)
        except (LookupError, TypeError, ValueError) as error:
            raise self._damaged(game_id) from error
        if state.version != found.version:
            raise self._damaged(game_id)
        return row, state

    def page(
        self, player: str, search: Search, offset: int, limit: int
    ) -> tuple[list[GameRow], int]:
        """Returns a page of a player's games, the most recently played first, and their number."""
        with self._database.reading() as connection:
            chosen = sa.select(tables.games).where(*conditions(connection, player, search))
            ordered = chosen.order_by(_games.updated_at.desc(), _games.id)
            ordered = ordered.offset(offset).limit(limit)
            total = connection.scalar(sa.select(sa.func.count()).select_from(chosen.subquery()))
            return [read_row(row) for row in connection.execute(ordered)], total or 0

    def leave(self, player: str, game_id: str) -> None:
        """Takes a game out of a player's list, and deletes it unless the opponent keeps it."""
        with self._database.writing() as connection:
            lock_players(connection, player)
            leave_games(self._database, connection, player, _games.id == game_id)

    def _append_batch(self, changes: Sequence[GameChange]) -> list[bool | None]:
        """Stores changes without waiting for any game's lock, so it cannot hold up other games.

        The result is None for a change that needs a lock: its game is taken, or it seats a player.
        """
        game_ids = [change.game_id for change in changes if not change.newcomer]
        if not game_ids:
            return [None] * len(changes)
        results: list[bool | None] = []
        with self._database.writing() as connection:
            locked = connection.execute(_LOCK_FREE_GAMES, {"games": game_ids})
            versions = {row.id: row.version for row in locked}
            for change in changes:
                if change.newcomer or change.game_id not in versions:
                    results.append(None)
                    continue
                is_next = versions[change.game_id] == change.previous_version
                results.append(is_next)
                if is_next:
                    versions[change.game_id] = change.state.version
            self._store(connection, list(compress(changes, results)))
        return results

    def _append_waiting(self, change: GameChange) -> bool:
        """Stores one change in a transaction of its own, which waits for its locks."""
        is_next = (_games.id == change.game_id) & (_games.version == change.previous_version)
        with self._database.writing() as connection:
            if change.newcomer:
                lock_players(connection, change.newcomer[1])
            if not lock_games(connection, is_next):
                return False
            if change.newcomer:
                self._seat(connection, change.game_id, *change.newcomer, change.now)
            self._store(connection, [change])
        return True

    def _store(self, connection: sa.Connection, changes: Sequence[GameChange]) -> None:
        """Writes changes whose games are locked, and whose versions have been checked."""
        events = [
            row
            for change in changes
            for row in event_rows(
                change.game_id, change.previous_version, change.events, change.now
            )
        ]
        if events:
            rows = [game_rows.summary(it.state, it.now) | {"game": it.game_id} for it in changes]
            connection.execute(_UPDATE_GAME, rows)
            connection.execute(_ADD_EVENTS, events)
            signals.send(self._database, connection, Topic.EVENTS, (it.game_id for it in changes))

    def _damaged(self, game_id: str) -> StoreError:
        return StoreError(
            Message("database-game-damaged", game=game_id, name=self._database.name),
            for_players=Message("database-game-damaged-for-players"),
        )

    def _seat(
        self, connection: sa.Connection, game_id: str, side: Color, player: str, now: datetime
    ) -> None:
        ensure_player(connection, player, now)
        seat, name = COLOR_NAMES[side], self._seat_names(connection, [player])[player]
        values = {"game": game_id, f"{seat}_id": player, f"{seat}_name": name}
        connection.execute(_UPDATE_GAME, values)

    def _seat_names(
        self, connection: sa.Connection, players: Collection[str | None]
    ) -> dict[str | None, str | None]:
        rows = read_players(connection, list(filter(None, players)))
        return {player: self._name_in_games(row) for player, row in rows.items()}
