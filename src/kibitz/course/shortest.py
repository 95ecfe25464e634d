"""The shortest way through a quest, which proves its `fewest` and gives its hints."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from threading import Condition
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from kibitz.board import Board
from kibitz.course.scene import after
from kibitz.rules.constants import Square
from kibitz.rules.move import Move

if TYPE_CHECKING:
    from kibitz.course.kinds.quests import Quest

SEARCHED_POSITIONS = 60_000
Targets = frozenset[Square]


class TooHardError(Exception):
    """The search gave up."""


def shortest_route(quest: "Quest", fen: str, left: Targets) -> tuple[Move, ...] | None:
    """None if there is no route; TooHardError if that is still open."""
    route, is_certain = _search(quest, fen, left)
    if not is_certain:
        raise TooHardError
    return route


@cached(LRUCache(1024), condition=Condition())
def _search(quest: "Quest", fen: str, left: Targets) -> tuple[tuple[Move, ...] | None, bool]:
    """An A* search, made once however many ask. Giving up is a result too, so that it is kept."""
    order = count()
    queue: list[tuple[int, int, int, Board, Targets, tuple[Move, ...]]]
    queue = [(0, 0, 0, Board(fen, kings_required=False), left, ())]
    shortest: dict[tuple[str, Targets], int] = {}
    while queue:
        *_, board, left, route = heappop(queue)
        if not left:
            return route, True
        if len(shortest) > SEARCHED_POSITIONS:
            return None, False
        length = len(route) + 1
        for move, later, rest in _onward(quest, board, left):
            state, more = (later.epd(), rest), quest.at_least(later, rest)
            if more is not None and length < shortest.get(state, length + 1):
                shortest[state] = length
                heappush(queue, (length + more, more, next(order), later, rest, (*route, move)))
    return None, True


def _onward(quest: "Quest", board: Board, left: Targets) -> Iterator[tuple[Move, Board, Targets]]:
    for move in board.legal_moves:
        later = after(board, move)
        if move.from_square not in quest.fixed and not quest.punishment(later):
            yield move, passed(later), quest.left_after(board, move, left)


def passed(board: Board) -> Board:
    """The position once the other side has let its turn go by."""
    return after(board, Move.null()).copy(stack=False)
