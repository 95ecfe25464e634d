"""The route that says which pieces attack a square, in any position."""

from typing import Annotated

from fastapi import APIRouter, Query

from kibitz.app.coach.analysis import any_board_after
from kibitz.reasons.describe import describe_attackers
from kibitz.rules.squares import parse_square
from kibitz.server import schemas
from kibitz.server.presenters import present_explanation

router = APIRouter(prefix="/api", responses={422: {"model": schemas.Problem}})


@router.get("/attackers")
def attackers(
    fen: str, square: Annotated[str, Query(pattern="^[a-h][1-8]$")]
) -> schemas.Explanation:
    """Says which pieces of each side attack or defend a square."""
    board = any_board_after(fen, False, [])
    return present_explanation(describe_attackers(board, parse_square(square)))
