"""Games and their events."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.play.events import KINDS, Ended, Event, Opponent, Terms
from kibitz.play.state import GameState
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.errors import OvertakenError, StoreError
from kibitz.store.players import ensure_player

_KIND_NAMES = {kind: name for name, kind in KINDS.items()}
_games = tables.games.c


@dataclass(frozen=True)
class GameRow:
    """All that a list shows of a game."""

    id: str
    terms: Terms
    players: dict[Color, str | None]
    created_at: datetime
    updated_at: datetime
    fen: str
    ply: int
    ended: Ended | None

    def seats_of(self, player: str) -> list[Color]:
        return [side for side, holder in self.players.items() if holder == player]


class NewGame(NamedTuple):
    id: str
    players: dict[Color, str | None]
    events: Sequence[Event]
    state: GameState
    """The one to which the events lead."""
    keywords: str
    fingerprint: str | None = None


class Search(NamedTuple):
    words: Sequence[str] = ()
    """Each must be among a game's keywords."""
    finished: bool | None = None
    opponent: Opponent | None = None


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, player: str, games: Sequence[NewGame], now: datetime) -> list[str]:
        """Stores all the games or none, but never one fingerprint twice. Returns the new ids."""
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            fresh = _not_held(connection, player, games)
            # A microsecond apart, so that a list shows them in this order.
            rows = [_new_row(g, now - timedelta(microseconds=n)) for n, g in enumerate(fresh)]
            events = [row for game in fresh for row in _event_rows(game.id, 0, game.events, now)]
            for table, values in ((tables.games, rows), (tables.events, events)):
                if values:
                    connection.execute(sa.insert(table), values)
        return [game.id for game in fresh]

    def append(
        self, game_id: str, events: Sequence[Event], state: GameState, now: datetime
    ) -> None:
        """Stores the events that led to this state, unless others have been stored meanwhile."""
        before = state.version - len(events)
        update = sa.update(tables.games).filter_by(id=game_id, version=before)
        with self._database.writing() as connection:
            if connection.execute(update, _summary(state, now)).rowcount == 0:
                raise OvertakenError
            connection.execute(sa.insert(tables.events), _event_rows(game_id, before, events, now))

    def load(self, game_id: str, known: GameState | None) -> tuple[GameRow, GameState] | None:
        """The game as it now stands. Given an earlier state, only the later events are replayed."""
        later = (
            sa.select(tables.events.c.kind, tables.events.c.data)
            .filter_by(game_id=game_id)
            .where(tables.events.c.version > (known.version if known else 0))
            .order_by(tables.events.c.version)
        )
        try:
            with self._database.reading() as connection:
                found = connection.execute(sa.select(tables.games).filter_by(id=game_id)).first()
                events = [KINDS[kind](**data) for kind, data in connection.execute(later)]
            if found is None:
                return None
            row = _read_row(found)
            state = (known or GameState.start(row.terms)).after(events)
        except (LookupError, TypeError, ValueError) as error:
            raise self._damaged(game_id) from error
        if state.version != found.version:
            raise self._damaged(game_id)
        return row, state

    def page(
        self, player: str, search: Search, offset: int, limit: int
    ) -> tuple[list[GameRow], int]:
        """Some of a player's games, the most recently played first, and how many there are."""
        seated = (_games.white_id == player) | (_games.black_id == player)
        chosen = sa.select(tables.games).where(seated)
        if search.finished is not None:
            running = _games.ending.is_(None)
            chosen = chosen.where(~running if search.finished else running)
        if search.opponent:
            chosen = chosen.where(_games.opponent == search.opponent)
        for word in search.words:
            chosen = chosen.where(_games.keywords.contains(word, autoescape=True))
        ordered = chosen.order_by(_games.updated_at.desc(), _games.id).offset(offset).limit(limit)
        with self._database.reading() as connection:
            total = connection.scalar(sa.select(sa.func.count()).select_from(chosen.subquery()))
            return [_read_row(row) for row in connection.execute(ordered)], total or 0

    def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        query = sa.select(_games.id, _games.version).where(_games.id.in_(game_ids))
        with self._database.reading() as connection:
            return {row.id: row.version for row in connection.execute(query)}

    def delete(self, game_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(sa.delete(tables.games).filter_by(id=game_id))

    def _damaged(self, game_id: str) -> StoreError:
        return StoreError(
            f"The game {game_id} in {self._database.path} is damaged, and has been left as it is."
        )


def _summary(state: GameState, now: datetime) -> dict[str, Any]:
    return {
        "updated_at": now,
        "version": state.version,
        "fen": state.board.fen(),
        "ply": state.ply,
        "ending": state.ended and state.ended.kind.value,
        "winner": state.ended and state.ended.winner,
        "deadline": state.deadline,
    }


def _not_held(connection: sa.Connection, player: str, games: Sequence[NewGame]) -> list[NewGame]:
    if not any(game.fingerprint for game in games):
        return list(games)
    held = set(connection.scalars(sa.select(_games.fingerprint).filter_by(white_id=player)))
    firsts = {game.fingerprint: game for game in games if game.fingerprint not in held}
    return list(firsts.values())


def _new_row(game: NewGame, now: datetime) -> dict[str, Any]:
    return _summary(game.state, now) | {
        "id": game.id,
        "terms": asdict(game.state.terms),
        "white_id": game.players[WHITE],
        "black_id": game.players[BLACK],
        "created_at": now,
        "opponent": game.state.terms.opponent,
        "keywords": game.keywords,
        "fingerprint": game.fingerprint,
    }


def _event_rows(
    game_id: str, before: int, events: Sequence[Event], now: datetime
) -> list[dict[str, Any]]:
    return [
        {"game_id": game_id, "version": version, "at": now}
        | {"kind": _KIND_NAMES[type(event)], "data": asdict(event)}
        for version, event in enumerate(events, start=before + 1)
    ]


def _read_row(row: sa.Row[Any]) -> GameRow:
    return GameRow(
        id=row.id,
        terms=Terms(**row.terms),
        players={WHITE: row.white_id, BLACK: row.black_id},
        created_at=row.created_at,
        updated_at=row.updated_at,
        fen=row.fen,
        ply=row.ply,
        ended=Ended(row.ending, row.winner) if row.ending else None,
    )
