"""Who is who. A player is whoever holds a secret key; the database knows only its hash."""

import hashlib
import re
import secrets
from datetime import UTC, datetime

from kibitz.store.database import Database
from kibitz.store.players import load_installation, merge_player

_KEY = re.compile(r"[A-Za-z0-9_-]{32}")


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
        self.installation_id, self.owner_key = load_installation(database, new_key())
        self.owner = player_of(self.owner_key)

    def become_owner(self, player: str, key: str) -> bool:
        """Whether this is the owner's key. If so, the games played without it come along."""
        if not (is_key(key) and secrets.compare_digest(key, self.owner_key)):
            return False
        if player != self.owner:
            merge_player(self._database, player, self.owner, datetime.now(UTC))
        return True
