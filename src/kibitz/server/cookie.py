"""The cookie that holds the secret keys of all the players who use one browser."""

from starlette.responses import Response

from kibitz.app.keys import digest, is_key, new_key

MAX_PLAYERS = 100
# Besides its players, a cookie may hold the owner's key and that of a visitor who has done nothing.
_MAX_KEYS = MAX_PLAYERS + 2
_MAX_AGE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each page load renews it.
_SEPARATOR = "."


class PlayerCookie:
    """One request's copy of the cookie. Its first key is that of whoever is playing now."""

    def __init__(self, name: str, value: str) -> None:
        self._name = name
        self.keys = list(filter(is_key, value.split(_SEPARATOR)[:_MAX_KEYS]))
        self.is_new = self.must_be_sent = not self.keys
        self.keys = self.keys or [new_key()]
        self.player = ""
        """The id of whoever is playing. It is looked up only for a request to the API."""
        self.revoked_key: str | None = None
        """The key with which the request came, if it signs nobody in any more."""

    @property
    def key(self) -> str:
        return self.keys[0]

    def switch_to(self, key: str, player: str, others: list[str]) -> None:
        """Makes a key the first. `others` are the keys that the browser keeps besides."""
        self.keys, self.player = list(dict.fromkeys([key, *others]))[:_MAX_KEYS], player
        self.must_be_sent = True

    def switch_to_new_visitor(self, others: list[str]) -> None:
        key = new_key()
        self.switch_to(key, digest(key), others)

    def set_player(self, player: str | None) -> None:
        """Records whom the first key signs in, or with None that it has been revoked.

        After a revoked key comes a new visitor, never whoever happens to be next in the cookie.
        """
        if player:
            self.player = player
        else:
            self.revoked_key = self.key
            self.switch_to_new_visitor(self.keys[1:])

    def set_cookie_header(self, secure: bool) -> str:
        response = Response()
        response.set_cookie(
            self._name,
            _SEPARATOR.join(self.keys),
            max_age=_MAX_AGE_SECONDS,
            secure=secure,
            httponly=True,
            samesite="lax",  # With Strict, a link from another site would look like a new player.
        )
        return response.headers["set-cookie"]
