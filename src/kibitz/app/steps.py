"""Works out all that the browser and the terminal show of a move, so that they need no rules."""

from collections.abc import Iterator
from typing import NamedTuple

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.reasons.castling import castling_rook
from kibitz.reasons.describe import captured_by, describe_move, special_move_note
from kibitz.rules.constants import Color, PieceType, Square
from kibitz.rules.move import Move
from kibitz.rules.position import castled_king


class Step(NamedTuple):
    """A legal move, with the FEN and the checked king's square after it."""

    move: Move
    san: str
    landing: Square
    """The square where the piece ends. In castling, it is the king's."""
    drops: list[Square]
    """The squares where a player may drop the piece to mean this move."""
    captured: PieceType | None
    fen: str
    check: Square | None


class Played(NamedTuple):
    """A move of a game, with its number and its description."""

    step: Step
    number: int
    side: Color
    description: Message
    special_note: Message | None
    description_without_mate: Message | None
    """For a checkmate, a description that does not give it away. None for any other move."""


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
    """Yields the moves on a board, skipping the first `since`.

    It takes them back and replays them, so the board is restored only when all have been read.
    """
    moves = board.move_stack[since:]
    for _ in moves:
        board.pop()
    for move in moves:
        description, note = describe_move(board, move), special_move_note(board, move)
        shown = step(board, move)
        without_mate = describe_move(board, move, tell_mate=False) if shown.san[-1] == "#" else None
        yield Played(shown, board.fullmove_number, board.turn, description, note, without_mate)
        board.push(move)
