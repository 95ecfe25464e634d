"""A game's tags, and the first position that they describe."""

import re
from typing import Self

from kibitz.board import Board
from kibitz.messages import Message, message_of
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.errors import quoted, value_error
from kibitz.rules.setups import implies_chess960

# The standard's Seven Tag Roster, each with the value that means "unknown".
ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}

_STANDARD = re.compile(
    "(standard|classical|normal|regular|orthodox|odds|handicap|thematic)?(chess|game)?"
    "|(from|custom)position|illegal"
)
_CHESS960 = re.compile(r"(chess)?960|fischer+andom(chess)?|frc|freestyle(chess)?|wildfr")


class Headers(dict[str, str]):
    """A game's tags, as a dictionary."""

    def is_chess960(self) -> bool:
        """Returns whether the Variant tag names Chess960."""
        return _CHESS960.fullmatch(self._variant()) is not None

    def board(self) -> Board:
        """Returns the first position. Raises ValueError for a bad FEN or another variant."""
        chess960 = self.is_chess960()
        if not chess960 and not _STANDARD.fullmatch(self._variant()):
            variant = quoted(self._any_case("Variant"))
            raise value_error(Message("pgn-unsupported-variant", variant=variant))
        fen = self._any_case("FEN").strip() or STARTING_FEN
        try:
            # Some programs leave out the Variant tag.
            return Board(fen, chess960=chess960 or implies_chess960(fen))
        except ValueError as error:
            raise value_error(Message("pgn-bad-fen-tag", reason=message_of(error))) from None

    def copy(self) -> Self:
        """Returns new headers with the same tags."""
        return type(self)(self)

    def _variant(self) -> str:
        return re.sub(r"[\s_/?-]", "", self._any_case("Variant")).lower()

    def _any_case(self, name: str) -> str:
        return self.get(name) or self.get(name.lower()) or self.get(name.title()) or ""
