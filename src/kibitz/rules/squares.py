"""The 64 squares, numbered from a1 along each rank to h8."""

from kibitz.messages import Message
from kibitz.rules.arguments import valid_number, valid_square
from kibitz.rules.constants import Square
from kibitz.rules.errors import quoted, value_error

A1, B1, C1, D1, E1, F1, G1, H1 = range(8)
A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)

SQUARES = list(range(64))
FILE_NAMES = list("abcdefgh")
RANK_NAMES = list("12345678")
SQUARE_NAMES = [file + rank for rank in RANK_NAMES for file in FILE_NAMES]
_BY_NAME = {name: number for number, name in enumerate(SQUARE_NAMES)}


def square(file_index: int, rank_index: int) -> Square:
    """Returns the square on a file and a rank, each counted from 0: `square(4, 3) == E4`."""
    return valid_number(rank_index, 0, 7, "A rank") * 8 + valid_number(file_index, 0, 7, "A file")


def square_file(square: Square) -> int:
    """Returns 0 for the a-file, up to 7 for the h-file: `square_file(E4) == 4`."""
    return valid_square(square) & 7


def square_rank(square: Square) -> int:
    """Returns 0 for the first rank, up to 7 for the eighth: `square_rank(E4) == 3`."""
    return valid_square(square) >> 3


def square_name(square: Square) -> str:
    """Returns the name of a square: `square_name(E4) == "e4"`."""
    return SQUARE_NAMES[valid_square(square)]


def parse_square(name: str) -> Square:
    """Returns the square with this name, or raises ValueError: `parse_square("e4") == E4`."""
    if name not in _BY_NAME:
        raise value_error(Message("notation-square", text=quoted(str(name))))
    return _BY_NAME[name]


def square_mirror(square: Square) -> Square:
    """Returns the square on the same file with the ranks reversed: `square_mirror(E2) == E7`."""
    return valid_square(square) ^ 56


def square_distance(a: Square, b: Square) -> int:
    """Returns how many steps a king needs between two squares: `square_distance(A1, C8) == 7`."""
    return max(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)))
