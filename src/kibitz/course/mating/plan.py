"""Chooses the move to hint in an ending, by playing a method out to mate first.

The defence always answers a position with the same move, so a line that has been played out here
is the one that a learner who follows the hints will get. It takes the moves already made into
account, since a third repetition and the fiftieth move are both turned down.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from kibitz.board import Board
from kibitz.course import tablebase
from kibitz.course.boards import after
from kibitz.course.mating import queen, rook, two_rooks
from kibitz.course.mating.rotation import MethodStep
from kibitz.messages import MessageKey
from kibitz.rules.constants import QUEEN, ROOK
from kibitz.rules.move import Move

_MATE = MessageKey("mating-finish")
_Method = Callable[[Board], Iterator[MethodStep]]
_METHODS: dict[tuple[int, int], list[_Method]] = {
    (0, 2): [two_rooks.steps_past_own_king, two_rooks.steps],
    (1, 0): [queen.steps],
    (0, 1): [rook.steps],
}
"""The methods by the number of queens and of rooks. Of two, the shorter is advised."""
_SUGGESTIONS_KEPT = 6
_FIFTY_MOVES_IN_PLIES = 100


class _Turn(NamedTuple):
    """The positions, as EPD, after a move and after the bare king's reply."""

    reached: str
    answered: str | None
    """None if the move gave mate."""


def by_method(board: Board) -> list[MethodStep] | None:
    """Returns the method's steps up to mate, or None if it is too late or there is no method."""
    counts = len(board.pieces(QUEEN, board.turn)), len(board.pieces(ROOK, board.turn))
    lines = (_line(method, board) for method in _METHODS.get(counts, []))
    return min(filter(None, lines), key=len, default=None)


def quickest(board: Board) -> Move | None:
    """Returns the first move of the quickest mate, unless a draw could be claimed on the way."""
    history = _history(board)
    rated = [(tablebase.moves_to_mate(board, move), move) for move in board.legal_moves]
    in_time = [(needed, move) for needed, move in rated if needed <= _moves_left(board)]
    for _, move in sorted(in_time, key=lambda pair: pair[0]):
        if history[after(board, move).epd()] < 2:
            return move
    return None


def _line(method: _Method, board: Board) -> list[MethodStep] | None:
    epd, history, moves_left = board.epd(), _history(board), _moves_left(board)
    for first in _allowed(method, epd, history):
        if line := _played_out(method, epd, first, history, moves_left):
            return line
    return None


def _played_out(
    method: _Method, epd: str, first: MethodStep, history: Counter[str], moves_left: int
) -> list[MethodStep] | None:
    line: list[MethodStep] = []
    step, seen = first, {epd}
    while len(line) < moves_left:
        line.append(step)
        answered = _turn(epd, step.move).answered
        if answered is None:
            return line
        following = next(_allowed(method, answered, history), None)
        if following is None or answered in seen:
            return None
        epd, step = answered, following
        seen.add(epd)
    return None


def _allowed(method: _Method, epd: str, history: Counter[str]) -> Iterator[MethodStep]:
    return (step for step in _suggested(method, epd) if history[_turn(epd, step.move).reached] < 2)


@lru_cache(maxsize=4096)
def _suggested(method: _Method, epd: str) -> tuple[MethodStep, ...]:
    """Returns the method's steps, best first, without any that would stalemate or lose a piece."""
    board = Board(epd)
    needed, move = tablebase.best_attack(board)
    if needed == 1:
        return (MethodStep(move, _MATE),)
    safe = (
        it for it in method(board) if tablebase.moves_to_mate(board, it.move) != tablebase.NEVER
    )
    return tuple(islice(safe, _SUGGESTIONS_KEPT))


@lru_cache(maxsize=4096)
def _turn(epd: str, move: Move) -> _Turn:
    later = after(Board(epd), move)
    if later.is_checkmate():
        return _Turn(later.epd(), None)
    return _Turn(later.epd(), after(later, tablebase.best_defence(later)).epd())


def _history(board: Board) -> Counter[str]:
    """Counts how often each position has stood."""
    earlier, history = board.copy(), Counter[str]()
    for _ in board.move_stack:
        earlier.pop()
        history[earlier.epd()] += 1
    return history


def _moves_left(board: Board) -> int:
    """Counts the moves left under the fifty-move rule. Mate stands even on the fiftieth."""
    return max(1, (_FIFTY_MOVES_IN_PLIES - board.halfmove_clock + 2) // 2)
