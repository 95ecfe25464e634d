"""The routes for playing the computer: its levels, and hints."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from kibitz.app.explanation_json import Json, explanation
from kibitz.app.games import coaching
from kibitz.app.games.levels import suggest_level
from kibitz.engine.levels import LEVELS
from kibitz.server import schemas
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/levels", response_model=schemas.Levels)
def levels(player: Player, services: ServicesDep) -> Json:
    """The computer's levels, and the one that the asker's last games suggest."""
    suggested, why = suggest_level(services.games, player)
    return {"levels": list(map(vars, LEVELS)), "suggested": suggested, "why": why}


@router.get("/games/{game_id}/hints", response_model=schemas.Hints)
async def hints(
    game_id: str,
    player: Player,
    services: ServicesDep,
    limits: RateLimitsDep,
) -> Json:
    """A good move in two steps: the piece, then where it goes."""
    limits.hints.spend(player)
    game = await run_in_threadpool(services.games.seated, player, game_id)
    piece, move = await services.workers.games.run_for(player, coaching.hints, game.state)
    return {"piece": explanation(piece), "move": explanation(move)}
