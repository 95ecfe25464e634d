"""The middleware that checks Host and Origin, limits a body's size, and adds security headers."""

import socket
from collections.abc import Collection
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from kibitz.app.games import imports
from kibitz.messages import Message, translate

MAX_BODY_BYTES = 64_000
_LARGER_BODIES = {"/api/imports": imports.MAX_BYTES, "/api/puzzle-imports": 4 * 10**9}
RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # A response depends on the player and the language, so no shared cache may keep it.
    "Cache-Control": "private, no-cache",
    "Vary": "Accept-Language",
}
_ENCODED_HEADERS = Headers(RESPONSE_HEADERS).raw
_WRONG_HOST = Message("request-wrong-host")
_WRONG_ORIGIN = Message("request-wrong-origin")


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local"}
        self._names |= set(map(_hostname, hosts)) - {"?"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        if not self._is_allowed_host(_hostname(headers.get("host", ""))):
            await _forbid(scope, receive, send, _WRONG_HOST)
        elif _is_from_another_site(headers):
            await _forbid(scope, receive, send, _WRONG_ORIGIN)
        else:
            limit = _LARGER_BODIES.get(scope["path"], MAX_BODY_BYTES)
            await self._app(scope, _with_body_limit(receive, limit), _with_headers(send))

    def _is_allowed_host(self, name: str) -> bool:
        """Guards against DNS rebinding, which needs a name, so any IP address is allowed."""
        return name in self._names or name.endswith(".localhost") or _is_ip_address(name)


async def _forbid(scope: Scope, receive: Receive, send: Send, reason: Message) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    else:
        response = JSONResponse({"detail": translate(reason)}, 403, RESPONSE_HEADERS)
        await response(scope, receive, send)


@lru_cache(64)
def _hostname(host: str) -> str:
    try:
        return (urlsplit(host if "://" in host else f"//{host}").hostname or "?").rstrip(".")
    except ValueError:
        return "?"


@lru_cache(64)
def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_from_another_site(headers: Headers) -> bool:
    """Relies on Origin, which browsers send with every request that can change something."""
    try:
        return "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
    except ValueError:
        return True


def _with_body_limit(receive: Receive, limit: int) -> Receive:
    received = 0

    async def receive_counting() -> AsgiMessage:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, translate(_too_large(limit)))
        return message

    return receive_counting


def _too_large(limit: int) -> Message:
    if limit < 1_000_000:
        return Message("request-too-large-kilobytes", size=limit // 1000)
    return Message("request-too-large-megabytes", size=limit // 1_000_000)


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: AsgiMessage) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_ENCODED_HEADERS]
        await send(message)

    return send_with_headers
