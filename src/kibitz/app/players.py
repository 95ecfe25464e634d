"""Who is who. A player is whoever holds a secret key; the database knows only its hash."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Collection
from datetime import UTC, datetime

from kibitz.app.errors import BadNameError, NotNowError
from kibitz.app.keywords import folded
from kibitz.store import players as store
from kibitz.store.database import Database
from kibitz.store.player_merge import merge_player
from kibitz.store.player_removal import remove_player
from kibitz.store.players import Member

__all__ = ["MAX_NAME_LENGTH", "Member", "Players", "is_key", "new_key", "player_of"]

MAX_NAME_LENGTH = 20
_KEY = re.compile(r"[A-Za-z0-9_-]{32}")
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and Indian scripts.
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"


def new_key() -> str:
    return secrets.token_urlsafe(24)


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None


def player_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


class Players:
    """The owner is the one exception: their key is stored, so that the terminal can be them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.installation_id, self.owner_key = store.load_installation(database, new_key())
        self.owner = player_of(self.owner_key)

    def names(self, players: Collection[str]) -> dict[str, str | None]:
        """Of those who have anything stored."""
        return store.names_of(self._database, players)

    def rename(self, player: str, typed: str) -> None:
        name = unicodedata.normalize("NFC", " ".join(typed.split()))
        if not name.strip(_JOINERS + _BLANKS) or len(name) > MAX_NAME_LENGTH:
            raise BadNameError(f"A nickname has from 1 to {MAX_NAME_LENGTH} characters.")
        if not all(letter.isprintable() or letter in _JOINERS for letter in name):
            raise BadNameError("A nickname cannot hold invisible characters.")
        store.rename(self._database, player, name, folded(name), datetime.now(UTC))

    def admit(self, guest: str | None, key: str) -> bool:
        """Whether a link's key is a player's.

        The owner's takes along what a nameless guest has played. No other does, or a link would
        be a way to steal a stranger's games.
        """
        if not is_key(key):
            return False
        player = player_of(key)
        if player != self.owner:
            return player in self.names([player])
        if guest and guest != player and self.names([guest]) == {guest: None}:
            merge_player(self._database, guest, player, datetime.now(UTC))
        return True

    def roll(self, offset: int, limit: int) -> tuple[list[Member], int]:
        return store.roll(self._database, offset, limit)

    def remove(self, player: str) -> None:
        if player == self.owner:
            raise NotNowError("The owner cannot be removed.")
        remove_player(self._database, player)
