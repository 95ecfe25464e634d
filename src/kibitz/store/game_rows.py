"""Converts between the rows of the `games` and `events` tables and the app's own values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.play.events import KINDS, Ended, Event, GameSettings
from kibitz.play.state import GameState
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store import tables

_KIND_NAMES = {kind: name for name, kind in KINDS.items()}


@dataclass(frozen=True)
class GameRow:
    """A game's row, which holds all that a list of games shows."""

    id: str
    settings: GameSettings
    players: dict[Color, str | None]
    nicknames: dict[Color, str | None]
    created_at: datetime
    updated_at: datetime
    fen: str
    ply: int
    ended: Ended | None

    @property
    def turn(self) -> Color:
        return self.fen.split()[1] == "w"

    @property
    def free_seat(self) -> Color | None:
        """The side that a friend has yet to take, while the game waits for one."""
        if not self.settings.policy.between_devices or self.ended:
            return None
        return next((side for side, holder in self.players.items() if holder is None), None)

    def seats_of(self, player: str) -> list[Color]:
        return [side for side, holder in self.players.items() if holder == player]

    def at(self, state: GameState, now: datetime) -> "GameRow":
        """Returns the row as it reads once that state has been stored."""
        ended = state.ended and Ended(state.ended.kind, state.ended.winner)
        return replace(self, updated_at=now, fen=state.fen, ply=state.ply, ended=ended)


class Provenance(NamedTuple):
    """When and where an imported game was played, as far as its tags say."""

    played_at: datetime | None = None
    address: str | None = None


class NewGame(NamedTuple):
    id: str
    players: dict[Color, str | None]
    events: Sequence[Event]
    state: GameState
    """The state after the events."""
    keywords: str
    fingerprint: str | None = None
    provenance: Provenance = Provenance()


def is_seated(player: str) -> sa.ColumnElement[bool]:
    """Returns the SQL condition that a player holds a seat in a game."""
    return (tables.games.c.white_id == player) | (tables.games.c.black_id == player)


def is_listed_by(player: str) -> sa.ColumnElement[bool]:
    """Returns the SQL condition that a game is in a player's list, and not hidden from it."""
    games = tables.games.c
    return ((games.white_id == player) & ~games.white_hidden) | (
        (games.black_id == player) & ~games.black_hidden
    )


def summary(state: GameState, now: datetime) -> dict[str, Any]:
    """Returns the columns of a game's row that follow from its events."""
    return {
        "updated_at": now,
        "version": state.version,
        "fen": state.fen,
        "ply": state.ply,
        "ending": state.ended and state.ended.kind.value,
        "winner": state.ended and state.ended.winner,
        "deadline": state.deadline,
    }


def new_row(game: NewGame, now: datetime, names: dict[str | None, str | None]) -> dict[str, Any]:
    return summary(game.state, now) | {
        "id": game.id,
        "terms": vars(game.state.settings),
        "white_id": game.players[WHITE],
        "black_id": game.players[BLACK],
        "white_name": names.get(game.players[WHITE]),
        "black_name": names.get(game.players[BLACK]),
        "created_at": now,
        "opponent": game.state.settings.opponent,
        "keywords": game.keywords,
        "fingerprint": game.fingerprint,
    }


def event_rows(
    game_id: str, before: int, events: Sequence[Event], now: datetime
) -> list[dict[str, Any]]:
    return [
        {"game_id": game_id, "version": version, "at": now}
        | {"kind": _KIND_NAMES[type(event)], "data": vars(event)}
        for version, event in enumerate(events, start=before + 1)
    ]


def read_row(row: sa.Row[Any]) -> GameRow:
    return GameRow(
        id=row.id,
        settings=GameSettings(**row.terms),
        players={WHITE: row.white_id, BLACK: row.black_id},
        nicknames={WHITE: row.white_name, BLACK: row.black_name},
        created_at=row.created_at,
        updated_at=row.updated_at,
        fen=row.fen,
        ply=row.ply,
        ended=Ended(row.ending, row.winner) if row.ending else None,
    )
