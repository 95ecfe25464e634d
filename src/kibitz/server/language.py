"""Sets the language in which a request or a WebSocket is answered."""

from functools import lru_cache

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from kibitz.messages import current_language
from kibitz.messages.languages import choose_language


class LanguageMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Each request runs in a task of its own, so the setting reaches no other request.
        if scope["type"] != "lifespan":
            current_language.set(_language_of(Headers(scope=scope).get("accept-language", "")))
        await self._app(scope, receive, send)


@lru_cache(64)
def _language_of(accept_language: str) -> str:
    """Browsers list their languages in order of preference, so the weights add nothing."""
    return choose_language(part.partition(";")[0] for part in accept_language.split(","))
