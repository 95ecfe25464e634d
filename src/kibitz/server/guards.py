"""Keeps other sites' pages out, and requests small."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.app import imports

MAX_BODY_BYTES = 64_000
_LARGER_BODIES = {"/api/imports": imports.MAX_BYTES}
RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif not _is_from_another_site(Headers(scope=scope)):
            limit = _LARGER_BODIES.get(scope["path"], MAX_BODY_BYTES)
            await self._app(scope, _limited(receive, limit), _with_headers(send))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            problem = {"detail": "Kibitz answers only its own pages, not another site's."}
            await JSONResponse(problem, 403)(scope, receive, send)


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers name the page's origin on every request that can change something."""
    try:
        return "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
    except ValueError:
        return True


def _limited(receive: Receive, limit: int) -> Receive:
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            size = f"{limit // 1000} KB" if limit < 1_000_000 else f"{limit // 1_000_000} MB"
            raise HTTPException(413, f"That is too large: the limit is {size}.")
        return message

    return counting


def _with_headers(send: Send) -> Send:
    async def adding(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(RESPONSE_HEADERS)
        await send(message)

    return adding
