"""Lines and sets of squares on the board."""

from kibitz.rules.constants import Color, Square
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet
from kibitz.rules.view import BoardView


def offset(origin: Square, target: Square) -> tuple[int, int]:
    """How many files to the right and ranks up, as White sees it."""
    return (target & 7) - (origin & 7), (target >> 3) - (origin >> 3)


def between(origin: Square, target: Square) -> list[Square]:
    """The squares crossed on the way, in order. Empty if the two share no line."""
    files, ranks = offset(origin, target)
    if origin == target or (files and ranks and abs(files) != abs(ranks)):
        return []
    step = (target - origin) // max(abs(files), abs(ranks))
    return list(range(origin + step, target, step))


def occupied(board: BoardView) -> SquareSet:
    return SquareSet(board.piece_map())


def side_pieces(board: BoardView, color: Color) -> SquareSet:
    return SquareSet(square for square, piece in board.piece_map().items() if piece.color == color)


def taken_square(board: BoardView, move: Move) -> Square | None:
    """Where the piece stands that a move takes, which en passant is not its target."""
    if not board.is_capture(move):
        return None
    return move.to_square ^ 8 if board.is_en_passant(move) else move.to_square
