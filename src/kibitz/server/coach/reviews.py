"""The routes for reviewing a finished game."""

from fastapi import APIRouter, Response

from kibitz.server.coach import schemas
from kibitz.server.coach.presenters import present_feedback, present_review_status
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.pgn_files import pgn_file

router = APIRouter(prefix="/api/games/{game_id}/review", responses=PROBLEMS)


@router.get("")
def get_review(game_id: str, player: Player, services: ServicesDep) -> schemas.ReviewStatus:
    return present_review_status(services.reviews.status(player, game_id), player)


@router.post("")
def start_review(
    game_id: str, player: Player, services: ServicesDep, again: bool = False
) -> schemas.ReviewStatus:
    """Starts the review in the background, unless it is done or under way, and answers at once.

    With `again`, a review that is done is replaced by a new one.
    """
    return present_review_status(services.reviews.start(player, game_id, again=again), player)


@router.delete("", status_code=204)
def cancel_review(game_id: str, player: Player, services: ServicesDep) -> None:
    """Stops the work. A review that is finished stays."""
    services.reviews.cancel(player, game_id)


@router.post("/sides")
def choose_sides(
    game_id: str, body: schemas.OwnSides, player: Player, services: ServicesDep
) -> schemas.ReviewStatus:
    """Records which sides' mistakes are the player's own, if the player holds both seats."""
    sides = [side == "white" for side in body.sides]
    status = services.reviews.choose_sides(player, game_id, sides)
    services.review_queue.add_unstudied(player)  # The name on that side may be in other games.
    services.review_queue.start()
    return present_review_status(status, player)


@router.post("/retries")
async def retry(
    game_id: str, body: schemas.Retry, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> schemas.MoveFeedback:
    """Judges another move in place of a mistake."""
    limits.searches.spend(player)
    board, feedback = await services.workers.analysis.run_for(
        player, services.reviews.retry, player, game_id, body.ply - 1, body.move
    )
    return present_feedback(board, feedback)


@router.get("/pgn", response_class=Response)
def download_review(game_id: str, player: Player, services: ServicesDep) -> Response:
    """Returns the game as PGN, with the review's scores, comments and lines."""
    return pgn_file(f"kibitz-review-{game_id[:6]}.pgn", services.reviews.as_pgn(player, game_id))
