"""The routes for puzzles."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from kibitz.server.coach import schemas
from kibitz.server.coach.presenters import present_practice, present_puzzle
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.presenters import present_hints
from kibitz.server.schemas import Hints

_ID = "^[A-Za-z0-9-]{0,60}$"
PuzzleId = Annotated[str, Path(pattern=_ID)]

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/practice")
def practice(player: Player, services: ServicesDep) -> schemas.PuzzlePractice:
    """Returns the player's puzzle rating and counts, and the mistakes that they make most."""
    return present_practice(services.puzzles.stats(player), *services.reviews.habits(player))


@router.get("/practice/next")
def next_puzzle(
    player: Player,
    services: ServicesDep,
    theme: str | None = None,
    skip: Annotated[str, Query(pattern=_ID)] = "",
    game: Annotated[str, Query(pattern=_ID)] = "",
) -> schemas.NextPuzzle:
    """Chooses a puzzle other than `skip`. The theme `mine` is the player's own mistakes.

    With `game`, it is the player's next puzzle from that game.
    """
    if game:
        return schemas.NextPuzzle(id=services.puzzles.next_of_game(player, game, skip))
    return schemas.NextPuzzle(id=services.puzzles.choose(player, theme, skip))


@router.get("/puzzles/{puzzle_id}")
def get_puzzle(puzzle_id: PuzzleId, player: Player, services: ServicesDep) -> schemas.Puzzle:
    """Returns a puzzle as far as the player had solved it on leaving it."""
    return present_puzzle(services.puzzles.resume(player, puzzle_id))


@router.post("/puzzles/{puzzle_id}/answers")
async def answer(
    puzzle_id: PuzzleId,
    body: schemas.Answers,
    player: Player,
    services: ServicesDep,
    limits: RateLimitsDep,
) -> schemas.Puzzle:
    """Checks the answers. The first solution or miss counts toward the rating or the schedule."""
    limits.searches.spend(player)
    state = await services.workers.analysis.run_for(
        player, services.puzzles.answer, player, puzzle_id, body.moves
    )
    return present_puzzle(state)


@router.post("/puzzles/{puzzle_id}/hints")
def puzzle_hints(
    puzzle_id: PuzzleId, body: schemas.Answers, player: Player, services: ServicesDep
) -> Hints:
    """Returns the hints for the next move, and counts the puzzle as missed."""
    return present_hints(*services.puzzles.hints(player, puzzle_id, body.moves))
