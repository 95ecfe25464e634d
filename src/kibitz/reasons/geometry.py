"""Lines on the board."""

from kibitz.rules.constants import Square
from kibitz.rules.square_set import SquareSet
from kibitz.rules.view import BoardView


def offset(origin: Square, target: Square) -> tuple[int, int]:
    """How many files to the right and ranks up, as White sees it."""
    return (target & 7) - (origin & 7), (target >> 3) - (origin >> 3)


def between(origin: Square, target: Square) -> list[Square]:
    """The squares crossed on the way, in order. Empty if the two share no line."""
    files, ranks = offset(origin, target)
    if origin == target or (files and ranks and abs(files) != abs(ranks)):
        return []
    step = (target - origin) // max(abs(files), abs(ranks))
    return list(range(origin + step, target, step))


def occupied(board: BoardView) -> SquareSet:
    return SquareSet(board.piece_map())
