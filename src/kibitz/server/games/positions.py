"""The routes that answer questions about any position."""

from typing import Annotated

from fastapi import APIRouter, Query

from kibitz.app import explanation_json
from kibitz.app.games.setup import first_board
from kibitz.reasons.describe import describe_attackers
from kibitz.rules.squares import parse_square
from kibitz.server import schemas

router = APIRouter(prefix="/api", responses={422: {"model": schemas.Problem}})


@router.get("/attackers", response_model=schemas.Explanation)
def attackers(
    fen: str, square: Annotated[str, Query(pattern="^[a-h][1-8]$")]
) -> explanation_json.Json:
    """Which pieces of each side bear on a square."""
    return explanation_json.explanation(describe_attackers(first_board(fen), parse_square(square)))
