"""The routes for the free board."""

from fastapi import APIRouter

from kibitz.app.analysis import walk
from kibitz.app.wire import Json
from kibitz.server import coach_present, coach_schemas
from kibitz.server.context import Player, TheHome
from kibitz.server.pondering import Ponder
from kibitz.server.problems import PROBLEMS

router = APIRouter(prefix="/api/analysis", responses=PROBLEMS)


@router.post("/position", response_model=coach_schemas.Position)
def position(body: coach_schemas.Line) -> Json:
    """Where some moves lead. An impossible position or move is refused with its cause."""
    return coach_present.free_board(walk(body.fen, body.chess960, body.moves))


@router.post("/lines", response_model=list[coach_schemas.EngineLine])
async def lines(
    body: coach_schemas.Line, player: Player, home: TheHome, ponder: Ponder
) -> list[Json]:
    """The engine's best lines, but 409 for the position of a running game between people."""

    def analyse() -> list[Json]:
        board = walk(body.fen, body.chess960, body.moves)
        opinions = home.analysis.lines(player, board)
        return [coach_present.engine_line(board, opinion) for opinion in opinions]

    return await ponder(analyse)
