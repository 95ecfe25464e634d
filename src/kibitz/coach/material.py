"""Counts the material that a line wins and keeps, once the exchanges are over."""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.engine.hanging import material_gain
from kibitz.reasons.describe import captured_by
from kibitz.rules.constants import KNIGHT, PAWN
from kibitz.rules.move import Move
from kibitz.rules.values import PIECE_VALUES

_KEPT_PLIES = 4  # A gain counts only if it is kept for so long.
# A beginner cannot follow a longer win, and an engine's line is less sure by then.
_MAX_PLIES, _MAX_PLIES_FOR_A_PAWN = 6, 4
_LINE_PLIES = _MAX_PLIES + _KEPT_PLIES + 1  # A line of this length can always be counted.


class Count(NamedTuple):
    gain: int
    """The pawns' worth that the side which begins the line wins. A loss is negative."""
    plies: int
    """How many moves of the line that takes."""


def count_material(board: Board, line: Sequence[Move]) -> Count | None:
    """Finds the first gain or loss that lasts. Returns None if the line is too short to tell."""
    balances, is_quiet = _balances(board, line)
    found: Count | None = None
    for plies in range(1, _MAX_PLIES + 1):
        if plies + _KEPT_PLIES + 1 >= len(balances):
            return found
        gain = balances[plies]
        # A gain stands once the position is quiet, unless it is only a pawn on the way to a piece.
        if found and abs(found.gain) > 1 and any(is_quiet[found.plies : plies]):
            break
        is_too_late = abs(gain) == 1 and plies > _MAX_PLIES_FOR_A_PAWN
        if not gain or is_too_late or not _is_kept(balances, is_quiet, plies):
            continue
        if not found or gain * found.gain < 0 or abs(gain) > abs(found.gain) + 1:
            found = Count(gain, plies)
    return found or Count(0, 0)


def best_capture(board: Board) -> tuple[Move, int] | None:
    """Returns the capture that wins most by the exchange on its square, and how many pawns."""
    return next(((move, gain) for move, gain in captures(board) if gain > 0), None)


def captures(board: Board) -> list[tuple[Move, int]]:
    """Returns each capture with what the exchange on its square wins, the best first."""
    moves = [move for move in board.legal_moves if board.is_capture(move)]
    gains = [(move, material_gain(board, move) // 100) for move in moves]
    return sorted(gains, key=lambda found: -found[1])


def taken_back(board: Board, line: Sequence[Move]) -> int:
    """Returns what the opponent is up in an exchange under way, if the line goes on with it."""
    if not board.move_stack or not (last := board.peek()):
        return 0
    square = last.to_square
    for own, reply in zip(line[::2], [*line[1::2], None], strict=False):
        if own.to_square == square:
            return _owed(board)
        if reply and reply.from_square == square:
            square = reply.to_square
    return 0


def _owed(board: Board) -> int:
    """Adds up the run of captures that led to this position, for the side that made the last."""
    earlier, owed, sign = board.copy(), 0, 1
    square = earlier.peek().to_square
    while earlier.move_stack and (move := earlier.pop()):
        # Only the last capture counts for certain. An earlier one must be of the same exchange.
        if move.to_square != square or not (value := value_of(earlier, move)):
            break
        owed, sign = owed + sign * value, -sign
    return max(0, owed)


def value_of(board: Board, move: Move) -> int:
    """Returns what a move gains by its capture and its promotion."""
    captured = captured_by(board, move)
    promoted = PIECE_VALUES[move.promotion] - PIECE_VALUES[PAWN] if move.promotion else 0
    return promoted + (PIECE_VALUES[captured] if captured else 0)


def _balances(board: Board, line: Sequence[Move]) -> tuple[list[int], list[bool]]:
    """Returns the gain after each number of moves, and whether the position is then quiet.

    It is quiet if the side to move is not in check, and neither captures nor gives check.
    """
    position, balances, is_quiet = board.copy(stack=False), [0], []
    for index, move in enumerate(line):
        value, was_check = value_of(position, move), position.is_check()
        position.push(move)
        balances.append(balances[-1] + (-value if index % 2 else value))
        is_quiet.append(not (value or was_check or position.is_check()))
    if position.is_game_over() and not position.is_checkmate():  # Nothing more can change.
        balances, is_quiet = balances + balances[-1:] * _LINE_PLIES, is_quiet + [True] * _LINE_PLIES
    return balances, is_quiet


def _is_kept(balances: Sequence[int], is_quiet: Sequence[bool], plies: int) -> bool:
    """Tells whether an exchange ends after so many moves, and its winner keeps what it brought."""
    gain, end = balances[plies], plies + _KEPT_PLIES
    if gain == balances[plies - 1] or gain != balances[plies + 1]:
        return False
    sign = 1 if gain > 0 else -1
    least = abs(gain)
    for at in range(plies, end + 1):
        if is_quiet[at] and sign * balances[at] < least:
            return False
        # Once all is quiet, the winner of a piece may well spend a pawn on something else.
        if is_quiet[at] and is_quiet[at - 1] and abs(gain) >= PIECE_VALUES[KNIGHT]:
            least = abs(gain) - 1
    return max(sign * balances[end], sign * balances[end + 1]) >= least  # It may end in a trade.
