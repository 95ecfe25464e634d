"""Small queries that explanations share: lines, sets of squares and a board's earlier positions."""

from collections.abc import Iterator

from kibitz.rules.constants import Color, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square, square_file, square_rank
from kibitz.rules.view import BoardView


def offset(origin: Square, target: Square) -> tuple[int, int]:
    """Returns how many files to the right and ranks up the target lies, as White sees it."""
    (origin_rank, origin_file), (target_rank, target_file) = divmod(origin, 8), divmod(target, 8)
    return target_file - origin_file, target_rank - origin_rank


def between(origin: Square, target: Square) -> list[Square]:
    """Returns the squares crossed on the way, in order, or none if the two share no line."""
    files, ranks = offset(origin, target)
    if origin == target or (files and ranks and abs(files) != abs(ranks)):
        return []
    step = (target - origin) // max(abs(files), abs(ranks))
    return list(range(origin + step, target, step))


def square_ahead(pawn: Square, color: Color) -> Square:
    return pawn + 8 if color else pawn - 8


def en_passant_victim(origin: Square, target: Square) -> Square:
    """Returns the square of the pawn that this diagonal step would take en passant."""
    return square(square_file(target), square_rank(origin))


def is_light(square: Square) -> bool:
    return (square_file(square) + square_rank(square)) % 2 == 1


def occupied(board: BoardView) -> SquareSet:
    return SquareSet(board.piece_map())


def side_pieces(board: BoardView, color: Color) -> SquareSet:
    return SquareSet(square for square, piece in board.piece_map().items() if piece.color == color)


def taken_square(board: BoardView, move: Move) -> Square | None:
    """Returns the square of the piece that a move takes. En passant, that is not its target."""
    if not board.is_capture(move):
        return None
    if board.is_en_passant(move):
        return en_passant_victim(move.from_square, move.to_square)
    return move.to_square


def earlier_positions(board: BoardCore) -> Iterator[tuple[BoardCore, Move]]:
    """Yields each move played, the latest first, with the position before it.

    The board that is yielded is one copy, which is rewound further at each step.
    """
    before = board.copy()
    for _ in board.move_stack:
        move = before.pop()
        yield before, move
