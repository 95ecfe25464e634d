"""Counts material in pawns, as beginners do."""

from kibitz.board import Board
from kibitz.rules.values import PIECE_VALUES


def material(board: Board, color: bool) -> int:
    return sum(value * len(board.pieces(kind, color)) for kind, value in PIECE_VALUES.items())


def material_lead(board: Board) -> int:
    """Returns how far ahead the side to move is, which is negative if it is behind."""
    return material(board, board.turn) - material(board, not board.turn)
