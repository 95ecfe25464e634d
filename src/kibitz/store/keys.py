"""Stores the digests of sign-in keys, the owner's PIN, and the addresses that links begin with."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store import signals, tables
from kibitz.store.database import Database
from kibitz.store.locks import lock_names, lock_players, upsert
from kibitz.store.signals import Topic

_owner_keys = tables.owner_keys.c
_installation, _addresses = tables.installation.c, tables.addresses.c


class OwnerKeyKind(StrEnum):
    """What a key of the owner's allows."""

    LINK = auto()
    """It can be exchanged for a sign-in, once, until it expires."""
    SIGNED_IN = auto()
    HANDED_OVER = auto()
    """It can be exchanged for a sign-in together with the PIN."""


class StoredPin(NamedTuple):
    hash: str | None
    tries: int
    """How many tries have been made since the owner last signed in."""


class KeyStore:
    def __init__(self, database: Database, owner: str) -> None:
        self._database, self._owner = database, owner

    def player_keys(self) -> dict[str, str | None]:
        """Maps the digest of each issued key to its player, and of each revoked key to None."""
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(tables.player_keys))
            return {row.digest: row.player_id for row in rows}

    def change_player_keys(self, player: str, new: str | None, revoke_old: bool) -> None:
        """Adds the key with the digest `new`, and may first revoke all the earlier ones."""
        with self._database.writing() as connection:
            lock_players(connection, player)
            if revoke_old:
                revoke_player_keys(connection, player)
            if new:
                row = {"digest": new, "player_id": player}
                connection.execute(sa.insert(tables.player_keys), row)
            signals.send(self._database, connection, Topic.KEYS, [player])

    def kind_of(self, digest: str) -> OwnerKeyKind | None:
        with self._database.reading() as connection:
            kind = connection.scalar(sa.select(_owner_keys.kind).filter_by(digest=digest))
        return OwnerKeyKind(kind) if kind else None

    def add_link(self, digest: str, now: datetime, expires: datetime) -> None:
        with self._changing_owner_keys() as connection:
            connection.execute(sa.delete(tables.owner_keys).where(_owner_keys.expires <= now))
            row = {"digest": digest, "kind": OwnerKeyKind.LINK, "expires": expires}
            connection.execute(sa.insert(tables.owner_keys), row)

    def exchange(
        self, old: str, was: OwnerKeyKind, new: str | None, becomes: OwnerKeyKind, now: datetime
    ) -> bool:
        """Replaces a key of the owner's. Returns False if it is not valid, as when just used."""
        is_fresh = _owner_keys.expires.is_(None) | (_owner_keys.expires > now)
        delete = sa.delete(tables.owner_keys).filter_by(digest=old, kind=was).where(is_fresh)
        with self._changing_owner_keys() as connection:
            if not connection.execute(delete).rowcount:
                return False
            if new:
                connection.execute(sa.insert(tables.owner_keys), {"digest": new, "kind": becomes})
            if becomes == OwnerKeyKind.SIGNED_IN:
                connection.execute(sa.update(tables.installation).values(pin_tries=0))
            signals.send(self._database, connection, Topic.KEYS, [self._owner])
            return True

    def revoke_owner_key(self, digest: str) -> None:
        self._revoke_owner_keys(_owner_keys.digest == digest)

    def revoke_owner_keys_but(self, digest: str) -> None:
        self._revoke_owner_keys(_owner_keys.digest != digest)

    def pin(self) -> StoredPin:
        query = sa.select(_installation.pin_hash, _installation.pin_tries)
        with self._database.reading() as connection:
            return StoredPin(*connection.execute(query).one())

    def set_pin(self, pin_hash: str | None) -> None:
        with self._database.writing() as connection:
            update = sa.update(tables.installation).values(pin_hash=pin_hash, pin_tries=0)
            connection.execute(update)

    def spend_pin_try(self, most: int) -> StoredPin | None:
        """Counts a try before it is checked, so that parallel guesses cannot outrun the limit.

        Returns None if there is no PIN, or no try left.
        """
        pin_hash, tries = _installation.pin_hash, _installation.pin_tries
        update = sa.update(tables.installation).where(pin_hash.is_not(None), tries < most)
        with self._database.writing() as connection:
            if not connection.execute(update.values(pin_tries=tries + 1)).rowcount:
                return None
            return StoredPin(*connection.execute(sa.select(pin_hash, tries)).one())

    def set_address(self, machine: str, url: str, started_at: datetime | None) -> None:
        """Records where a server runs, or without a time that it has stopped."""
        key = {"machine": machine, "url": url}
        with self._database.writing() as connection:
            if started_at:
                upsert(connection, tables.addresses, key | {"started_at": started_at})
            else:
                connection.execute(sa.delete(tables.addresses).filter_by(**key))

    def latest_address(self, machine: str) -> str | None:
        """Returns the address of the latest server, preferring one on this machine."""
        order = _addresses.machine != machine, _addresses.started_at.desc()
        with self._database.reading() as connection:
            url: str | None = connection.scalar(sa.select(_addresses.url).order_by(*order))
        return url

    def _revoke_owner_keys(self, which: sa.ColumnElement[bool]) -> None:
        with self._changing_owner_keys() as connection:
            connection.execute(sa.delete(tables.owner_keys).where(which))
            signals.send(self._database, connection, Topic.KEYS, [self._owner])

    @contextmanager
    def _changing_owner_keys(self) -> Iterator[sa.Connection]:
        """Takes a lock, or a revocation would miss the key that an exchange is about to commit."""
        with self._database.writing() as connection:
            lock_names(connection, "owner keys")
            yield connection


def revoke_player_keys(connection: sa.Connection, player: str) -> None:
    """Revokes a locked player's first key, whose digest is their id, and all that were issued."""
    upsert(connection, tables.player_keys, {"digest": player, "player_id": None})
    issued = sa.update(tables.player_keys).filter_by(player_id=player)
    connection.execute(issued.values(player_id=None))
