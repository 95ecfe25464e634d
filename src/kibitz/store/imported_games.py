"""Stores when and where each imported game was played, and which side was the player's own."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store import tables
from kibitz.store.coach_tables import cards, imported_games, own_names, studies
from kibitz.store.database import Database
from kibitz.store.game_rows import NewGame
from kibitz.store.locks import lock_games, lock_players
from kibitz.store.players import ensure_player

_games, _imported = tables.games.c, imported_games.c
_KEYS = {WHITE: _imported.white_key, BLACK: _imported.black_key}
_NOT_NAMES = ("", "white", "black", "anonymous", "nn", "n.n.")


class ImportedGameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find_side(self, player: str, game_id: str) -> Color | None:
        """Returns the player's side in a game that they imported, if it is known."""
        with self._database.writing() as connection:
            lock_players(connection, player)
            match_names(connection, player)
            side: Color | None = connection.scalar(
                sa.select(_imported.own_side).filter_by(game_id=game_id)
            )
        return side

    def choose_sides(self, player: str, game_id: str, sides: Sequence[Color]) -> None:
        """Records the player's choice, and applies it to their other games with the same names."""
        own_side = sides[0] if len(sides) == 1 else None
        this_game = _imported.game_id == game_id
        with self._database.writing() as connection:
            lock_players(connection, player)
            before = connection.execute(sa.select(imported_games).where(this_game)).first()
            if before is None:
                return
            chosen = sa.update(imported_games).values(own_side=own_side, side_chosen=True)
            connection.execute(chosen.where(this_game))
            for side, key in ((WHITE, before.white_key), (BLACK, before.black_key)):
                if key and side == own_side:
                    _add_name(connection, player, key)
                elif key and side not in sides and before.side_chosen and before.own_side == side:
                    _forget_name(connection, player, key)
            match_names(connection, player)

    def add_account(self, player: str, site: str, name: str, now: datetime) -> None:
        """Records the player's name on a site, in place of any earlier one there."""
        own = sa.update(own_names).filter_by(player_id=player)
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            connection.execute(own.filter_by(site=site).values(is_latest=False))
            row = {"player_id": player, "key": name.casefold(), "site": site}
            connection.execute(sa.delete(own_names).filter_by(**row))
            connection.execute(sa.insert(own_names), row | {"is_latest": True})
            match_names(connection, player)

    def accounts(self, player: str) -> dict[str, str]:
        """Returns the name that the player last gave for each site."""
        query = sa.select(own_names.c.site, own_names.c.key)
        with self._database.reading() as connection:
            rows = connection.execute(query.filter_by(player_id=player, is_latest=True))
            return {row.site: row.key for row in rows}

    def known_addresses(self, player: str, addresses: Collection[str]) -> set[str]:
        query = (
            sa.select(_imported.address)
            .join(tables.games)
            .where(_games.white_id == player, ~_games.white_hidden)
            .where(_imported.address.in_(addresses))
        )
        with self._database.reading() as connection:
            return set(connection.scalars(query))


def imported_game_row(game: NewGame) -> dict[str, Any]:
    settings = game.state.settings
    return game.provenance._asdict() | {
        "game_id": game.id,
        "white_key": _match_key(settings.white_name),
        "black_key": _match_key(settings.black_name),
    }


def match_names(connection: sa.Connection, player: str) -> None:
    """Gives a side to each undecided game in which just one name is the locked player's."""
    nickname = _match_key(connection.scalar(sa.select(tables.players.c.name).filter_by(id=player)))
    stored = connection.scalars(sa.select(own_names.c.key).filter_by(player_id=player))
    if not (names := set(filter(None, [nickname, *stored]))):
        return
    for side, key in _KEYS.items():
        other_is_own = sa.func.coalesce(_KEYS[not side], "").in_(names)
        is_undecided = _imported.own_side.is_(None) & key.in_(names) & ~other_is_own
        _set_side(connection, player, is_undecided, side)


def _match_key(name: str | None) -> str | None:
    """Returns the form in which names are compared, or None for one that names nobody."""
    key = (name or "").casefold()
    return None if key in _NOT_NAMES else key


def _add_name(connection: sa.Connection, player: str, key: str) -> None:
    row = {"player_id": player, "key": key}
    if connection.execute(sa.select(own_names).filter_by(**row)).first() is None:
        connection.execute(sa.insert(own_names), row | {"site": "", "is_latest": False})


def _forget_name(connection: sa.Connection, player: str, key: str) -> None:
    """Takes back a name that a choice of sides gave. The name of an account stays."""
    named = sa.delete(own_names).filter_by(player_id=player, key=key, site="")
    if connection.execute(named).rowcount:
        had_it = ((_imported.own_side == side) & (name == key) for side, name in _KEYS.items())
        _set_side(connection, player, sa.or_(*had_it), None)


def _set_side(
    connection: sa.Connection, player: str, which: sa.ColumnElement[bool], side: Color | None
) -> None:
    """Changes games whose side was not chosen, and drops what was drawn from their old side."""
    changed = (
        sa.select(_imported.game_id)
        .join(tables.games)
        .where(_games.white_id == player, ~_imported.side_chosen, which)
        .correlate(None)
    )
    if not lock_games(connection, _games.id.in_(changed), shared=True):
        return
    for table in (studies, cards):
        own = sa.delete(table).filter_by(player_id=player)
        connection.execute(own.where(table.c.game_id.in_(changed)))
    update = sa.update(imported_games).where(_imported.game_id.in_(changed))
    connection.execute(update.values(own_side=side))
