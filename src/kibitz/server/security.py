"""Keeps other sites' pages out, and requests small."""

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
_LARGER_BODIES = {"/api/imports": imports.MAX_BYTES}
RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_ENCODED_HEADERS = Headers(RESPONSE_HEADERS).raw
_WRONG_HOST = Message("request-wrong-host")
_WRONG_ORIGIN = Message("request-wrong-origin")


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local"}
        self._names |= set(map(_name_of, hosts)) - {"?"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        if not self._is_own(_name_of(headers.get("host", ""))):
            await turn_away(scope, receive, send, 403, _WRONG_HOST)
        elif _is_from_another_site(headers):
            await turn_away(scope, receive, send, 403, _WRONG_ORIGIN)
        else:
            limit = _LARGER_BODIES.get(scope["path"], MAX_BODY_BYTES)
            await self._app(scope, _limited(receive, limit), _with_headers(send))

    def _is_own(self, name: str) -> bool:
        """Another site can point its own name at this machine, but cannot own an address."""
        return name in self._names or name.endswith(".localhost") or _is_address(name)


async def turn_away(scope: Scope, receive: Receive, send: Send, status: int, why: Message) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    else:
        await JSONResponse({"detail": translate(why)}, status, RESPONSE_HEADERS)(
            scope, receive, send
        )


@lru_cache(64)
def _name_of(host: str) -> str:
    try:
        return (urlsplit(host if "://" in host else f"//{host}").hostname or "?").rstrip(".")
    except ValueError:
        return "?"


@lru_cache(64)
def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers name the page's origin on every request that can change something."""
    try:
        return "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
    except ValueError:
        return True


def _limited(receive: Receive, limit: int) -> Receive:
    received = 0

    async def counting() -> AsgiMessage:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, translate(_too_large(limit)))
        return message

    return counting


def _too_large(limit: int) -> Message:
    if limit < 1_000_000:
        return Message("request-too-large-kilobytes", size=limit // 1000)
    return Message("request-too-large-megabytes", size=limit // 1_000_000)


def _with_headers(send: Send) -> Send:
    async def adding(message: AsgiMessage) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_ENCODED_HEADERS]
        await send(message)

    return adding
