"""The routes by which games go out and come in as PGN."""

import asyncio
import tempfile
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO, Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from kibitz.app.errors import BadImportError, NotAllowedError, StoreError
from kibitz.app.explanation_json import Json
from kibitz.app.games.imports import CANCELLED, Report, import_games, undo_import
from kibitz.app.games.records import as_pgn
from kibitz.app.games.service import GameService
from kibitz.server import presenters, schemas
from kibitz.server.dependencies import Limit, Offset, Player, RateLimitsDep, ServicesDep
from kibitz.server.description import PUBLIC
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.rate_limits import address_of, require_room

_NO_ROOM = "The server has no room for this file just now. Tell the owner."
_PGN = "application/x-chess-pgn"
_CONTENT = {"content": {_PGN: {"schema": {"type": "string"}}}}

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/games/{game_id}/pgn", response_class=Response, responses={200: _CONTENT}, tags=PUBLIC)
def download(game_id: str, services: ServicesDep) -> Response:
    """The game as PGN, in UTF-8."""
    game = services.games.get(game_id)
    day = f"{game.row.created_at.astimezone():%Y-%m-%d}"
    return pgn_file(f"kibitz-{day}-{game.row.id[:6]}.pgn", as_pgn(game))


@router.post(
    "/imports", response_model=schemas.ImportReport, openapi_extra={"requestBody": _CONTENT}
)
async def import_file(
    request: Request,
    player: Player,
    services: ServicesDep,
    limits: RateLimitsDep,
    import_id: Annotated[str | None, Query(alias="id", pattern="^[0-9a-f]{24}$")] = None,
) -> Json:
    """The body is a PGN file as it stands, in any encoding, compressed or not.

    Closing the connection cancels the import. A client that chooses a random `id` can also cancel
    by deleting the import, which works even if it has just finished.
    """
    await run_in_threadpool(require_room, services, player)
    limits.imports.spend(address_of(request))
    async with _body_on_disk(request) as file, _disconnection(request) as gone:
        async with limits.importing:
            done = await run_in_threadpool(_import, services.games, player, file, import_id, gone)
        if isinstance(done, Exception):
            raise done
        if gone.is_set():
            await run_in_threadpool(undo_import, services.games, player, done.id)
    return vars(done) | {"problems": [str(problem) for problem in done.problems]}


@router.get("/imports", response_model=schemas.ImportList)
def list_imports(
    player: Player, services: ServicesDep, offset: Offset = 0, limit: Limit = 20
) -> Json:
    """The asker's imports of which any game is left."""
    found, total = services.games.store.imports.page(player, offset, limit)
    listed = [past._asdict() | {"first": presenters.listed(past.first, player)} for past in found]
    return {"imports": listed, "total": total}


@router.delete("/imports/{import_id}", status_code=204)
def delete_import(
    import_id: Annotated[str, Path(pattern="^[0-9a-z-]{1,40}$")],
    player: Player,
    services: ServicesDep,
) -> None:
    """Cancels an import of the asker's, or deletes the games that it added, with their reviews."""
    undo_import(services.games, player, import_id)


@asynccontextmanager
async def _body_on_disk(request: Request) -> AsyncIterator[IO[bytes]]:
    """Imports take turns, and those that wait must not hold their files in memory."""
    try:
        with tempfile.TemporaryFile() as file:
            async for chunk in request.stream():
                await run_in_threadpool(file.write, chunk)
            yield file
    except ClientDisconnect:
        raise NotAllowedError(CANCELLED) from None
    except OSError as error:
        cause = f"A temporary file for an import cannot be written: {error.strerror}."
        raise StoreError(cause, for_players=_NO_ROOM) from error


@asynccontextmanager
async def _disconnection(request: Request) -> AsyncIterator[threading.Event]:
    """An event that is set when the client goes away. The body must have been read."""
    gone = threading.Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        gone.set()

    watching = asyncio.create_task(watch())
    try:
        yield gone
    finally:
        watching.cancel()


def _import(
    games: GameService, player: str, file: IO[bytes], import_id: str | None, gone: threading.Event
) -> Report | Exception:
    """A refusal is returned as a copy, since its traceback would keep the file in memory."""
    file.seek(0)
    try:
        return import_games(games, player, file.read(), import_id, gone.is_set)
    except (BadImportError, NotAllowedError) as error:
        return type(error)(str(error))


def pgn_file(name: str, text: str) -> Response:
    """The name goes into a header as it is, so it must not be a player's text."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=f"{_PGN}; charset=utf-8")
