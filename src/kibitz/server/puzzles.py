"""The routes for puzzles."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from kibitz.app.wire import Json, explanation
from kibitz.coach.themes import TITLES
from kibitz.server import coach_present, coach_schemas, schemas
from kibitz.server.context import Player, TheHome
from kibitz.server.pondering import Ponder
from kibitz.server.problems import PROBLEMS

_ID = "^[A-Za-z0-9-]{0,60}$"
PuzzleId = Annotated[str, Path(pattern=_ID)]

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/practice", response_model=coach_schemas.PuzzlePractice)
def practice(player: Player, home: TheHome) -> Json:
    """How the asker's puzzles stand, and which mistakes the asker makes most."""
    habits, games = home.reviews.habits(player)
    found = {"habits": [habit._asdict() for habit in habits], "games": games, "themes": TITLES}
    return home.practice.overview(player)._asdict() | found


@router.get("/practice/next", response_model=coach_schemas.NextPuzzle)
def next_puzzle(
    player: Player,
    home: TheHome,
    theme: str | None = None,
    skip: Annotated[str, Query(pattern=_ID)] = "",
) -> Json:
    """The theme `mine` is the asker's own mistakes. `skip` is a puzzle not to choose."""
    return {"id": home.practice.choose(player, theme, skip)}


@router.get("/puzzles/{puzzle_id}", response_model=coach_schemas.Puzzle)
def get_puzzle(puzzle_id: PuzzleId, player: Player, home: TheHome) -> Json:
    return coach_present.puzzle(home.practice.answer(player, puzzle_id))


@router.post("/puzzles/{puzzle_id}/answers", response_model=coach_schemas.Puzzle)
async def answer(
    puzzle_id: PuzzleId, body: coach_schemas.Answers, player: Player, home: TheHome, ponder: Ponder
) -> Json:
    """The first solution or wrong answer counts toward the asker's rating or schedule."""
    attempt = await ponder(lambda: home.practice.answer(player, puzzle_id, body.moves))
    return coach_present.puzzle(attempt)


@router.post("/puzzles/{puzzle_id}/hints", response_model=schemas.Hints)
def puzzle_hints(
    puzzle_id: PuzzleId, body: coach_schemas.Answers, player: Player, home: TheHome
) -> Json:
    """Counts as a miss."""
    piece, move = home.practice.hints(player, puzzle_id, body.moves)
    return {"piece": explanation(piece), "move": explanation(move)}
