"""The routes for a streak of puzzles."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kibitz.app.coach.streaks import StreakState
from kibitz.server.coach import schemas
from kibitz.server.coach.presenters import present_puzzle
from kibitz.server.coach.puzzles import PuzzleId
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

router = APIRouter(prefix="/api/streak", responses=PROBLEMS)


class Streak(BaseModel):
    length: int = Field(description="The puzzles solved in this streak, or else in the last.")
    best: int
    is_running: bool
    puzzle: schemas.Puzzle | None = Field(description="The one just answered, or to be solved.")


@router.get("")
def get_streak(player: Player, services: ServicesDep) -> Streak:
    return _present(services.streaks.current(player))


@router.post("")
def start_streak(player: Player, services: ServicesDep) -> Streak:
    """Starts a streak, or returns the one that is under way."""
    return _present(services.streaks.start(player))


@router.post("/{puzzle_id}/answers")
async def answer_in_streak(
    puzzle_id: PuzzleId,
    body: schemas.Answers,
    player: Player,
    services: ServicesDep,
    limits: RateLimitsDep,
) -> Streak:
    """Checks the answers. A wrong one ends the streak."""
    limits.searches.spend(player)
    pool, answer = services.workers.analysis, services.streaks.answer
    return _present(await pool.run_for(player, answer, player, puzzle_id, body.moves))


def _present(state: StreakState) -> Streak:
    length, best, is_running, puzzle = state
    shown = present_puzzle(puzzle) if puzzle else None
    return Streak(length=length, best=best, is_running=is_running, puzzle=shown)
