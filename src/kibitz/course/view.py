"""What the browser or the terminal shows of an exercise at its present step."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import WHITE, Color, Square
from kibitz.rules.piece import Piece


class AnswerType(StrEnum):
    """The form that the next answer must take."""

    MOVE = auto()
    SQUARE = auto()
    SQUARES = auto()
    CHOICE = auto()
    TEXT = auto()


@dataclass(frozen=True)
class Choice:
    """One of the answers on offer. The learner sees its label, and an attempt takes its id."""

    id: str
    label: Message


@dataclass(frozen=True)
class ExerciseView:
    board: Board
    answer_type: AnswerType
    bottom: Color = WHITE
    """The side that is drawn nearest to the learner."""
    prompt: Message | None = None
    """What to do at this step, if the exercise has several."""
    tally: Message | None = None
    """How far the learner has come, such as "2 of 5"."""
    choices: tuple[Choice, ...] = ()
    stars: tuple[Square, ...] = ()
    fixed: tuple[Square, ...] = ()
    """The squares of the pieces that may not be moved."""
    squares: tuple[Square, ...] = ()
    """The squares that are ringed."""
    arrows: tuple[Arrow, ...] = ()
    piece: Piece | None = None
    """The piece that is to be put on the board."""
    coordinates: bool = True
    turned: bool = False
    """Whether the board is drawn a quarter turn wrong."""
    prompt_is_alt_text: bool = False
    """Whether the prompt only describes the board, for a learner who cannot see it."""
    seconds: int | None = None
    """The time to beat."""
