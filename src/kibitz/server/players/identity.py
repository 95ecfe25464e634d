"""The middleware that finds out which player makes a request. A browser proves that by its cookie.

All tabs of a browser share the cookie, so each page also names the player whom it shows. If the
two differ, the request is refused before any route sees it. One that names nobody acts as the
cookie's player.
"""

import asyncio
import contextvars
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.keys import KeyService, digest
from kibitz.messages import Message
from kibitz.server.cookie import PlayerCookie
from kibitz.server.error_handlers import close_frame, send_error

PLAYER_HEADER = "Kibitz-Player"
PLAYER_PARAMETER = "player"  # For a WebSocket or a download, which cannot send a header.
MISMATCH_HEADER = "Kibitz-Player-Changed"

_MISMATCH = Message("request-player-changed")
_RETRY_SECONDS = 1.0


class IdentityMiddleware:
    """Puts a `PlayerCookie` in `request.state.cookie`, and sends it back if a route changes it."""

    def __init__(self, app: ASGIApp, installation_id: str) -> None:
        self._app = app
        # Cookies ignore the port, so two installations on one host need two names.
        self._cookie_name = f"kibitz_{installation_id}"
        self._sockets: set[_RevocableSocket] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            _key_service(scope).on_change = self._check_sockets
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        value = connection.cookies.get(self._cookie_name, "")
        cookie = connection.state.cookie = PlayerCookie(self._cookie_name, value)
        if scope["type"] == "http":
            if await _authenticate(connection, cookie, receive, send):
                await self._app(scope, receive, _with_cookie(scope, cookie, send))
            return
        # It is listed before its key is checked, so that no revocation can fall between the two.
        socket = _RevocableSocket(_key_service(scope), cookie, send)
        self._sockets.add(socket)
        try:
            if await _authenticate(connection, cookie, receive, socket.send):
                await self._app(scope, receive, socket.send)
        finally:
            socket.is_closed = True
            self._sockets.remove(socket)

    def _check_sockets(self, player: str | None) -> None:
        """Has a player's sockets, or with None all, check their keys. Any thread may call it."""
        for socket in self._sockets.copy():
            socket.check_soon(player)


class _RevocableSocket:
    """An open WebSocket, which is closed as soon as its key is revoked."""

    def __init__(self, keys: KeyService, cookie: PlayerCookie, send: Send) -> None:
        self._keys, self._cookie, self._send = keys, cookie, send
        self._loop = asyncio.get_running_loop()
        # The reason for closing must be in this socket's language, not in that of whoever revokes.
        self._context = contextvars.copy_context()
        self.is_closed = False

    async def send(self, message: AsgiMessage) -> None:
        if not self.is_closed:
            self.is_closed = message["type"] == "websocket.close"
            await self._send(message)

    def check_soon(self, player: str | None) -> None:
        if player is None or self._cookie.player in ("", player):
            self._context.copy().run(asyncio.run_coroutine_threadsafe, self._check(), self._loop)

    async def _check(self) -> None:
        with suppress(OSError):
            while not self.is_closed:
                try:
                    if not await _player_of(self._keys, self._cookie.key):
                        await self.send(close_frame(NotAllowedError(_MISMATCH)))
                    return
                except StoreError:  # The key may have been revoked, so it is checked again.
                    await asyncio.sleep(_RETRY_SECONDS)


async def _authenticate(
    connection: HTTPConnection, cookie: PlayerCookie, receive: Receive, send: Send
) -> bool:
    """Sets the cookie's player, or answers the request with an error and returns False."""
    scope = connection.scope
    # The page, its assets and the health check must answer while the database is down.
    if not scope["path"].startswith("/api/") or scope["path"] == "/api/health":
        return True
    try:
        keys, key = _key_service(scope), cookie.key
        cookie.set_player(digest(key) if cookie.is_new else await _player_of(keys, key))
    except StoreError as error:
        await send_error(error, scope, receive, send)
        return False
    if _named_player(connection) not in (None, cookie.player):
        headers = {MISMATCH_HEADER: "true"}
        await send_error(NotAllowedError(_MISMATCH), scope, receive, send, headers)
        return False
    return True


def _with_cookie(scope: Scope, cookie: PlayerCookie, send: Send) -> Send:
    async def send_with_cookie(message: AsgiMessage) -> None:
        if message["type"] == "http.response.start" and cookie.must_be_sent:
            header = cookie.set_cookie_header(secure=scope["scheme"] == "https")
            MutableHeaders(scope=message).append("Set-Cookie", header)
        await send(message)

    return send_with_cookie


def _key_service(scope: Scope) -> KeyService:
    keys: KeyService = scope["app"].state.services.players.keys
    return keys


async def _player_of(keys: KeyService, key: str) -> str | None:
    return keys.cached_player_of(key) or await run_in_threadpool(keys.player_of, key)


def _named_player(connection: HTTPConnection) -> str | None:
    named = connection.headers.get(PLAYER_HEADER)
    if named is None and connection.scope["query_string"]:
        return connection.query_params.get(PLAYER_PARAMETER)
    return named
