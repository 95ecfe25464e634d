"""The routes for the free analysis board, and for questions about any move."""

from fastapi import APIRouter

from kibitz.app.coach.analysis import any_board_after, board_after
from kibitz.server.coach import schemas
from kibitz.server.coach.presenters import (
    present_engine_line,
    present_move_answer,
    present_position,
    present_threat,
)
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

router = APIRouter(prefix="/api/analysis", responses=PROBLEMS)


@router.post("/position")
def position(body: schemas.PositionRequest) -> schemas.Position:
    """Returns where some moves lead. An impossible position or move is refused with its cause."""
    return present_position(any_board_after(body.fen, body.chess960, body.moves))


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


@router.post("/move")
async def explain_move(
    body: schemas.Question, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> schemas.MoveAnswer:
    """Says what is good or wrong with the last of the moves."""

    def explain() -> schemas.MoveAnswer:
        board = board_after(body.fen, body.chess960, body.moves)
        reader = None if body.reader is None else body.reader == "white"
        answer = services.analysis.explain_last_move(player, board)
        return present_move_answer(board, answer, reader)

    limits.searches.spend(player)
    return await services.workers.analysis.run_for(player, explain)


@router.post("/threat")
async def explain_threat(
    body: schemas.PositionRequest, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> schemas.ThreatAnswer:
    """Says what the side that is not to move threatens."""

    def explain() -> schemas.ThreatAnswer:
        board = board_after(body.fen, body.chess960, body.moves)
        return present_threat(board, services.analysis.explain_threat(player, board))

    limits.searches.spend(player)
    return await services.workers.analysis.run_for(player, explain)
