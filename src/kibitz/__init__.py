"""Chess that explains itself. What `__all__` lists is public; every other name is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from kibitz import absent
from kibitz.board import Board
from kibitz.reasons.describe import describe
from kibitz.reasons.explain import explain
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import (
    BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Color, PieceType, Square,
)  # fmt: skip
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError
from kibitz.rules.move import Move
from kibitz.rules.outcome import Outcome, Termination
from kibitz.rules.perft import perft
from kibitz.rules.piece import (
    COLOR_NAMES, COLORS, PIECE_NAMES, PIECE_SYMBOLS, PIECE_TYPES, Piece, piece_name, piece_symbol,
)  # fmt: skip
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import (
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
    FILE_NAMES, RANK_NAMES, SQUARE_NAMES, SQUARES,
    parse_square, square, square_distance, square_file, square_mirror, square_name, square_rank,
)  # fmt: skip

__version__ = "0.1.0"

__all__ = [
    "Board", "Move", "Piece", "SquareSet", "Outcome", "Termination", "STARTING_FEN", "perft",
    "explain", "explain_ending", "describe", "Refusal", "Reason", "Ending",
    "can_mate", "Verdict",
    "InvalidMoveError", "IllegalMoveError", "AmbiguousMoveError",
    "Color", "WHITE", "BLACK", "COLORS", "COLOR_NAMES",
    "PieceType", "PAWN", "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING",
    "PIECE_TYPES", "PIECE_NAMES", "PIECE_SYMBOLS", "piece_name", "piece_symbol",
    "Square", "SQUARES", "SQUARE_NAMES", "FILE_NAMES", "RANK_NAMES",
    "square", "square_file", "square_rank", "square_name", "parse_square",
    "square_mirror", "square_distance",
    "A1", "B1", "C1", "D1", "E1", "F1", "G1", "H1",
    "A2", "B2", "C2", "D2", "E2", "F2", "G2", "H2",
    "A3", "B3", "C3", "D3", "E3", "F3", "G3", "H3",
    "A4", "B4", "C4", "D4", "E4", "F4", "G4", "H4",
    "A5", "B5", "C5", "D5", "E5", "F5", "G5", "H5",
    "A6", "B6", "C6", "D6", "E6", "F6", "G6", "H6",
    "A7", "B7", "C7", "D7", "E7", "F7", "G7", "H7",
    "A8", "B8", "C8", "D8", "E8", "F8", "G8", "H8",
]  # fmt: skip

# Few scripts need the mate finder, so it and the endings that rest on it load at their first use.
_LAZY_NAMES = {
    "can_mate": "kibitz.mate",
    "Verdict": "kibitz.mate",
    "explain_ending": "kibitz.reasons.endings",
    "Ending": "kibitz.reasons.endings",
}
_LAZY_PACKAGES = ("coach", "engine", "pgn")

if TYPE_CHECKING:
    from kibitz import coach as coach, engine as engine, pgn as pgn
    from kibitz.mate import Verdict, can_mate
    from kibitz.reasons.endings import Ending, explain_ending
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY_PACKAGES:
            return import_module(f"kibitz.{name}")
        if name not in _LAZY_NAMES:
            raise absent.missing(__name__, name, absent.MODULE)
        value = globals()[name] = getattr(import_module(_LAZY_NAMES[name]), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, *_LAZY_PACKAGES, *(name for name in globals() if name.startswith("__"))]
