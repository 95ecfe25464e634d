"""Names a game's opening. The build takes the names from Lichess's list, which is CC0."""

import json
from functools import cache
from typing import NamedTuple

from kibitz import built_files
from kibitz.board import Board

_MAX_OPENING_PLIES = 40


class Opening(NamedTuple):
    eco: str
    name: str


def opening_of(board: Board) -> Opening | None:
    """Returns the last named position that the moves on the board passed through."""
    position = board.root()
    found = _names().get(position.epd())
    for move in board.move_stack[:_MAX_OPENING_PLIES]:
        position.push(move)
        found = _names().get(position.epd(), found)
    return Opening(*found) if found else None


@cache
def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = json.loads(built_files.path_of(built_files.OPENINGS).read_bytes())
    return names
