"""Changes who is playing in one browser. Whenever the owner stops, their sign-in there ends."""

from kibitz.app.errors import NotAllowedError, NotOwnerError
from kibitz.app.keys import digest, is_key, is_owner_key, new_key
from kibitz.app.players import PlayerService
from kibitz.messages import Message
from kibitz.server.players.identity import MAX_PLAYERS, KeyRing


class Browser:
    def __init__(self, ring: KeyRing, players: PlayerService) -> None:
        self._ring, self._players, self._keys = ring, players, players.keys

    def players(self) -> dict[str, str]:
        """The key of each player of this browser who has anything stored, the latest first.

        The owner is among them if they handed the browser over.
        """
        holders = [(self._holder(key), key) for key in self._ring.keys]
        known = {self._players.owner, *self._players.find([it for it, _ in holders if it])}
        found: dict[str, str] = {}
        for player, key in holders:
            if player in known:
                found.setdefault(player, key)
        return found

    def switch(self, player: str) -> None:
        if player == self._ring.player:
            return
        if player == self._players.owner:
            raise NotOwnerError
        if not (key := self.players().get(player)):
            raise NotAllowedError(Message("player-not-in-browser"))
        self._become(player, key)

    def add_player(self, name: str | None) -> None:
        """If the nickname is refused, whoever was playing still is."""
        if self._is_full():
            raise NotAllowedError(Message("player-browser-full", limit=MAX_PLAYERS))
        key = new_key()
        if name is not None:
            self._players.rename(digest(key), name)
        self._become(digest(key), key)

    def forget(self) -> None:
        if self._is_owner():
            self._keys.sign_out(self._ring.key)
        self._ring.use_new(self._keys_without(self._ring.player))

    def sign_in_with_pin(self, pin: str) -> None:
        if not self._is_owner():
            owner = self._players.owner
            key = self._keys.redeem_pin(self.players().get(owner, ""), pin)
            self._ring.use(key, owner, self._keys_without(owner))

    def merge_into_owner(self, guest: str) -> None:
        if guest not in self.players():
            raise NotAllowedError(Message("player-guest-not-in-browser"))
        self._players.merge_into_owner(guest)
        self._ring.use(self._ring.key, self._ring.player, self._keys_without(guest))

    def open_link(self, key: str) -> str:
        """Becomes the player of a link, and returns the address of the page to show next."""
        self._ring.settle(self._keys.player_of(self._ring.key))
        # A link that fails must not overwrite the cookie that a parallel request has just won.
        self._ring.must_be_sent = False
        if not is_key(key):
            return "/me?link=unknown"
        if is_owner_key(key) or digest(key) == self._players.owner:
            return self._open_owners_link(key)
        player = self._keys.player_of(key)
        if not (player and self._players.find([player])):
            return "/me?link=unknown"
        if player not in self.players() and self._is_full():
            return "/me?link=full"
        lacks_way_back = self._is_owner() and self._keys.pin_tries_left() is None
        self._become(player, key)
        return "/me?link=handed_over" if lacks_way_back else "/"

    def _open_owners_link(self, token: str) -> str:
        if self._is_owner():
            self._keys.spend_link(token)
            return "/"
        if not (key := self._keys.redeem_link(token)):
            return "/me?link=spent"
        owner, before = self._players.owner, self._ring.player
        if earlier := self.players().get(owner):
            self._keys.sign_out(earlier)
        self._ring.use(key, owner, self._keys_without(owner))
        # Only the owner knows whether a nameless player's work is their own, so the page asks.
        return f"/me?guest={before}" if self._players.names([before]) == {before: None} else "/"

    def _become(self, player: str, key: str) -> None:
        others = self._keys_without(player)
        if self._is_owner() and (way_back := self._keys.hand_over(self._ring.key)):
            others.insert(0, way_back)
        self._ring.use(key, player, others)

    def _keys_without(self, player: str) -> list[str]:
        return [key for holder, key in self.players().items() if holder != player]

    def _holder(self, key: str) -> str | None:
        if is_owner_key(key):
            return self._players.owner if self._keys.is_handed_over(key) else None
        return self._keys.player_of(key)

    def _is_owner(self) -> bool:
        return self._ring.player == self._players.owner

    def _is_full(self) -> bool:
        return len(self._keys_without(self._players.owner)) >= MAX_PLAYERS
