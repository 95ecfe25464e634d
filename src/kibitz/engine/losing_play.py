"""Makes level 1 lose on purpose, so that a child who has won the pieces gets to give mate."""

import random

from kibitz.board import Board
from kibitz.engine.human.model import gives_mate
from kibitz.engine.material import material
from kibitz.rules.constants import KING
from kibitz.rules.move import Move
from kibitz.rules.squares import square_distance, square_file, square_rank

_BEATEN = 6  # Pawns' worth behind, or any amount with nothing left but the king.
_MATES_NOTICED = 0.06  # The chance, on each turn, that it may play a mate of its own.


def moves_that_lose(board: Board, moves: list[Move], rng: random.Random) -> list[Move]:
    """Returns the moves that let the other side finish, if the level is beaten.

    Otherwise it returns all the moves, but usually without those that mate.
    """
    board = board.copy()
    ours, theirs = material(board, board.turn), material(board, not board.turn)
    if theirs - ours >= (_BEATEN if ours else 1):
        keys = [_sort_key(board, move, cornering=ours < 3) for move in moves]
        return [move for move, key in zip(moves, keys, strict=True) if key == min(keys)]
    if rng.random() < _MATES_NOTICED:
        return moves
    return [move for move in moves if not gives_mate(board, move)] or moves


def _sort_key(board: Board, move: Move, cornering: bool) -> tuple[int, ...]:
    """Returns a key that puts first a move that keeps the game going and allows mate.

    Then it prefers one that captures nothing and, if `cornering`, one that leaves its king easiest
    to mate.
    """
    takes = board.is_capture(move)
    board.push(move)
    ends = board.is_game_over() or board.is_repetition(3)
    allows_mate = any(gives_mate(board, reply) for reply in board.legal_moves)
    difficulty = _king_freedom(board) + 4 * _stalemates(board) if cornering else 0
    board.pop()
    return ends, not allows_mate, takes, difficulty


def _stalemates(board: Board) -> int:
    """Returns how many of the winner's moves would give stalemate."""
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += board.is_stalemate()
        board.pop()
    return count


def _king_freedom(board: Board) -> int:
    """Returns a number that is lowest with the losing king on the edge and near the other king."""
    (loser,), (winner,) = board.pieces(KING, not board.turn), board.pieces(KING, board.turn)
    file, rank = square_file(loser), square_rank(loser)
    return 8 * min(file, 7 - file, rank, 7 - rank) + square_distance(loser, winner)
