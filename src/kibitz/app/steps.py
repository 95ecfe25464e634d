"""Moves with all that a door shows of them, so that no door needs a rule."""

from collections.abc import Iterator
from typing import NamedTuple

from kibitz.board import Board
from kibitz.reasons.castling import castling_rook
from kibitz.reasons.describe import captured_by, describe, surprise
from kibitz.rules.constants import Color, PieceType, Square
from kibitz.rules.move import Move
from kibitz.rules.position import castled_king


class Step(NamedTuple):
    move: Move
    san: str
    landing: Square
    """In castling, the king's."""
    drops: list[Square]
    """Where a player may put the piece to mean this move."""
    captured: PieceType | None
    fen: str
    check: Square | None


class Played(NamedTuple):
    step: Step
    number: int
    side: Color
    words: str
    note: str | None


def king_in_check(board: Board) -> Square | None:
    return board.king(board.turn) if board.is_check() else None


def step(board: Board, move: Move) -> Step:
    landing, drops = move.to_square, [move.to_square]
    if board.is_castling(move):
        landing = castled_king(move.from_square, move.to_square)
        rook = castling_rook(board, board.turn, move.to_square > move.from_square)
        if rook is not None and rook != move.to_square:
            drops.append(rook)
    san, captured = board.san(move), captured_by(board, move)
    board.push(move)
    result = Step(move, san, landing, drops, captured, board.fen(), king_in_check(board))
    board.pop()
    return result


def played(board: Board, since: int = 0) -> Iterator[Played]:
    """The moves on a board, after the first so many. The board is rewound and played again."""
    moves = board.move_stack[since:]
    for _ in moves:
        board.pop()
    for move in moves:
        words, note = describe(board, move), surprise(board, move)
        yield Played(step(board, move), board.fullmove_number, board.turn, words, note)
        board.push(move)
