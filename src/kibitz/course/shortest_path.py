"""An A* search for the fewest moves that reach all targets while the other side stands still."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from threading import Condition
from typing import Protocol

from cachetools import LRUCache, cached

from kibitz.board import Board
from kibitz.course.boards import after
from kibitz.rules.constants import Square
from kibitz.rules.move import Move

MAX_POSITIONS = 60_000
Targets = frozenset[Square]
Line = tuple[Move, ...]


class SearchLimitError(Exception):
    """The search reached MAX_POSITIONS without an answer."""


class PathRules(Hashable, Protocol):
    """What the search needs to know of an exercise."""

    def allows(self, move: Move, later: Board) -> bool:
        """Returns whether a legal move, which leads to `later`, may be played."""

    def targets_after(self, board: Board, move: Move, left: Targets) -> Targets:
        """Returns the targets that are left after a move."""

    def lower_bound(self, board: Board, left: Targets) -> int | None:
        """Returns at most the number of moves still needed, or None if no number will do."""


def shortest_path(rules: PathRules, fen: str, left: Targets) -> Line | None:
    """Returns the moves, or None if there is no path. Raises SearchLimitError if it cannot tell."""
    path, is_certain = _search(rules, fen, left)
    if not is_certain:
        raise SearchLimitError
    return path


def after_pass(board: Board) -> Board:
    """Returns the position after the side to move has passed, without its history."""
    return after(board, Move.null()).copy(stack=False)


@cached(LRUCache(1024), condition=Condition())
def _search(rules: PathRules, fen: str, left: Targets) -> tuple[Line | None, bool]:
    """Runs once however many threads ask. It returns a failure too, so that this is cached."""
    order = count()
    queue: list[tuple[int, int, int, Board, Targets, Line]]
    queue = [(0, 0, 0, Board(fen, kings_required=False), left, ())]
    shortest: dict[tuple[str, Targets], int] = {}
    while queue:
        *_, board, left, path = heappop(queue)
        if not left:
            return path, True
        if len(shortest) > MAX_POSITIONS:
            return None, False
        length = len(path) + 1
        for move, later, rest in _successors(rules, board, left):
            state, bound = (later.epd(), rest), rules.lower_bound(later, rest)
            if bound is not None and length < shortest.get(state, length + 1):
                shortest[state] = length
                heappush(queue, (length + bound, bound, next(order), later, rest, (*path, move)))
    return None, True


def _successors(
    rules: PathRules, board: Board, left: Targets
) -> Iterator[tuple[Move, Board, Targets]]:
    for move in board.legal_moves:
        later = after(board, move)
        if rules.allows(move, later):
            yield move, after_pass(later), rules.targets_after(board, move, left)
