"""The routes for the free analysis board."""

from fastapi import APIRouter

from kibitz.app.coach.analysis import board_after
from kibitz.server.coach import schemas
from kibitz.server.coach.presenters import present_engine_line, present_position
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

router = APIRouter(prefix="/api/analysis", responses=PROBLEMS)


@router.post("/position")
def position(body: schemas.PositionRequest) -> schemas.Position:
    """Returns where some moves lead. An impossible position or move is refused with its cause."""
    return present_position(board_after(body.fen, body.chess960, body.moves))


@router.post("/lines")
async def lines(
    body: schemas.PositionRequest, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> list[schemas.EngineLine]:
    """Returns the engine's best lines, or 409 for a position that people are still playing."""

    def analyse() -> list[schemas.EngineLine]:
        board = board_after(body.fen, body.chess960, body.moves)
        return [present_engine_line(board, line) for line in services.analysis.lines(player, board)]

    limits.searches.spend(player)
    return await services.workers.analysis.run_for(player, analyse)
