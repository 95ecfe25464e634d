"""A short cut past the router for a plain move, which is nearly all that a busy server gets.

Any other request goes on untouched, for the route to answer.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.server.error_handlers import TURNED_DOWN, answer_error
from kibitz.server.games.answers import Caller
from kibitz.server.games.routes import as_try
from kibitz.server.schemas import MoveRequest

_PATH = re.compile(r"/api/games/(\w+)/moves")
_SHORT = re.compile(r"\d{1,3}")


class QuickMoves:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not (path and _is_short_json(request := Request(scope))):
            await self._app(scope, receive, send)
            return
        unread = [await receive()]
        if answer := await _answer(request, path[1], unread[0].get("body", b"")):
            await answer(scope, receive, send)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


async def _answer(request: Request, game_id: str, body: bytes) -> Response | None:
    caller = Caller(request)
    try:
        attempt = as_try(MoveRequest.model_validate_json(body))
        game = await caller.services.games.move_at_once(caller.player, game_id, attempt)
    except ValidationError:
        return None
    except TURNED_DOWN as error:
        return await answer_error(request, error)
    return None if game is None else await caller.show(game)


def _is_short_json(request: Request) -> bool:
    is_json = request.headers.get("content-type") == "application/json"
    return is_json and _SHORT.fullmatch(request.headers.get("content-length", "")) is not None
