"""Issues and checks the secret keys that sign players in. Only their digests are stored.

A player's id is the digest of their first key, so a visitor costs the database nothing. The
exceptions, keys that were revoked or issued later, are few and are kept in memory.

The owner has no such lasting key. Each of their browsers gets its own, for a link that works once
or for the PIN, and that key is looked up in the database whenever it is used.
"""

import hashlib
import re
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from kibitz.app.errors import BadPinError, PinRefusedError, StoreError
from kibitz.messages import Message
from kibitz.store.keys import KeyStore, OwnerKeyKind

LINK_MINUTES = 15
PIN_TRIES = 5
_OWNER_PREFIX = "owner-"
_KEY_LENGTH = 32
_KEY = re.compile(rf"({_OWNER_PREFIX})?[A-Za-z0-9_-]{{{_KEY_LENGTH}}}")
_PIN = re.compile("[0-9]{4,12}")
_CONSECUTIVE_DIGITS = "01234567890123456789 98765432109876543210"

_NO_PIN = Message("sign-in-no-pin")
_LOCKED = Message("sign-in-pin-locked")
_NOT_HANDED_OVER = Message("sign-in-not-handed-over")


def new_key() -> str:
    return secrets.token_urlsafe(24)


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None


def is_owner_key(key: str) -> bool:
    """Returns whether a key has the form of the owner's keys, be it valid or not."""
    return len(key) > _KEY_LENGTH


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


class KeyService:
    def __init__(self, store: KeyStore, owner: str) -> None:
        self._store, self._owner = store, owner
        self._stored_keys: dict[str, str | None] | None = None
        self._loading = threading.Lock()
        self.on_change: Callable[[str | None], None] = lambda _player: None
        """Is called, in any thread, with the player whose keys changed, or None for any."""

    def player_of(self, key: str) -> str | None:
        """Returns the player whom a browser's key signs in, or None."""
        if is_owner_key(key):
            return (
                self._owner if self._store.kind_of(digest(key)) == OwnerKeyKind.SIGNED_IN else None
            )
        with self._loading:
            if self._stored_keys is None:
                self._stored_keys = self._store.player_keys()
            return self._stored_keys.get(digest(key), digest(key))

    def cached_player_of(self, key: str) -> str | None:
        """Like `player_of`, but never waits for the database. After None, ask `player_of`."""
        stored_keys = self._stored_keys
        if stored_keys is None or is_owner_key(key):
            return None
        hashed = digest(key)
        return stored_keys.get(hashed, hashed)

    def changed(self, player: str | None) -> None:
        """Drops the cached keys after a player's have changed. None stands for any player."""
        if player != self._owner:
            with self._loading:
                self._stored_keys = None
        self.on_change(player)

    def issue(self, player: str, revoke_old: bool) -> str:
        """Returns a further key for a player other than the owner."""
        key = new_key()
        self._store.change_player_keys(player, digest(key), revoke_old)
        self.changed(player)
        return key

    def revoke(self, player: str) -> None:
        """Revokes every key of a player other than the owner."""
        self._store.change_player_keys(player, None, revoke_old=True)
        self.changed(player)

    def owner_link(self) -> str:
        """Returns the path of a link that signs one browser in as the owner, for a short time."""
        token, now = _new_owner_key(), datetime.now(UTC)
        self._store.add_link(digest(token), now, now + timedelta(minutes=LINK_MINUTES))
        return f"/?key={token}"

    def redeem_link(self, token: str) -> str | None:
        """Uses the owner's link up. Returns a browser's key, or None if used or expired."""
        return self._exchange(token, OwnerKeyKind.LINK, OwnerKeyKind.SIGNED_IN)

    def spend_link(self, token: str) -> None:
        """Uses the owner's link up for a browser that is signed in already, and keeps its key."""
        self._store.exchange(
            digest(token), OwnerKeyKind.LINK, None, OwnerKeyKind.SIGNED_IN, datetime.now(UTC)
        )

    def hand_over(self, key: str) -> str | None:
        """Ends the owner's sign-in. Returns a key that only lets its browser try the PIN."""
        return self._exchange(key, OwnerKeyKind.SIGNED_IN, OwnerKeyKind.HANDED_OVER)

    def is_handed_over(self, key: str) -> bool:
        return is_owner_key(key) and self._store.kind_of(digest(key)) == OwnerKeyKind.HANDED_OVER

    def sign_out(self, key: str) -> None:
        self._store.revoke_owner_key(digest(key))
        self.changed(self._owner)

    def sign_out_others(self, key: str) -> None:
        """Revokes all the owner's other keys: sign-ins, unused links, and rights to the PIN."""
        self._store.revoke_owner_keys_but(digest(key))
        self.changed(self._owner)

    def pin_tries_left(self) -> int | None:
        """Returns None if the owner has chosen no PIN."""
        pin = self._store.pin()
        return PIN_TRIES - pin.tries if pin.hash else None

    def set_pin(self, pin: str) -> None:
        if not _PIN.fullmatch(pin):
            raise BadPinError(Message("sign-in-pin-malformed"))
        if len(set(pin)) == 1 or pin in _CONSECUTIVE_DIGITS:
            raise BadPinError(Message("sign-in-pin-obvious"))
        self._store.set_pin(_hash_pin(pin, secrets.token_hex(16)))

    def remove_pin(self) -> None:
        self._store.set_pin(None)

    def redeem_pin(self, key: str, pin: str) -> str:
        """Exchanges a key from `hand_over` and the right PIN for a browser's key."""
        if not self.is_handed_over(key):
            raise PinRefusedError(_NOT_HANDED_OVER)
        stored = self._store.spend_pin_try(PIN_TRIES)
        if stored is None or stored.hash is None:
            raise PinRefusedError(_NO_PIN if self.pin_tries_left() is None else _LOCKED)
        salt = stored.hash.partition("$")[0]
        if not secrets.compare_digest(_hash_pin(pin, salt), stored.hash):
            left = PIN_TRIES - stored.tries
            raise PinRefusedError(Message("sign-in-wrong-pin", left=left) if left else _LOCKED)
        if signed_in := self._exchange(key, OwnerKeyKind.HANDED_OVER, OwnerKeyKind.SIGNED_IN):
            return signed_in
        raise PinRefusedError(_NOT_HANDED_OVER)

    @contextmanager
    def serving_at(self, url: str) -> Iterator[None]:
        """While a server runs in this block, other processes find it with `server_address`."""
        self._store.set_address(socket.gethostname(), url, datetime.now(UTC))
        try:
            yield
        finally:
            with suppress(StoreError):  # The server has stopped well, even if this fails.
                self._store.set_address(socket.gethostname(), url, None)

    def server_address(self) -> str | None:
        """Returns the URL of the latest server that has not stopped. It may have been killed."""
        return self._store.latest_address(socket.gethostname())

    def _exchange(self, old: str, was: OwnerKeyKind, becomes: OwnerKeyKind) -> str | None:
        new = _new_owner_key()
        if not self._store.exchange(digest(old), was, digest(new), becomes, datetime.now(UTC)):
            return None
        self.changed(self._owner)
        return new


def _new_owner_key() -> str:
    return _OWNER_PREFIX + new_key()


def _hash_pin(pin: str, salt: str) -> str:
    hashed = hashlib.scrypt(pin.encode(errors="replace"), salt=salt.encode(), n=2**14, r=8, p=5)
    return f"{salt}${hashed.hex()}"
