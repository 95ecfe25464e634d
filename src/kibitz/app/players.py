"""Finds, renames, merges and removes players, and checks their nicknames."""

import re
import unicodedata
from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache

from kibitz.app.errors import BadNameError, NoSuchPlayerError, NotAllowedError
from kibitz.app.keys import KeyService
from kibitz.messages import Message
from kibitz.messages.languages import language_folders
from kibitz.store import players as store
from kibitz.store.database import Database
from kibitz.store.keys import KeyStore
from kibitz.store.nicknames import name_key
from kibitz.store.player_merge import merge_player
from kibitz.store.player_removal import remove_player
from kibitz.store.players import PlayerRow
from kibitz.store.search import folded

__all__ = ["MAX_NAME_LENGTH", "PlayerRow", "PlayerService"]

MAX_NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and Indian scripts.
_NUMBERED = re.compile(r"#\d")  # Pages put such a number after a nickname that is shared.


class PlayerService:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.installation_id, self.owner = store.load_installation(database)
        self.keys = KeyService(KeyStore(database, self.owner), self.owner)

    def find(self, players: Collection[str]) -> dict[str, PlayerRow]:
        """Returns the rows of those players for whom anything is stored."""
        return store.find(self._database, players)

    def names(self, players: Collection[str]) -> dict[str, str | None]:
        """Returns the nicknames of those players for whom anything is stored."""
        return {player: row.name for player, row in self.find(players).items()}

    def rename(self, player: str, typed: str) -> None:
        name = unicodedata.normalize("NFC", " ".join(typed.split()))
        if len(name) > MAX_NAME_LENGTH or not name_key(name):
            raise BadNameError(Message("nickname-bad-length", limit=MAX_NAME_LENGTH))
        if not all(letter.isprintable() or letter in _JOINERS for letter in name):
            raise BadNameError(Message("nickname-invisible"))
        if self._imitates_a_label(player, name):
            raise BadNameError(Message("nickname-imitates-label", name=name))
        if not store.rename(self._database, player, name, folded(name), datetime.now(UTC)):
            raise BadNameError(Message("nickname-taken", name=name))

    def needs_number(self, row: PlayerRow) -> bool:
        """Returns True if the nickname alone would not say who this is."""
        if row.id == self.owner:
            return False
        name = row.name
        return name is None or row.has_namesake or self._imitates_a_label(row.id, name)

    def name_in_games(self, row: PlayerRow) -> str | None:
        """Returns the nickname, with the player's number if it could be taken for another's.

        It is stored and written to PGN, so it is the same in every language.
        """
        return f"{row.name} #{row.number}" if row.name and self.needs_number(row) else row.name

    def new_key_for(self, player: str, revoke_old: bool) -> str:
        if player == self.owner:
            raise NotAllowedError(Message("player-owner-has-no-lasting-link"))
        if not self.find([player]):
            raise NoSuchPlayerError
        return self.keys.issue(player, revoke_old)

    def merge_into_owner(self, guest: str) -> None:
        """Gives the owner all that a nameless player has, and deletes that player."""
        now = datetime.now(UTC)
        if guest == self.owner or not merge_player(self._database, guest, self.owner, now):
            raise NotAllowedError(Message("player-merge-needs-guest"))
        self.keys.changed(guest)

    def page(self, offset: int, limit: int) -> tuple[list[PlayerRow], int]:
        return store.page(self._database, offset, limit)

    def remove(self, player: str) -> None:
        if player == self.owner:
            raise NotAllowedError(Message("player-owner-not-removable"))
        self.keys.revoke(player)  # First, so that nothing more can be stored for the player.
        remove_player(self._database, player)

    def _imitates_a_label(self, player: str, name: str) -> bool:
        owner_labels, guest_labels = _label_patterns()
        letters = _letters(name)
        if player != self.owner and owner_labels.fullmatch(letters):
            return True
        return bool(guest_labels.fullmatch(letters) or _NUMBERED.search(name_key(name)))


@cache
def _label_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Returns what would pass for "The owner" and for "A guest", in any installed language."""

    def spellings(label: Message) -> str:
        words = {_letters(label.render(language)) for language in language_folders()} - {""}
        return f"(?:{'|'.join(sorted(words))})".replace("o", "[o0]")

    owner = spellings(Message("player-label-owner"))
    owner_noun = spellings(Message("nickname-reserved-owner"))
    guest = spellings(Message("player-label-guest"))
    guest_noun = spellings(Message("nickname-reserved-guest"))
    return re.compile(rf".*{owner}.*|{owner_noun}\d*"), re.compile(rf"{guest}\d*|{guest_noun}\d+")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name_key(name)))
