"""The routes for playing the computer: its levels, and hints."""

from fastapi import APIRouter

from kibitz.app.games import assistance
from kibitz.app.games.levels import suggest_level
from kibitz.engine.levels import LEVELS
from kibitz.messages import translate
from kibitz.server import schemas
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.presenters import optional_text, present_hints

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/levels")
def levels(player: Player, services: ServicesDep) -> schemas.Levels:
    """Lists the computer's levels, and suggests one from the player's latest games."""
    suggested, reason = suggest_level(services.games, player)
    listed = [
        schemas.Level(
            number=level.number,
            name=translate(level.name),
            description=translate(level.description),
        )
        for level in LEVELS
    ]
    return schemas.Levels(levels=listed, suggested=suggested, why=optional_text(reason))


@router.get("/games/{game_id}/hints")
async def hints(
    game_id: str, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> schemas.Hints:
    """Gives a good move in two steps: the piece, and then where it goes."""
    limits.hints.spend(player)
    workers = services.workers
    game = await workers.game_requests.run(services.games.get_as_player, player, game_id)
    return present_hints(*await workers.games.run_for(player, assistance.hints, game.state))
