"""A lesson: a few pages that show something, and then exercises."""

import hashlib
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from kibitz.board import Board
from kibitz.coach.tactics import themes
from kibitz.course import fields
from kibitz.course.boards import after, arrow
from kibitz.course.chapters import SECOND_COURSE_CHAPTERS, CourseId
from kibitz.course.fields import Arrows, FieldError, Moves, OneSquare, Squares, Text, Title
from kibitz.course.kinds.choices import Quiz
from kibitz.course.kinds.endings import MateBareKing
from kibitz.course.kinds.fewest_moves import CaptureAll, CollectStars, PrepareCastling
from kibitz.course.kinds.legality import LegalOrNot
from kibitz.course.kinds.lines import Defend, NameThreat, PlayLine
from kibitz.course.kinds.looking_ahead import CountExchange, SafeOrNot
from kibitz.course.kinds.marks import MarkSquares, destinations
from kibitz.course.kinds.mate_in_two import MateInTwo
from kibitz.course.kinds.moves import FindMove, FollowLine
from kibitz.course.kinds.played_out import HoldDraw, WinEnding
from kibitz.course.kinds.setup import OrientBoard, SetUpPieces
from kibitz.course.kinds.square_drill import SquareDrill
from kibitz.course.kinds.status import NameStatus
from kibitz.course.kinds.writing import WriteMove
from kibitz.course.released_keys import RELEASED_KEYS
from kibitz.messages import Message, paragraph
from kibitz.reasons.describe import describe_move
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.errors import quoted

AnyExercise = Annotated[
    CollectStars | CaptureAll | PrepareCastling | MarkSquares | FindMove | FollowLine | WriteMove
    | LegalOrNot | NameStatus | Quiz | OrientBoard | SetUpPieces | SquareDrill | MateBareKing
    | PlayLine | Defend | NameThreat | MateInTwo | CountExchange | SafeOrNot | WinEnding
    | HoldDraw,
    Field(discriminator="kind"),
]  # fmt: skip


class Picture(NamedTuple):
    """A position with what is drawn on it."""

    board: Board
    caption: Message | None = None
    """The move that follows, in words."""
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    dots: tuple[Square, ...] = ()
    crosses: tuple[Square, ...] = ()


class Page(fields.PositionSection):
    """A few sentences beside a diagram, or beside a short animation."""

    text: Text
    play: Moves = ()
    reach: OneSquare | None = None
    """The square of a piece whose legal moves are dotted."""
    dots: Squares = ()
    crosses: Squares = ()
    """The squares to which a piece may not go."""
    rings: Squares = ()
    arrows: Arrows = ()
    legend: bool = False
    """Whether the six pieces are shown with their names."""
    side: fields.Side = "white"
    """The side from which the board is seen."""
    after_exercise: fields.Count | None = None
    """The number of the exercise that the page follows. Without it, it comes before them all."""

    def check(self, board: Board) -> None:
        fields.play(board, self.play, "play")
        if self.reach is not None:
            fields.require_own_piece(board, self.reach, "reach")

    def pictures(self) -> list[Picture]:
        """Returns a picture before each move of `play`, and a last one with the page's marks."""
        board, pictures = self.board(), []
        for text in self.play:
            move = board.parse_move(text)
            pictures.append(Picture(board, describe_move(board, move), arrows=(arrow(move),)))
            board = after(board, move)
        dots = self.dots + (() if self.reach is None else destinations(board, self.reach))
        return [*pictures, Picture(board, None, self.rings, self.arrows, dots, self.crosses)]


class Lesson(fields.Section):
    title: Title
    summary: Text
    chapter: Title = Message("lesson-file-default-chapter")
    article: Title | None = None
    """The articles of the FIDE Laws of Chess that the lesson teaches."""
    test: bool = False
    """A test allows one try at each exercise, and no hints."""
    puzzles: fields.ShortString | None = None
    """The theme of the puzzles that are offered at the end."""
    pages: Annotated[tuple[Page, ...], Field(alias="page", min_length=1)]
    exercises: Annotated[tuple[AnyExercise, ...], Field(alias="exercise", min_length=1)]

    @property
    def builtin_id(self) -> str | None:
        """The id of a built-in lesson's file, even if a teacher's lesson has taken that id."""
        return None if self.title.key == "verbatim" else self.title.key.removeprefix("lesson-")

    @property
    def yields_its_id(self) -> bool:
        """Whether it came after the first release, so that a teacher's file may have its id."""
        return self.builtin_id is not None and self.builtin_id not in RELEASED_KEYS

    @property
    def chapter_id(self) -> str | None:
        """The id of a built-in chapter, such as "tactics"."""
        return self.chapter.key.removeprefix("chapter-") if self.builtin_id else None

    @property
    def course(self) -> CourseId:
        if self.builtin_id is None:
            return CourseId.OWN
        return CourseId.SECOND if self.chapter_id in SECOND_COURSE_CHAPTERS else CourseId.FIRST

    def pages_before(self, index: int) -> list[Page]:
        """Returns the pages that stand just before the exercise with this index."""
        return [page for page in self.pages if (page.after_exercise or 0) == index]

    def cover(self) -> Picture:
        """Returns the first page's last picture that has marks, or else its very last."""
        pictures = self.pages[0].pictures()
        marked = [it for it in pictures if it.squares or it.arrows or it.dots or it.crosses]
        return (marked or pictures)[-1]

    def digest(self, index: int) -> str:
        """Returns a hash of an exercise. An attempt at it is dropped when this changes.

        That is on any edit by a teacher but of its id, and on a built-in one's change of task.
        """
        exercise = self.exercises[index]
        if exercise.is_builtin:
            return exercise.content_key
        text = f"{self.test} {exercise.model_dump_json(exclude={'id'})}"
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @cached_property
    def renamed_keys(self) -> dict[str, str]:
        """Maps the key that an exercise had before a teacher gave it an id to that id."""
        in_use = {exercise.key for exercise in self.exercises}
        # Reversed, so that of two that differ only in their words the first gets the stars.
        own = (exercise for exercise in reversed(self.exercises) if not exercise.is_builtin)
        return {it.content_key: it.key for it in own if it.content_key not in in_use}

    @model_validator(mode="after")
    def _validate_theme(self) -> Self:
        if self.puzzles is None or self.puzzles in themes.TITLES:
            return self
        known = Message("lesson-file-themes-are", themes=tuple(themes.TITLES))
        unknown = Message("lesson-file-unknown-theme", theme=quoted(self.puzzles))
        advice = fields.did_you_mean(self.puzzles, themes.TITLES, known)
        raise FieldError("puzzles", paragraph(unknown, advice))

    @model_validator(mode="after")
    def _validate_page_order(self) -> Self:
        earlier = 0
        for number, page in enumerate(self.pages, 1):
            if not earlier <= (page.after_exercise or 0) < len(self.exercises):
                place = Message("lesson-file-place-item", field="page", number=number)
                raise FieldError(place, Message("lesson-file-page-out-of-order"))
            earlier = page.after_exercise or 0
        return self

    @model_validator(mode="after")
    def _validate_unique_keys(self) -> Self:
        keys = [exercise.key for exercise in self.exercises]
        for number, exercise in enumerate(self.exercises, 1):
            if (first := keys.index(exercise.key) + 1) != number:
                place = Message("lesson-file-place-item", field="exercise", number=number)
                if exercise.id:
                    raise FieldError(place, Message("lesson-file-id-twice", first=first))
                raise FieldError(place, Message("lesson-file-exercise-twice", first=first))
        return self
