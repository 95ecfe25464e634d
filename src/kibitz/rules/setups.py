"""Builds FENs from a Chess960 number, a map of pieces or a mirror, and detects Chess960 in one."""

from collections.abc import Mapping
from itertools import combinations

from kibitz.rules.arguments import valid_number, valid_square
from kibitz.rules.constants import Square
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import wrong_type
from kibitz.rules.piece import Piece

CHESS960_POSITIONS = 960


def chess960_fen(number: int) -> str:
    """Returns the start position with this number in Scharnagl's scheme. The usual one is 518."""
    number = valid_number(number, 0, CHESS960_POSITIONS - 1, "A Chess960 position")
    number, light_bishop = divmod(number, 4)
    number, dark_bishop = divmod(number, 4)
    knights, queen = divmod(number, 6)
    rank = list("rkr")
    for place in list(combinations(range(5), 2))[knights]:
        rank.insert(place, "n")
    rank.insert(queen, "q")
    for place in sorted([2 * light_bishop + 1, 2 * dark_bishop]):
        rank.insert(place, "b")
    black = "".join(rank)
    return f"{black}/pppppppp/8/8/8/8/PPPPPPPP/{black.upper()} w KQkq - 0 1"


def implies_chess960(fen: str, kings_required: bool = True) -> bool:
    """Returns whether the castling rights imply Chess960. Raises ValueError for a bad FEN."""
    usual = BoardCore(fen, kings_required=kings_required)
    shuffled = BoardCore(fen, chess960=True, kings_required=kings_required)
    if usual.castling_rights == shuffled.castling_rights:
        return False
    # Stale rights are common in composed positions, so KQkq counts only in a start position.
    by_file = not set(fen.split()[2]) <= set("KQkq")
    return by_file or ("/pppppppp/8/8/8/8/PPPPPPPP/" in fen and len(usual.piece_map()) == 32)


def placement(pieces: Mapping[Square, Piece]) -> str:
    """Returns the first field of a FEN, with a 1 for each empty square."""
    letters = ["1"] * 64
    for square, piece in pieces.items():
        if not isinstance(piece, Piece):
            raise wrong_type("A Piece", piece)
        letters[valid_square(square)] = piece.symbol()
    return "/".join("".join(letters[first : first + 8]) for first in range(56, -1, -8))


def mirrored_fen(fen: str) -> str:
    """Returns the same position with the ranks reversed and the colours exchanged."""
    pieces, turn, castling, en_passant, *counters = fen.split()
    return " ".join(
        [
            "/".join(reversed(pieces.split("/"))).swapcase(),
            "b" if turn == "w" else "w",
            castling.swapcase(),
            en_passant.translate(str.maketrans("36", "63")),
            *counters,
        ]
    )
