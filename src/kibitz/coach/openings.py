"""The names of openings. The build takes them from Lichess's list, which is CC0."""

import json
from functools import cache
from typing import NamedTuple

from kibitz import built_files
from kibitz.board import Board

_LONGEST_OPENING = 40


class Opening(NamedTuple):
    eco: str
    name: str


def opening_of(board: Board) -> Opening | None:
    """The last named position that the moves on the board passed through."""
    walker = board.root()
    found = _names().get(walker.epd())
    for move in board.move_stack[:_LONGEST_OPENING]:
        walker.push(move)
        found = _names().get(walker.epd(), found)
    return Opening(*found) if found else None


@cache
def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = json.loads(built_files.path_of(built_files.OPENINGS).read_bytes())
    return names
