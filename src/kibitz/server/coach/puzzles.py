"""The routes for puzzles."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from kibitz.app.explanation_json import Json
from kibitz.coach.tactics.themes import TITLES
from kibitz.server.coach import presenters, schemas
from kibitz.server.coach.pondering import ponder
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.schemas import Hints

_ID = "^[A-Za-z0-9-]{0,60}$"
PuzzleId = Annotated[str, Path(pattern=_ID)]

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/practice", response_model=schemas.PuzzlePractice)
def practice(player: Player, services: ServicesDep) -> Json:
    """How the asker's puzzles stand, and which mistakes the asker makes most."""
    habits, games = services.reviews.habits(player)
    found = {"habits": [habit._asdict() for habit in habits], "games": games, "themes": TITLES}
    return services.practice.overview(player)._asdict() | found


@router.get("/practice/next", response_model=schemas.NextPuzzle)
def next_puzzle(
    player: Player,
    services: ServicesDep,
    theme: str | None = None,
    skip: Annotated[str, Query(pattern=_ID)] = "",
) -> Json:
    """The theme `mine` is the asker's own mistakes. `skip` is a puzzle not to choose."""
    return {"id": services.practice.choose(player, theme, skip)}


@router.get("/puzzles/{puzzle_id}", response_model=schemas.Puzzle)
def get_puzzle(puzzle_id: PuzzleId, player: Player, services: ServicesDep) -> Json:
    """Returns a puzzle as far as the player had solved it on leaving it."""
    return presenters.puzzle(services.practice.resume(player, puzzle_id))


@router.post("/puzzles/{puzzle_id}/answers", response_model=schemas.Puzzle)
async def answer(
    puzzle_id: PuzzleId,
    body: schemas.Answers,
    player: Player,
    services: ServicesDep,
    limits: RateLimitsDep,
) -> Json:
    """The first solution or wrong answer counts toward the asker's rating or schedule."""
    attempt = await ponder(
        limits, player, lambda: services.practice.answer(player, puzzle_id, body.moves)
    )
    return presenters.puzzle(attempt)


@router.post("/puzzles/{puzzle_id}/hints", response_model=Hints)
def puzzle_hints(
    puzzle_id: PuzzleId, body: schemas.Answers, player: Player, services: ServicesDep
) -> Json:
    """Counts as a miss."""
    return presenters.hints(*services.practice.hints(player, puzzle_id, body.moves))
