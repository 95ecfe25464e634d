"""How each error is answered."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from kibitz.app import errors, wire
from kibitz.rules.errors import MoveError, quoted
from kibitz.server.schemas import Problem

_STATUSES: dict[type[Exception], int] = {
    errors.NotYourSeatError: 403,
    errors.NotOwnerError: 403,
    errors.NoSuchGameError: 404,
    errors.NoSuchCodeError: 404,
    errors.NoSuchLessonError: 404,
    errors.NoSuchPuzzleError: 404,
    errors.NotNowError: 409,
    errors.BadSetupError: 422,
    errors.BadImportError: 422,
    errors.BadNameError: 422,
    errors.LimitError: 429,
    errors.StoreError: 503,
}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in _STATUSES.values()
}


def answer_errors(app: FastAPI) -> None:
    for kind in _STATUSES:
        app.exception_handler(kind)(_problem)
    app.exception_handler(MoveError)(_refused_move)
    app.exception_handler(RequestValidationError)(_bad_request)


async def _problem(_request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, _STATUSES[type(error)])


async def _refused_move(_request: Request, error: MoveError) -> JSONResponse:
    return JSONResponse({"refusal": wire.refusal(error.refusal)}, 422)


async def _bad_request(_request: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    names = [part for part in first["loc"] if isinstance(part, str)]
    return JSONResponse({"detail": f"{quoted(names[-1])} is wrong: {first['msg']}."}, 422)
