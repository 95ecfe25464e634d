"""How each error is answered."""

import logging
from typing import Any

from cachetools import TTLCache, cached
from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.status import WS_1013_TRY_AGAIN_LATER

from kibitz.app import errors, explanation_json
from kibitz.messages import message_of, translate
from kibitz.rules.errors import MoveError, quoted
from kibitz.server.schemas import Problem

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
    errors.StoreError: 503,
}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in _STATUSES.values()
}
TURNED_DOWN: tuple[type[Exception], ...] = (MoveError, *_STATUSES)

_log = logging.getLogger("uvicorn.error")


def answer_errors(app: FastAPI) -> None:
    for kind in TURNED_DOWN:
        app.exception_handler(kind)(answer_error)
    app.exception_handler(RequestValidationError)(_bad_request)


async def answer_error(_request: Request, error: Exception) -> JSONResponse:
    """For one of `TURNED_DOWN`."""
    if isinstance(error, MoveError):
        return JSONResponse({"refusal": explanation_json.refusal(error.refusal)}, 422)
    return JSONResponse({"detail": _shown(error)}, _status_of(error))


async def close_socket(socket: WebSocket, error: Exception) -> None:
    """A page sees only the code, here 4000 plus the status, and a reason of up to 123 bytes."""
    if isinstance(error, errors.StoreError):
        await socket.close(WS_1013_TRY_AGAIN_LATER, _shown(error))
    else:
        await socket.close(4000 + _status_of(error), _shown(error))


def _shown(error: Exception) -> str:
    """What a player is told. The cause of a database's failure goes to the log instead."""
    if isinstance(error, errors.StoreError):
        _log_cause(str(error))
        told = error.for_players
        return told if isinstance(told, str) else translate(told)  # TEMPORARY
    return translate(message_of(error))


@cached(TTLCache(maxsize=100, ttl=60))
def _log_cause(cause: str) -> None:
    """Logs each cause once a minute, since every open page retries during an outage."""
    _log.error("%s", cause)


async def _bad_request(_request: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    names = [part for part in first["loc"] if isinstance(part, str)]
    return JSONResponse({"detail": f"{quoted(names[-1])} is wrong: {first['msg']}."}, 422)


def _status_of(error: Exception) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
