"""The routes for the free board."""

from fastapi import APIRouter

from kibitz.app.coach.analysis import walk
from kibitz.app.explanation_json import Json
from kibitz.server.coach import presenters, schemas
from kibitz.server.coach.pondering import ponder
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

router = APIRouter(prefix="/api/analysis", responses=PROBLEMS)


@router.post("/position", response_model=schemas.Position)
def position(body: schemas.Line) -> Json:
    """Where some moves lead. An impossible position or move is refused with its cause."""
    return presenters.free_board(walk(body.fen, body.chess960, body.moves))


@router.post("/lines", response_model=list[schemas.EngineLine])
async def lines(
    body: schemas.Line, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> list[Json]:
    """The engine's best lines, but 409 for the position of a running game between people."""

    def analyse() -> list[Json]:
        board = walk(body.fen, body.chess960, body.moves)
        opinions = services.analysis.lines(player, board)
        return [presenters.engine_line(board, opinion) for opinion in opinions]

    return await ponder(limits, player, analyse)
