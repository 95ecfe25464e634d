"""How a game ended, as far as the board alone can tell."""

from enum import Enum, auto
from typing import NamedTuple

from kibitz.rules.constants import Color


class Termination(Enum):
    """The rule that ended a game. The last two apply only when a draw is claimed."""

    CHECKMATE = auto()
    STALEMATE = auto()
    INSUFFICIENT_MATERIAL = auto()
    SEVENTYFIVE_MOVES = auto()
    FIVEFOLD_REPETITION = auto()
    FIFTY_MOVES = auto()
    THREEFOLD_REPETITION = auto()


class Outcome(NamedTuple):
    """The rule that ended a game, and the winner: None in a draw.

    >>> Outcome(Termination.CHECKMATE, WHITE).result()
    '1-0'
    """

    termination: Termination
    winner: Color | None

    def result(self) -> str:
        """Returns `1-0`, `0-1` or `1/2-1/2`."""
        return pgn_result(self.winner)


def pgn_result(winner: Color | None) -> str:
    """Returns the PGN result for a winner, or for a draw if that is None."""
    if winner is None:
        return "1/2-1/2"
    return "1-0" if winner else "0-1"
