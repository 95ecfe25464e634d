"""The routes for reviewing a finished game."""

from fastapi import APIRouter, Response

from kibitz.app.explanation_json import Json
from kibitz.server.coach import presenters, schemas
from kibitz.server.coach.pondering import ponder
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.records import pgn_file

router = APIRouter(prefix="/api/games/{game_id}/review", responses=PROBLEMS)


@router.get("", response_model=schemas.ReviewStatus)
def get_review(game_id: str, player: Player, services: ServicesDep) -> Json:
    return presenters.review_status(services.reviews.status(player, game_id), player)


@router.post("", response_model=schemas.ReviewStatus)
def start_review(game_id: str, player: Player, services: ServicesDep) -> Json:
    """Answers at once. The work goes on in the background, and is done only once."""
    return presenters.review_status(services.reviews.start(player, game_id), player)


@router.delete("", status_code=204)
def cancel_review(game_id: str, player: Player, services: ServicesDep) -> None:
    """Stops the work. A review that is finished stays."""
    services.reviews.cancel(player, game_id)


@router.post("/sides", response_model=schemas.ReviewStatus)
def choose_sides(
    game_id: str, body: schemas.OwnSides, player: Player, services: ServicesDep
) -> Json:
    """Says whose mistakes are the asker's own, where the asker holds both seats."""
    status = services.reviews.choose_sides(
        player, game_id, [side == "white" for side in body.sides]
    )
    return presenters.review_status(status, player)


@router.post("/retries", response_model=schemas.MoveVerdict)
async def retry(
    game_id: str, body: schemas.Retry, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> Json:
    """Judges another move in place of a mistake."""
    judged = await ponder(
        limits, player, lambda: services.reviews.retry(player, game_id, body.ply - 1, body.move)
    )
    return presenters.verdict(*judged)


@router.get("/pgn", response_class=Response)
def download_review(game_id: str, player: Player, services: ServicesDep) -> Response:
    """The game with the review's scores, sentences and lines."""
    return pgn_file(f"kibitz-review-{game_id[:6]}.pgn", services.reviews.as_pgn(player, game_id))
