"""Stores each player's results against the computer's characters.

A result is copied from its game when results are next read, or just before the game is deleted.
So a move does no extra work, and deleting games neither loses a victory nor hides a loss.
"""

from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.play.events import KINDS, GameSettings, TookBack, Warned
from kibitz.rules.constants import Color
from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.game_rows import is_seated
from kibitz.store.locks import insert_if_absent, lock_games, lock_players
from kibitz.store.tables import UtcDateTime, metadata, parent_key

character_games = sa.Table(
    "character_games",
    metadata,
    parent_key("player"),
    sa.Column("game_id", sa.String, primary_key=True),  # The game may have been deleted.
    sa.Column("terms", sa.JSON, nullable=False),  # The fields of `GameSettings`.
    sa.Column("winner", sa.Boolean),
    sa.Column("ply", sa.Integer, nullable=False),
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("ended_at", UtcDateTime, nullable=False),
)

# The games in which the player had help that leaves no event, such as a hint.
helped_games = sa.Table("helped_games", metadata, parent_key("game"))

_games, _events, _results = tables.games.c, tables.events.c, character_games.c
_HELPING_EVENTS = [name for name, kind in KINDS.items() if kind in (TookBack, Warned)]


class CharacterGame(NamedTuple):
    """A finished game against one of the computer's characters."""

    game_id: str
    settings: GameSettings
    winner: Color | None
    ply: int
    helped: bool
    """Whether the player took a move back, asked for a hint or was warned by the coach."""
    ended_at: datetime


class CharacterGameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, player: str) -> list[CharacterGame]:
        """Returns all of the player's finished games against characters, the earliest first."""
        with self._database.reading() as connection:
            is_behind = connection.execute(_new_results(player).limit(1)).first()
        if is_behind:
            with self._database.writing() as connection:
                lock_players(connection, player)
                copy_new_results(connection, player)
        query = sa.select(character_games).filter_by(player_id=player)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(_results.ended_at, _results.game_id)).all()
        return [
            CharacterGame(
                row.game_id,
                GameSettings(**row.terms),
                row.winner,
                row.ply,
                row.helped,
                row.ended_at,
            )
            for row in rows
        ]

    def mark_helped(self, game_id: str) -> None:
        with self._database.writing() as connection:
            if lock_games(connection, _games.id == game_id, shared=True):
                insert_if_absent(connection, helped_games, {"game_id": game_id}, "game_id")


def copy_new_results(connection: sa.Connection, player: str) -> None:
    """Copies the results that are not stored yet. The caller has locked the player."""
    connection.execute(
        sa.insert(character_games).from_select(_results.keys(), _new_results(player))
    )


def _new_results(player: str) -> sa.Select[*tuple[Any, ...]]:
    """Selects the columns of `character_games` from the finished games that it lacks."""
    has_event = sa.exists().where(_events.game_id == _games.id, _events.kind.in_(_HELPING_EVENTS))
    is_marked = sa.exists().where(helped_games.c.game_id == _games.id)
    is_copied = sa.exists().where(_results.player_id == player, _results.game_id == _games.id)
    columns = _games.id, _games.terms, _games.winner, _games.ply
    return sa.select(sa.literal(player), *columns, has_event | is_marked, _games.updated_at).where(
        is_seated(player),
        _games.opponent == "computer",
        _games.ending.is_not(None),
        _games.terms["character"].as_string().is_not(None),
        ~is_copied,
    )
