"""Deletes a player's rows when they delete a game or are removed."""

from datetime import UTC, datetime

import sqlalchemy as sa

from kibitz.play.events import Ended
from kibitz.play.policy import BETWEEN_DEVICES
from kibitz.reasons.endings import EndingKind
from kibitz.rules.piece import COLOR_NAMES
from kibitz.store import signals, tables
from kibitz.store.character_games import copy_new_results
from kibitz.store.database import Database
from kibitz.store.game_rows import event_rows, is_seated
from kibitz.store.locks import lock_games, lock_players
from kibitz.store.signals import Topic

_games = tables.games.c


def remove_player(database: Database, player: str) -> None:
    """Deletes a player. An opponent keeps each game that the two shared, without the name."""
    with database.writing() as connection:
        lock_players(connection, player)
        lock_games(connection, is_seated(player))
        _end_shared_games(connection, player)
        leave_games(database, connection, player, sa.true())
        for side in COLOR_NAMES:
            seated = sa.update(tables.games).filter_by(**{f"{side}_id": player})
            connection.execute(seated.values({f"{side}_id": None, f"{side}_name": None}))
        connection.execute(sa.delete(tables.players).filter_by(id=player))
    database.wipe_deleted()


def leave_games(
    database: Database, connection: sa.Connection, player: str, which: sa.ColumnElement[bool]
) -> None:
    """Deletes a locked player's games, but only hides a finished one that the opponent lists."""
    copy_new_results(connection, player)
    chosen = which & is_seated(player)
    changed = lock_games(connection, chosen)
    for side in COLOR_NAMES:
        hide = sa.update(tables.games).where(which).filter_by(**{f"{side}_id": player})
        connection.execute(hide.values({f"{side}_hidden": True}))
    black, white = (_games[f"{c}_id"].is_not(None) & ~_games[f"{c}_hidden"] for c in COLOR_NAMES)
    is_kept = (white | black) & _games.ending.is_not(None)
    connection.execute(sa.delete(tables.games).where(chosen, ~is_kept))
    signals.send(database, connection, Topic.ROW, changed)


def _end_shared_games(connection: sa.Connection, player: str) -> None:
    """Ends each game with a new version, so that a move which crosses the removal is refused."""
    has_both = _games.white_id.is_not(None) & _games.black_id.is_not(None)
    under_way = sa.select(_games.id, _games.version).where(
        is_seated(player), has_both, _games.opponent.in_(BETWEEN_DEVICES), _games.ending.is_(None)
    )
    # The clocks stop as they were last watched, which charges nobody for an outage.
    watched = connection.execute(sa.select(tables.installation.c.server_heartbeat)).scalar_one()
    ended, now = Ended(EndingKind.PLAYER_REMOVED, None, watched), datetime.now(UTC)
    for game_id, version in connection.execute(under_way).all():
        connection.execute(sa.insert(tables.events), event_rows(game_id, version, [ended], now))
        summary = {"version": version + 1, "ending": ended.kind.value, "deadline": None}
        game = sa.update(tables.games).filter_by(id=game_id)
        connection.execute(game.values(updated_at=now, **summary))
