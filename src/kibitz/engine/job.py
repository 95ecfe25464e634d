"""A validated request for one search."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from kibitz.board import Board
from kibitz.engine.limit import Limit, check_limit
from kibitz.engine.results import InfoDict
from kibitz.engine.search.budget import Budget
from kibitz.engine.search.searcher import searchable
from kibitz.rules.arguments import valid_number
from kibitz.rules.constants import MAX_MOVES
from kibitz.rules.errors import wrong_type
from kibitz.rules.move import Move


@dataclass
class Job:
    """Says which moves to search, within what limit, and how many lines are wanted.

    `report` is called with the lines as they are found.
    """

    board: Board
    limit: Limit
    moves: list[Move]
    lines: int = 1
    budget: Budget = field(default_factory=Budget)
    report: Callable[[list[InfoDict]], None] | None = None


def make_job(
    board: Board, limit: Limit, root_moves: Iterable[Move] | None, multipv: int | None
) -> Job:
    """Checks a caller's arguments, and copies the board."""
    searchable(board)
    check_limit(limit)
    lines = 1 if multipv is None else valid_number(multipv, 1, MAX_MOVES, "multipv")
    board = board.copy()
    if root_moves is None:
        return Job(board, limit, list(board.legal_moves), lines)
    moves = [board.find_move(*_checked_squares_and_promotion(move)) for move in root_moves]
    if not moves and board.legal_moves:
        raise ValueError("root_moves names no move.")
    return Job(board, limit, list(dict.fromkeys(moves)), lines)


def _checked_squares_and_promotion(move: Move) -> tuple[int, int, int | None]:
    if not isinstance(move, Move):
        raise wrong_type("A Move", move)
    return move.from_square, move.to_square, move.promotion
