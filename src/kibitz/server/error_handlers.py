"""Turns the app's errors into translated HTTP responses and WebSocket close frames."""

import logging
from contextlib import suppress
from typing import Any

from cachetools import TTLCache, cached
from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.types import Message as AsgiMessage
from starlette.types import Receive, Scope, Send

from kibitz.app import errors
from kibitz.messages import message_of, translate
from kibitz.rules.errors import MoveError
from kibitz.server.presenters import present_refusal
from kibitz.server.schemas import Problem
from kibitz.server.validation_messages import validation_message

_STATUSES: dict[type[Exception], int] = {
    errors.NotYourSeatError: 403,
    errors.NotOwnerError: 403,
    errors.PinRefusedError: 403,
    errors.NoSuchPlayerError: 404,
    errors.NoSuchGameError: 404,
    errors.NoSuchCodeError: 404,
    errors.NoSuchLessonError: 404,
    errors.NoSuchPuzzleError: 404,
    errors.NotAllowedError: 409,
    errors.BadSetupError: 422,
    errors.BadImportError: 422,
    errors.BadNameError: 422,
    errors.BadPinError: 422,
    errors.LimitError: 429,
    errors.FetchError: 502,
    errors.StoreError: 503,
}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in _STATUSES.values()
}
"""The error responses that any route may give, for its OpenAPI description."""

_MAX_CLOSE_REASON_BYTES = 123  # The WebSocket protocol's limit.
_ELLIPSIS = "…"

_log = logging.getLogger("uvicorn.error")


def add_error_handlers(app: FastAPI) -> None:
    for kind in _STATUSES:
        app.exception_handler(kind)(_error_response)
    app.exception_handler(MoveError)(_refused_move_response)
    app.exception_handler(RequestValidationError)(_invalid_request_response)


async def send_error(
    error: Exception,
    scope: Scope,
    receive: Receive,
    send: Send,
    headers: dict[str, str] | None = None,
) -> None:
    """Answers a request or a WebSocket from middleware, as if a route had raised the error."""
    if scope["type"] != "websocket":
        response = await _error_response(Request(scope), error)
        response.headers.update(headers or {})
        await response(scope, receive, send)
        return
    # A browser hides why a handshake failed, so the socket is opened to be closed.
    socket = WebSocket(scope, receive, send)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        await close_socket(socket, error)


async def close_socket(socket: WebSocket, error: Exception) -> None:
    await socket.send(close_frame(error))


def close_frame(error: Exception) -> AsgiMessage:
    """Returns the frame that tells a page of an error. Its code is 4000 plus the HTTP status."""
    is_outage = isinstance(error, errors.StoreError)
    code = WS_1013_TRY_AGAIN_LATER if is_outage else 4000 + _status_of(error)
    reason = _text_for_player(error)
    if len(encoded := reason.encode()) > _MAX_CLOSE_REASON_BYTES:
        room = _MAX_CLOSE_REASON_BYTES - len(_ELLIPSIS.encode())
        reason = encoded[:room].decode(errors="ignore") + _ELLIPSIS
    return {"type": "websocket.close", "code": code, "reason": reason}


async def _error_response(_request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": _text_for_player(error)}, _status_of(error))


async def _refused_move_response(_request: Request, error: MoveError) -> JSONResponse:
    return JSONResponse(present_refusal(error.refusal).model_dump(mode="json"), 422)


async def _invalid_request_response(
    _request: Request, error: RequestValidationError
) -> JSONResponse:
    return JSONResponse({"detail": translate(validation_message(error.errors()[0]))}, 422)


def _text_for_player(error: Exception) -> str:
    """Translates an error. The cause of a database's failure goes to the log instead."""
    if isinstance(error, errors.StoreError):
        _log_cause(str(error))
        return translate(error.for_players)
    return translate(message_of(error))


@cached(TTLCache(maxsize=100, ttl=60))
def _log_cause(cause: str) -> None:
    """Logs each cause once a minute, since every open page retries during an outage."""
    _log.error("%s", cause)


def _status_of(error: Exception) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
