"""Deletes a player's rows when they delete a game or are removed."""

import sqlalchemy as sa

from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import signals, tables
from kibitz.store.database import Database
from kibitz.store.signals import Topic

_games = tables.games.c


def remove_player(database: Database, player: str) -> None:
    with database.writing() as connection:
        leave_games(database, connection, player, sa.true())
        for side in COLOR_NAMES:
            seated = sa.update(tables.games).filter_by(**{f"{side}_id": player})
            connection.execute(seated.values({f"{side}_id": None, f"{side}_name": None}))
        connection.execute(sa.delete(tables.players).filter_by(id=player))
    database.forget_deleted()


def leave_games(
    database: Database, connection: sa.Connection, player: str, which: sa.ColumnElement[bool]
) -> None:
    """Deletes games of a player's, but only hides a finished one that the other still lists."""
    chosen = which & _is_seated(player)
    changed = connection.scalars(sa.select(_games.id).where(chosen)).all()
    for side in COLOR_NAMES:
        hide = sa.update(tables.games).where(which).filter_by(**{f"{side}_id": player})
        connection.execute(hide.values({f"{side}_hidden": True}))
    black, white = (_games[f"{c}_id"].is_not(None) & ~_games[f"{c}_hidden"] for c in COLOR_NAMES)
    is_kept = (white | black) & _games.ending.is_not(None)
    connection.execute(sa.delete(tables.games).where(chosen, ~is_kept))
    signals.send(database, connection, Topic.ROW, changed)


def _is_seated(player: str) -> sa.ColumnElement[bool]:
    return (_games.white_id == player) | (_games.black_id == player)
