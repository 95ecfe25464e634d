"""Turns pieces, colours and squares into the typed arguments of a message."""

from collections.abc import Iterable

from kibitz.messages import Message, SquareName
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Color, PieceType, Square
from kibitz.rules.squares import square_name
from kibitz.rules.view import BoardView

_PIECES = {
    PAWN: Message("piece-pawn"),
    KNIGHT: Message("piece-knight"),
    BISHOP: Message("piece-bishop"),
    ROOK: Message("piece-rook"),
    QUEEN: Message("piece-queen"),
    KING: Message("piece-king"),
}
_SIDES = Message("side-black"), Message("side-white")


def piece_arg(piece_type: PieceType | None) -> Message:
    """Takes the result of `piece_type_at` as it is, but the square must hold a piece."""
    return _PIECES[piece_type or 0]


def side_arg(color: Color) -> Message:
    return _SIDES[color]


def square_arg(square: Square) -> SquareName:
    return SquareName(square_name(square))


def squares_arg(squares: Iterable[Square]) -> tuple[SquareName, ...]:
    return tuple(map(square_arg, squares))


def piece_on_square_arg(piece_type: PieceType | None, square: Square) -> Message:
    """Reads in English like "the bishop on f1"."""
    return Message("piece-on-square", piece=piece_arg(piece_type), square=square_arg(square))


def piece_at_arg(board: BoardView, square: Square) -> Message:
    """Returns the kind of piece on a square, which must hold one."""
    return piece_arg(board.piece_type_at(square))


def pieces_arg(board: BoardView, squares: Iterable[Square]) -> tuple[Message, ...]:
    """Returns a `piece_on_square_arg` for each square. All must hold a piece."""
    return tuple(piece_on_square_arg(board.piece_type_at(square), square) for square in squares)
