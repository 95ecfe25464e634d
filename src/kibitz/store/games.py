"""Games and their events."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.play.events import KINDS, Event
from kibitz.play.state import GameState
from kibitz.rules.constants import Color
from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import game_rows, signals, tables
from kibitz.store.batches import Batches
from kibitz.store.database import Database
from kibitz.store.errors import StoreError
from kibitz.store.game_rows import GameRow, NewGame, event_rows, read_row
from kibitz.store.imports import ImportStore
from kibitz.store.player_removal import leave_games
from kibitz.store.players import ensure_player
from kibitz.store.search import Search, conditions
from kibitz.store.signals import Topic

__all__ = ["Change", "GameStore", "Search"]

_games, _events = tables.games.c, tables.events.c

# Built once, because every move runs them.
_ADVANCE = sa.update(tables.games).where(
    _games.id == sa.bindparam("game"), _games.version == sa.bindparam("before")
)
_ADD_EVENTS = sa.insert(tables.events)
_ROW = sa.select(tables.games).where(_games.id == sa.bindparam("game"))
_LATER_EVENTS = (
    sa.select(_events.kind, _events.data)
    .where(_events.game_id == sa.bindparam("game"), _events.version > sa.bindparam("known"))
    .order_by(_events.version)
)


class Change(NamedTuple):
    game_id: str
    events: Sequence[Event]
    state: GameState
    """The one to which the events lead."""
    now: datetime
    newcomer: tuple[Color, str] | None = None
    """A player who takes a seat with these events."""


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batches = Batches(self.append_all)
        self.imports = ImportStore(database)

    def create(self, player: str, games: Sequence[NewGame], now: datetime) -> list[str]:
        """Stores all the games or none, and returns their ids."""
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            names = _nicknames(connection, {p for game in games for p in game.players.values()})
            rows = [game_rows.new_row(game, now, names) for game in games]
            events = [row for game in games for row in event_rows(game.id, 0, game.events, now)]
            for table, values in ((tables.games, rows), (tables.events, events)):
                if values:
                    connection.execute(sa.insert(table), values)
        return [game.id for game in games]

    def append(self, change: Change) -> Future[bool]:
        """Comes true once the events are stored, or false if others were stored first."""
        return self._batches.submit(change)

    def append_all(self, changes: Sequence[Change]) -> list[bool]:
        """Says of each change whether it was stored, or had been overtaken."""
        with self._database.writing() as connection:
            stored = [_advance(connection, change) for change in changes]
            kept = [change for change, is_stored in zip(changes, stored, strict=True) if is_stored]
            rows = [
                row
                for game_id, events, state, now, _ in kept
                for row in event_rows(game_id, state.version - len(events), events, now)
            ]
            if rows:
                connection.execute(_ADD_EVENTS, rows)
                signals.send(self._database, connection, Topic.EVENTS, (c.game_id for c in kept))
        return stored

    def load(self, game_id: str, known: GameState | None) -> tuple[GameRow, GameState] | None:
        """The game as it now stands. Given an earlier state, only the later events are replayed."""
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
        """Some of a player's games, the most recently played first, and how many there are."""
        with self._database.reading() as connection:
            chosen = sa.select(tables.games).where(*conditions(connection, player, search))
            ordered = chosen.order_by(_games.updated_at.desc(), _games.id)
            ordered = ordered.offset(offset).limit(limit)
            total = connection.scalar(sa.select(sa.func.count()).select_from(chosen.subquery()))
            return [read_row(row) for row in connection.execute(ordered)], total or 0

    def leave(self, player: str, game_id: str) -> None:
        with self._database.writing() as connection:
            leave_games(self._database, connection, player, _games.id == game_id)

    def _damaged(self, game_id: str) -> StoreError:
        return StoreError(
            Message("database-game-damaged", game=game_id, name=self._database.name),
            for_players=Message("database-game-damaged-for-players"),
        )


def _advance(connection: sa.Connection, change: Change) -> bool:
    values = game_rows.summary(change.state, change.now)
    values |= {"game": change.game_id, "before": change.state.version - len(change.events)}
    if change.newcomer:
        side, player = change.newcomer
        ensure_player(connection, player, change.now)
        seat, name = COLOR_NAMES[side], _nicknames(connection, [player])[player]
        values |= {f"{seat}_id": player, f"{seat}_name": name}
    return connection.execute(_ADVANCE, values).rowcount == 1


def _nicknames(
    connection: sa.Connection, players: Collection[str | None]
) -> dict[str | None, str | None]:
    query = sa.select(tables.players).where(tables.players.c.id.in_(list(filter(None, players))))
    return {row.id: row.name for row in connection.execute(query)}
