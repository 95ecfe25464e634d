"""Finds out which player makes a request. A browser proves that by its cookie alone.

All tabs of a browser share the cookie, so each page also names the player whom it shows. If the
two differ, the request is refused before any route sees it. One that names nobody acts as the
cookie's player.
"""

import asyncio
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.keys import Keys, digest, is_key, new_key
from kibitz.messages import Message, translate
from kibitz.server.rate_limits import refuse

COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each page load renews it.
MAX_PLAYERS = 100
# Besides its players, a cookie may hold the owner's key and that of a visitor who has done nothing.
_MAX_KEYS = MAX_PLAYERS + 2
PLAYER_HEADER = "Kibitz-Player"
PLAYER_PARAMETER = "player"  # For a WebSocket or a download, which cannot send a header.
MISMATCH_HEADER = "Kibitz-Player-Changed"

_MISMATCH = Message("request-player-changed")
_CLOSED_FOR_MISMATCH = 4409


class KeyRing:
    """The keys of all who use one browser. The first is that of whoever is playing now."""

    def __init__(self, cookie: str) -> None:
        self.keys = list(filter(is_key, cookie.split(".")[:_MAX_KEYS]))
        self.is_new = self.must_be_sent = not self.keys
        self.keys = self.keys or [new_key()]
        self.player = ""
        """Known only in a request to the API."""
        self.revoked: str | None = None
        """The key with which the request came, if it signs nobody in any more."""

    @property
    def key(self) -> str:
        return self.keys[0]

    def use(self, key: str, player: str, others: list[str]) -> None:
        self.keys, self.player = list(dict.fromkeys([key, *others]))[:_MAX_KEYS], player
        self.renew()

    def use_new(self, others: list[str]) -> None:
        key = new_key()
        self.use(key, digest(key), others)

    def settle(self, player: str | None) -> None:
        """After a revoked key comes a new visitor, never whoever happens to be next in the ring."""
        if player:
            self.player = player
        else:
            self.revoked = self.key
            self.use_new(self.keys[1:])

    def renew(self) -> None:
        self.must_be_sent = True


class IdentityMiddleware:
    """Sets `state.keys`, and stores what a route changes in them."""

    def __init__(self, app: ASGIApp, installation_id: str) -> None:
        self._app = app
        # Cookies ignore the port, so two installations on one host need two names.
        self._cookie = f"kibitz_{installation_id}"
        self._sockets: set[_Socket] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            _keys_of(scope).on_change = self._check_sockets
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        ring = connection.state.keys = KeyRing(connection.cookies.get(self._cookie, ""))
        if scope["type"] == "http":
            if await self._admit(connection, ring, receive, send):
                await self._app(scope, receive, self._with_cookie(scope, ring, send))
            return
        # It is listed before its key is checked, so that no revocation can fall between the two.
        socket = _Socket(_keys_of(scope), ring, send)
        self._sockets.add(socket)
        try:
            if await self._admit(connection, ring, receive, socket.send):
                await self._app(scope, receive, socket.send)
        finally:
            self._sockets.remove(socket)

    async def _admit(
        self, connection: HTTPConnection, ring: KeyRing, receive: Receive, send: Send
    ) -> bool:
        """Finds the player, or answers the request with a refusal and returns False."""
        scope = connection.scope
        # The page, its assets and the health check must answer while the database is down.
        if not scope["path"].startswith("/api/") or scope["path"] == "/api/health":
            return True
        try:
            keys = _keys_of(scope)
            ring.settle(digest(ring.key) if ring.is_new else await _player_of(keys, ring.key))
        except StoreError as error:
            await refuse(error, scope, receive, send)
            return False
        if _named_player(connection) not in (None, ring.player):
            await refuse(
                NotAllowedError(_MISMATCH), scope, receive, send, {MISMATCH_HEADER: "true"}
            )
            return False
        return True

    def _with_cookie(self, scope: Scope, ring: KeyRing, send: Send) -> Send:
        async def send_with_cookie(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start" and ring.must_be_sent:
                # Lax, not Strict: a link from another site must not look like a new player.
                cookie = f"{self._cookie}={'.'.join(ring.keys)}; Max-Age={COOKIE_SECONDS}; Path=/"
                secure = "; Secure" if scope["scheme"] == "https" else ""
                headers = MutableHeaders(scope=message)
                headers.append("Set-Cookie", f"{cookie}; HttpOnly; SameSite=Lax{secure}")
            await send(message)

        return send_with_cookie

    def _check_sockets(self, player: str | None) -> None:
        """May be called from any thread."""
        for socket in self._sockets.copy():
            socket.check_soon(player)


class _Socket:
    """An open WebSocket, which is closed as soon as its key is revoked."""

    def __init__(self, keys: Keys, ring: KeyRing, send: Send) -> None:
        self._keys, self._ring, self._send = keys, ring, send
        self._loop = asyncio.get_running_loop()
        self._is_closed = False

    async def send(self, message: AsgiMessage) -> None:
        if not self._is_closed:
            self._is_closed = message["type"] == "websocket.close"
            await self._send(message)

    def check_soon(self, player: str | None) -> None:
        if player is None or self._ring.player in ("", player):
            asyncio.run_coroutine_threadsafe(self._check(), self._loop)

    async def _check(self) -> None:
        # After a failure of the database, every socket is checked again when it is back.
        with suppress(StoreError, OSError):
            if not await _player_of(self._keys, self._ring.key):
                closing = {"code": _CLOSED_FOR_MISMATCH, "reason": translate(_MISMATCH)}
                await self.send({"type": "websocket.close", **closing})


def _keys_of(scope: Scope) -> Keys:
    keys: Keys = scope["app"].state.services.players.keys
    return keys


async def _player_of(keys: Keys, key: str) -> str | None:
    return keys.cached_player_of(key) or await run_in_threadpool(keys.player_of, key)


def _named_player(connection: HTTPConnection) -> str | None:
    named = connection.headers.get(PLAYER_HEADER)
    if named is None and connection.scope["query_string"]:
        return connection.query_params.get(PLAYER_PARAMETER)
    return named
