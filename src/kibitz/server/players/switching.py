"""Changes who is playing in one browser: by choice, by a link, or by the owner's PIN.

Whenever somebody else takes over from the owner, the owner's sign-in in that browser ends.
"""

from kibitz.app.errors import NotAllowedError, NotOwnerError
from kibitz.app.keys import digest, is_key, is_owner_key, new_key
from kibitz.app.players import PlayerService
from kibitz.messages import Message
from kibitz.server.cookie import MAX_PLAYERS, PlayerCookie


class PlayerSwitcher:
    def __init__(self, cookie: PlayerCookie, players: PlayerService) -> None:
        self._cookie, self._players, self._keys = cookie, players, players.keys

    def keys_by_player(self) -> dict[str, str]:
        """Returns the key of each player of this browser who has anything stored, the latest first.

        The owner is among them if they handed the browser over.
        """
        holders = [(self._player_of(key), key) for key in self._cookie.keys]
        known = {self._players.owner, *self._players.find([it for it, _ in holders if it])}
        found: dict[str, str] = {}
        for player, key in holders:
            if player in known:
                found.setdefault(player, key)
        return found

    def switch(self, player: str) -> None:
        if player == self._cookie.player:
            return
        if player == self._players.owner:
            raise NotOwnerError
        if not (key := self.keys_by_player().get(player)):
            raise NotAllowedError(Message("player-not-in-browser"))
        self._switch_to(player, key)

    def add_player(self, name: str | None) -> None:
        """Switches to a new player. If the nickname is refused, nothing changes."""
        if self._is_full():
            raise NotAllowedError(Message("player-browser-full", limit=MAX_PLAYERS))
        key = new_key()
        if name is not None:
            self._players.rename(digest(key), name)
        self._switch_to(digest(key), key)

    def forget(self) -> None:
        """Drops the present player's key from the cookie, and switches to a new visitor."""
        if self._is_owner():
            self._keys.sign_out(self._cookie.key)
        self._cookie.switch_to_new_visitor(self._keys_except(self._cookie.player))

    def sign_in_with_pin(self, pin: str) -> None:
        if not self._is_owner():
            owner = self._players.owner
            key = self._keys.redeem_pin(self.keys_by_player().get(owner, ""), pin)
            self._cookie.switch_to(key, owner, self._keys_except(owner))

    def merge_into_owner(self, guest: str) -> None:
        if guest not in self.keys_by_player():
            raise NotAllowedError(Message("player-guest-not-in-browser"))
        self._players.merge_into_owner(guest)
        self._cookie.switch_to(self._cookie.key, self._cookie.player, self._keys_except(guest))

    def open_link(self, key: str) -> str:
        """Switches to the player of a link, and returns the path of the page to show next."""
        self._cookie.set_player(self._keys.player_of(self._cookie.key))
        # A link that fails must not overwrite the cookie that a parallel request has just won.
        self._cookie.must_be_sent = False
        if not is_key(key):
            return "/me?link=unknown"
        if is_owner_key(key) or digest(key) == self._players.owner:
            return self._open_owner_link(key)
        player = self._keys.player_of(key)
        if not (player and self._players.find([player])):
            return "/me?link=unknown"
        if player not in self.keys_by_player() and self._is_full():
            return "/me?link=full"
        owner_has_no_pin = self._is_owner() and self._keys.pin_tries_left() is None
        self._switch_to(player, key)
        return "/me?link=handed_over" if owner_has_no_pin else "/"

    def _open_owner_link(self, token: str) -> str:
        if self._is_owner():
            self._keys.spend_link(token)
            return "/"
        if not (key := self._keys.redeem_link(token)):
            return "/me?link=spent"
        owner, before = self._players.owner, self._cookie.player
        if earlier := self.keys_by_player().get(owner):
            self._keys.sign_out(earlier)
        self._cookie.switch_to(key, owner, self._keys_except(owner))
        # Only the owner knows whether a nameless player's work is their own, so the page asks.
        return f"/me?guest={before}" if self._players.names([before]) == {before: None} else "/"

    def _switch_to(self, player: str, key: str) -> None:
        others = self._keys_except(player)
        if self._is_owner() and (pin_key := self._keys.hand_over(self._cookie.key)):
            others.insert(0, pin_key)
        self._cookie.switch_to(key, player, others)

    def _keys_except(self, player: str) -> list[str]:
        return [key for holder, key in self.keys_by_player().items() if holder != player]

    def _player_of(self, key: str) -> str | None:
        if is_owner_key(key):
            return self._players.owner if self._keys.is_handed_over(key) else None
        return self._keys.player_of(key)

    def _is_owner(self) -> bool:
        return self._cookie.player == self._players.owner

    def _is_full(self) -> bool:
        return len(self._keys_except(self._players.owner)) >= MAX_PLAYERS
