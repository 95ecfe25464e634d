"""What the tests for ideas are given, and what they return."""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.scores import centipawns
from kibitz.coach.tactics.lines import Ply
from kibitz.messages import Argument, MessageKey
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Color, Square
from kibitz.score import Score

Arguments = dict[str, Argument]

SHOWN_PLIES = 4
"""Without a proof, only so many moves of a line are trusted and shown."""
MAX_DROP_FOR_A_PRINCIPLE = 310
"""In centipawns. A greater drop has a concrete cause, even if none is found."""


class Line(NamedTuple):
    """An engine's line, with its score and its proved gain for the side that begins it."""

    plies: Sequence[Ply]
    score: Score
    proof: Sequence[Ply] = ()
    """The moves that prove the gain or the mate. It is empty if neither is proved."""
    gain: int = 0
    """The pawns' worth that is won against the best defence. A loss is negative."""
    takes_back: int = 0
    """How much of the gain only takes back what the opponent has just captured."""

    @property
    def wins(self) -> bool:
        return self.gain > self.takes_back or (self._ends_in_mate and len(self.proof) % 2 == 1)

    @property
    def is_mated(self) -> bool:
        return self._ends_in_mate and len(self.proof) % 2 == 0

    @property
    def _ends_in_mate(self) -> bool:
        return bool(self.proof) and self.proof[-1].after.is_checkmate()

    @property
    def first(self) -> Ply:
        return self.plies[0]

    def start(self, plies: int) -> Sequence[Ply]:
        """Returns the first moves, without stopping in the middle of an exchange."""
        end = min(plies, len(self.plies))
        while end < len(self.plies) and self.plies[end].captured:
            end += 1
        return self.plies[:end]

    def own(self, count: int) -> Sequence[Ply]:
        """Returns the first moves of the side that begins the line."""
        return self.plies[: 2 * count : 2]

    def replies(self, count: int) -> Sequence[Ply]:
        return self.plies[1 : 2 * count : 2]


class Evidence(NamedTuple):
    """A move beside the best one. Both lines are from the position before the move."""

    board: Board
    """The position before the move, with as much of the game as is known."""
    played: Line
    better: Line
    threat: Line | None
    """What the opponent would have done after a pass, or None if that was not searched."""

    @property
    def side(self) -> Color:
        return self.board.turn

    @property
    def move(self) -> Ply:
        return self.played.first

    @property
    def drop(self) -> int:
        """The centipawns that the move gives up."""
        return centipawns(self.better.score) - centipawns(self.played.score)


class Sentence(NamedTuple):
    """A message that still lacks the arguments which say who is reading."""

    key: MessageKey
    arguments: Arguments


class Idea(NamedTuple):
    kind: str
    """The name of a cause in `kibitz.coach.causes`."""
    sentence: Sentence
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    plies: Sequence[Ply] = ()
    """The moves that show an idea which claims no material."""

    @property
    def is_at_once(self) -> bool:
        """False if the sentence is about a later move, and so needs another to lead up to it."""
        return self.sentence.arguments.get("timing", "now") == "now"
