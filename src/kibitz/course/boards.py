"""Small questions about a board that many kinds of exercise ask, such as what a capture wins."""

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.reasons.describe import captured_by
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.message_arguments import piece_on_square_arg
from kibitz.rules.move import Move
from kibitz.rules.values import PIECE_VALUES


def after(board: Board, move: Move) -> Board:
    """Returns a copy of the board with the move made."""
    later = board.copy()
    later.push(move)
    return later


def arrow(move: Move) -> Arrow:
    return move.from_square, move.to_square


def king_to_move(board: Board) -> Square:
    """Returns the square of the king of the side to move, which must have one."""
    return board.king(board.turn) or 0


def placed_piece_arg(board: Board, square: Square) -> Message:
    """Names the piece on a square for a message. In English it reads like "the rook on a1"."""
    return piece_on_square_arg(board.piece_type_at(square), square)


def value_taken(board: Board, move: Move) -> int:
    """Returns the value in pawns of the piece that a move takes, or 0."""
    return PIECE_VALUES.get(captured_by(board, move) or 0, 0)


def exchange_gain(board: Board, move: Move) -> int:
    """Returns what a move wins in pawns, if both sides take on its square as long as it pays."""
    taken = value_taken(board, move)
    board.push(move)
    replies = [reply for reply in board.legal_moves if reply.to_square == move.to_square]
    lost = max([0, *(exchange_gain(board, reply) for reply in replies)])
    board.pop()
    return taken - lost


def best_capture(board: Board) -> Move | None:
    """Returns the capture that wins the most, or None if no capture wins anything."""
    captures = [move for move in board.legal_moves if board.is_capture(move)]
    best = max(captures, key=lambda move: exchange_gain(board, move), default=None)
    return best if best and exchange_gain(board, best) > 0 else None


def take_back(board: Board, at: Square) -> Move | None:
    """Returns the capture on a square that wins the most, by the cheapest piece that does."""
    captures = [move for move in board.legal_moves if move.to_square == at]
    captures.sort(key=lambda move: board.piece_type_at(move.from_square) or 0)
    return max(captures, key=lambda move: exchange_gain(board, move), default=None)


def mating_move(board: Board) -> Move | None:
    """Returns a move that gives checkmate at once, if there is one."""
    checks = (move for move in board.legal_moves if board.gives_check(move))
    return next((move for move in checks if after(board, move).is_checkmate()), None)
