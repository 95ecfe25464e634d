"""A game's tags, and the first position that they describe."""

import re
from typing import Self

from kibitz.board import Board
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.errors import quoted

ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}

_STANDARD = {"", "standard", "chess", "classical", "normal", "regular", "fromposition", "illegal"}
_CHESS960 = re.compile(r"(chess)?960|fischer+andom(chess)?|frc|freestyle(chess)?|wildfr")


class Headers(dict[str, str]):
    """A game's tags, as a dictionary."""

    def is_chess960(self) -> bool:
        """Whether the Variant tag names Chess960."""
        return _CHESS960.fullmatch(self._variant()) is not None

    def board(self) -> Board:
        """The first position. Raises ValueError for a bad FEN or another variant."""
        chess960 = self.is_chess960()
        if not chess960 and self._variant() not in _STANDARD:
            raise ValueError(
                f"The variant {quoted(self._any_case('Variant'))} is unsupported: "
                "Kibitz reads standard chess and Chess960."
            )
        fen = self._any_case("FEN").strip() or STARTING_FEN
        try:
            board = Board(fen, chess960=chess960)
        except ValueError as error:
            raise ValueError(f"The FEN tag cannot be used. {error}") from None
        return board if chess960 else _with_every_right(board, fen)

    def copy(self) -> Self:
        return type(self)(self)

    def _variant(self) -> str:
        return re.sub(r"[\s_/?-]", "", self._any_case("Variant")).lower()

    def _any_case(self, name: str) -> str:
        return self.get(name) or self.get(name.lower()) or self.get(name.title()) or ""


def _with_every_right(board: Board, fen: str) -> Board:
    """Some programs leave out the Variant tag, and only the castling rights tell of Chess960."""
    shuffled = Board(fen, chess960=True)
    if shuffled.castling_rights == board.castling_rights:
        return board
    # Stale rights are common in composed positions, so KQkq counts only in a start position.
    by_file = not set(fen.split()[2]) <= set("KQkq")
    at_start = "/pppppppp/8/8/8/8/PPPPPPPP/" in fen and len(board.piece_map()) == 32
    return shuffled if by_file or at_start else board
