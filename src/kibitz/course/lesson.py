"""A lesson: a few pages that show something, then exercises."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from kibitz.board import Board
from kibitz.course import fields
from kibitz.course.fields import Arrows, FieldError, Label, Moves, OneSquare, Squares, Text
from kibitz.course.kinds.choices import Quiz
from kibitz.course.kinds.drills import Drill
from kibitz.course.kinds.endings import PlayOut
from kibitz.course.kinds.legality import LegalOrNot
from kibitz.course.kinds.marks import Mark, reach
from kibitz.course.kinds.moves import FindMove, Follow
from kibitz.course.kinds.quests import CaptureAll, GetCastled, Stars
from kibitz.course.kinds.setup import Orient, SetUp
from kibitz.course.kinds.status import Status
from kibitz.course.kinds.writing import Write
from kibitz.course.scene import after, arrow
from kibitz.reasons.describe import describe
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import Square

AnyExercise = Annotated[
    Stars | CaptureAll | GetCastled | Mark | FindMove | Follow | Write | LegalOrNot | Status
    | Quiz | Orient | SetUp | Drill | PlayOut,
    Field(discriminator="kind"),
]  # fmt: skip


class Picture(NamedTuple):
    board: Board
    caption: str | None = None
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    dots: tuple[Square, ...] = ()
    crosses: tuple[Square, ...] = ()


class Page(fields.Setting):
    """A few sentences beside a diagram, or beside a short animation."""

    text: Text
    play: Moves = ()
    reach: OneSquare | None = None
    """A piece whose legal moves are dotted."""
    dots: Squares = ()
    crosses: Squares = ()
    """Where a piece may not go."""
    rings: Squares = ()
    arrows: Arrows = ()
    legend: bool = False
    """Whether the six pieces are shown with their names."""

    def check(self, board: Board) -> None:
        fields.play(board, self.play, "play")
        if self.reach is not None:
            fields.require_mover(board, self.reach, "reach")

    def pictures(self) -> list[Picture]:
        """One before each move of `play`, and a last one with the page's marks."""
        board, pictures = self.board(), []
        for text in self.play:
            move = board.parse_move(text)
            pictures.append(Picture(board, describe(board, move), arrows=(arrow(move),)))
            board = after(board, move)
        dots = self.dots + (() if self.reach is None else reach(board, self.reach))
        return [*pictures, Picture(board, None, self.rings, self.arrows, dots, self.crosses)]


class Lesson(fields.Table):
    title: Label
    summary: Text
    chapter: Label = "More lessons"
    article: Label | None = None
    """Of the FIDE Laws of Chess."""
    test: bool = False
    """A test allows one try at each exercise, and no hints."""
    pages: Annotated[tuple[Page, ...], Field(alias="page", min_length=1)]
    exercises: Annotated[tuple[AnyExercise, ...], Field(alias="exercise", min_length=1)]

    def cover(self) -> Picture:
        """The last picture of the first page on which something is drawn."""
        pictures = self.pages[0].pictures()
        drawn = [it for it in pictures if it.squares or it.arrows or it.dots or it.crosses]
        return (drawn or pictures)[-1]

    @model_validator(mode="after")
    def _has_no_twins(self) -> Self:
        keys = [exercise.key for exercise in self.exercises]
        for number, key in enumerate(keys, 1):
            if (first := keys.index(key) + 1) != number:
                why = f"Only its words differ from exercise {first}. Change its position or task."
                raise FieldError(f"exercise {number}", why)
        return self
