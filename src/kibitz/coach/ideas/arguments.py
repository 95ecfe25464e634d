"""Reads the arguments of the coach's sentences off the board. ideas.ftl explains each."""

from collections import Counter
from collections.abc import Iterable

from kibitz.board import Board
from kibitz.coach.ideas.evidence import Arguments
from kibitz.coach.tactics.lines import Ply
from kibitz.messages import Message
from kibitz.rules.constants import PieceType, Square
from kibitz.rules.message_arguments import piece_arg, piece_at_arg, square_arg
from kibitz.rules.squares import square, square_rank

_KINGSIDE_FILE, _QUEENSIDE_FILE = 6, 2


def move_arguments(ply: Ply) -> Arguments:
    target = ply.target
    if ply.before.is_castling(ply.move):  # In Chess960 the move's own target is the rook's square.
        file = _KINGSIDE_FILE if target > ply.origin else _QUEENSIDE_FILE
        target = square(file, square_rank(target))
    gives_check = ply.target in ply.after.checkers()
    return {
        "piece": piece_arg(ply.piece),
        "origin": square_arg(ply.origin),
        "target": square_arg(target),
        "mover": named_arg(ply.before, ply.origin),
        "action": "capture" if ply.captured else "check" if gives_check else "quiet",
    }


def capture_arguments(ply: Ply) -> Arguments:
    """Returns the arguments that describe what a capture takes, and where that stood."""
    taken = ply.target if ply.captured_square is None else ply.captured_square
    return {"captured": piece_arg(ply.captured), "square": square_arg(taken)}


def promotion_arguments(ply: Ply) -> Arguments:
    return {"promoted": piece_arg(ply.move.promotion), "square": square_arg(ply.target)}


def wing_arg(ply: Ply) -> str:
    return "kingside" if ply.target > ply.origin else "queenside"


def placed_arg(board: Board, at: Square) -> Message:
    """Reads in English like "knight on f3"."""
    return Message("comment-placed", piece=piece_at_arg(board, at), square=square_arg(at))


def named_arg(board: Board, at: Square) -> Message:
    """Names a piece by its kind alone, unless its side has another like it."""
    piece = board.piece_at(at)
    has_twin = piece is not None and len(board.pieces(piece.piece_type, piece.color)) > 1
    return placed_arg(board, at) if has_twin else piece_at_arg(board, at)


def counts_arg(pieces: Iterable[PieceType]) -> tuple[Message, ...]:
    return tuple(
        Message("comment-piece-count", piece=piece_arg(piece), count=count)
        for piece, count in Counter(pieces).items()
    )
