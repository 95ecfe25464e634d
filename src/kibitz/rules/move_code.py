"""Reads and builds a MoveCode, the 16-bit number that stands for a move inside the core.

From the lowest bit up, it holds the from square (6 bits), the to square (6), the promotion (3)
and the CASTLING flag. Compiled code takes the same operations from `move_code.pxd`, as C macros.
"""

from kibitz.rules.constants import MoveCode


def from_sq(move: MoveCode) -> int:
    return move & 63


def to_sq(move: MoveCode) -> int:
    """Returns the square on which the move ends. For castling, that is the rook's square."""
    return move >> 6 & 63


def from_to(move: MoveCode) -> int:
    """Returns both squares as one number below 4096, to index a table."""
    return move & 4095


def promotion_type(move: MoveCode) -> int:
    """Returns the type of piece that a pawn becomes, or 0."""
    return move >> 12 & 7


def encode_move(origin: int, target: int) -> MoveCode:
    return origin | target << 6


def encode_promotion(origin: int, target: int, piece_type: int) -> MoveCode:
    """With a piece type of 0, this is the same as `encode_move`."""
    return origin | target << 6 | piece_type << 12
