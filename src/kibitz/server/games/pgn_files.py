"""The routes that download a game as PGN, import a PGN file, and list and undo imports."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from typing import IO, Annotated, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from kibitz.app.errors import BadImportError, NotAllowedError
from kibitz.app.games import imports
from kibitz.app.games.records import as_pgn
from kibitz.app.games.service import GameService
from kibitz.messages import translate
from kibitz.pgn.errors import with_place
from kibitz.server.dependencies import Limit, Offset, Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.openapi_document import PUBLIC
from kibitz.server.presenters import present_summary
from kibitz.server.rate_limits import address_of, require_room
from kibitz.server.schemas import GameSummary
from kibitz.server.uploads import body_on_disk

_PGN = "application/x-chess-pgn"
_CONTENT = {"content": {_PGN: {"schema": {"type": "string"}}}}

Encoding = Literal[
    "UTF-8", "Windows-1250", "Windows-1251", "Windows-1252", "Windows-1253", "Windows-1254",
    "Windows-1255", "Windows-1256", "Windows-1257", "GB18030", "Big5", "CP932", "CP949",
]  # fmt: skip

router = APIRouter(prefix="/api", responses=PROBLEMS)


class ImportReport(BaseModel):
    id: str = Field(description="The id by which the import can be undone.")
    added: list[str] = Field(description="The ids of the new games.")
    known: int = Field(description="Games that the player already had.")
    skipped: int = Field(description="Games of which no move could be read.")
    problems: list[str] = Field(description="The first faults found, each with its game and line.")
    problem_count: int
    encoding: str | None = Field(description="The older encoding that was found, if not Unicode.")


class PastImport(BaseModel):
    id: str
    at: datetime
    first: GameSummary
    games: int = Field(description="The games that it added, and that have not been deleted since.")
    reviews: int = Field(description="Those games' reviews, which undoing the import deletes too.")
    puzzles: int = Field(description="The puzzles made of their mistakes, which it deletes too.")


class ImportList(BaseModel):
    imports: list[PastImport] = Field(description="The latest comes first.")
    total: int


@router.get("/games/{game_id}/pgn", response_class=Response, responses={200: _CONTENT}, tags=PUBLIC)
def download(game_id: str, services: ServicesDep) -> Response:
    """Returns the game as PGN, in UTF-8."""
    game = services.games.get(game_id)
    day = f"{game.row.created_at.astimezone():%Y-%m-%d}"
    return pgn_file(f"kibitz-{day}-{game.row.id[:6]}.pgn", as_pgn(game))


@router.post("/imports", openapi_extra={"requestBody": _CONTENT})
async def import_file(
    request: Request,
    player: Player,
    services: ServicesDep,
    limits: RateLimitsDep,
    import_id: Annotated[str | None, Query(alias="id", pattern="^[0-9a-f]{24}$")] = None,
    encoding: Encoding | None = None,
) -> ImportReport:
    """Imports the body, a PGN file in any encoding and perhaps compressed, and answers when done.

    Closing the connection cancels the import. A client that chooses a random `id` can also cancel
    by deleting the import, which works even if it has just finished.
    """
    await run_in_threadpool(require_room, services, player)
    limits.imports.spend(address_of(request))
    async with body_on_disk(request) as file, _disconnection(request) as gone:
        games, pool = services.games, services.workers.imports
        # A player's imports take turns, because each cancels their unfinished ones as it begins.
        result = await pool.run_for(player, _import, games, player, file, import_id, encoding, gone)
        if isinstance(result, Exception):
            raise result
        if gone.is_set():
            await run_in_threadpool(imports.undo_import, games, player, result.id)
    return present_import(result)


def present_import(result: imports.ImportResult) -> ImportReport:
    return ImportReport(
        id=result.id,
        added=result.added,
        known=result.known,
        skipped=result.skipped,
        problems=[translate(with_place(problem)) for problem in result.problems],
        problem_count=result.problem_count,
        encoding=result.encoding,
    )


@router.get("/imports")
def list_imports(
    player: Player, services: ServicesDep, offset: Offset = 0, limit: Limit = 20
) -> ImportList:
    """Lists the player's imports of which any game is left."""
    found, total = imports.past_imports(services.games, player, offset, limit)
    listed = [
        PastImport(
            id=past.id,
            at=past.at,
            first=present_summary(past.first, player),
            games=past.games,
            reviews=past.reviews,
            puzzles=past.puzzles,
        )
        for past in found
    ]
    return ImportList(imports=listed, total=total)


@router.delete("/imports/{import_id}", status_code=204)
def delete_import(
    import_id: Annotated[str, Path(pattern="^[0-9a-z-]{1,40}$")],
    player: Player,
    services: ServicesDep,
) -> None:
    """Cancels an import of the player's, or deletes the games that it added, with their reviews."""
    imports.undo_import(services.games, player, import_id)


@asynccontextmanager
async def _disconnection(request: Request) -> AsyncIterator[threading.Event]:
    """Yields an event that is set when the client goes away. The body must have been read."""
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
    games: GameService,
    player: str,
    file: IO[bytes],
    import_id: str | None,
    encoding: str | None,
    gone: threading.Event,
) -> imports.ImportResult | Exception:
    """Returns the result, or a copy of the refusal, whose traceback would keep the file alive."""
    file.seek(0)
    try:
        return imports.import_games(games, player, file.read(), import_id, gone.is_set, encoding)
    except (BadImportError, NotAllowedError) as error:
        return type(error)(error.message)


def pgn_file(name: str, text: str) -> Response:
    """Returns PGN as a download. `name` is not escaped, so it must not be a player's text."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=f"{_PGN}; charset=utf-8")
