"""Looks back through a game, to say when something happened."""

from collections.abc import Iterator

from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move


def looking_back(board: BoardCore) -> Iterator[tuple[BoardCore, Move]]:
    """Each move played, the latest first, with one spare board that is rewound to before it."""
    before = board.copy()
    for _ in board.move_stack:
        move = before.pop()
        yield before, move
