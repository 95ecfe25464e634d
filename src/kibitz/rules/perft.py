"""Perft: counts the move sequences of a given length, to check and time the move generator."""

import cython

from kibitz.rules.errors import wrong_type

if not cython.compiled:
    from kibitz.rules.arguments import valid_number
    from kibitz.rules.constants import EVERY_SQUARE, MAX_MOVES
    from kibitz.rules.movegen import count_moves, generate
    from kibitz.rules.native import check_signals
    from kibitz.rules.position import Position, copy_of
    from kibitz.rules.view import BoardView

MAX_DEPTH = 64
_UNINTERRUPTED_DEPTH = 4


def perft(board: BoardView, depth: int) -> int:
    """Returns how many series of exactly `depth` legal moves can be played.

    Other threads run meanwhile.

    >>> perft(Board(), 3)
    8902
    """
    plies = valid_number(depth, 0, MAX_DEPTH, "The depth")
    return _count_interruptibly(_position_of(board), plies) if plies else 1


def _position_of(board: object) -> Position:
    if not isinstance(board, BoardView):
        raise wrong_type("A Board", board)
    view = board
    return copy_of(view._position)


def _count_interruptibly(position: Position, depth: int) -> int:
    """Walks the top of the tree with the GIL, so that Ctrl-C is heard between the subtrees."""
    check_signals()
    if depth <= _UNINTERRUPTED_DEPTH:
        with cython.nogil:
            return _count(position, depth)
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    total = 0
    for at in range(generate(position, moves, EVERY_SQUARE, EVERY_SQUARE)):
        undo = position.make(moves[at])
        total += _count_interruptibly(position, depth - 1)
        position.unmake(moves[at], undo)
    return total


def _count(position: Position, depth: int) -> int:
    if depth == 1:
        return count_moves(position)
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    total = 0
    for at in range(generate(position, moves, EVERY_SQUARE, EVERY_SQUARE)):
        undo = position.make(moves[at])
        total += _count(position, depth - 1)
        position.unmake(moves[at], undo)
    return total
