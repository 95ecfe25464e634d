"""The JSON of the course's routes. They are internal, so only the browser app depends on it."""

from typing import Annotated

from pydantic import BaseModel, Field

from kibitz.course.chapters import CourseId
from kibitz.course.feedback import FeedbackKind
from kibitz.course.view import AnswerType
from kibitz.server.schemas import Body, Frame, LegalMove, PieceName, Side

MAX_ENTRIES = 1000


class Picture(Frame):
    """A position with the rings and arrows that are drawn on it."""

    last_move: list[str] = Field(description="Its two squares, or nothing.")
    squares: list[str] = Field(description="The squares to ring.")
    arrows: list[tuple[str, str]]


class PagePicture(Picture):
    caption: str | None = Field(description="The move that follows, in words.")
    dots: list[str]
    crosses: list[str]


class LessonCard(BaseModel):
    """What a list shows of a lesson, with the player's progress."""

    id: str
    title: str
    summary: str
    chapter: str
    chapter_id: str | None = Field(description="Null for a teacher's lesson.")
    course: CourseId
    course_title: str
    test: bool
    picture: PagePicture
    stars: list[int | None] = Field(description="For each exercise; null until it is done.")
    retake: list[int | None] | None = Field(description="The same, for a retake under way.")
    known: bool = Field(description="Whether the placement test lets the player skip it.")
    revisit_count: int = Field(description="In how many lessons a test's misses are taught.")
    resume_at: int | None = Field(description="The number of the exercise at which to go on.")


class PracticeLesson(BaseModel):
    lesson: LessonCard
    illegal_moves: int = Field(description="How often the player has broken its rule in games.")


class Course(BaseModel):
    lessons: list[LessonCard]
    next: LessonCard | None
    practice: list[PracticeLesson]
    placement: LessonCard = Field(description="The placement test, which `lessons` leaves out.")
    offers_placement: bool = Field(description="Whether the player has hardly begun the course.")
    problems: list[str] = Field(description="For the owner: why lesson files were left out.")


class Page(BaseModel):
    text: str
    legend: bool = Field(description="Whether the six pieces are shown with their names.")
    bottom: Side
    after_exercise: int = Field(description="How many exercises come before it.")
    pictures: list[PagePicture] = Field(description="More than one make an animation.")


class LessonText(BaseModel):
    """The explanatory pages of a lesson."""

    id: str
    title: str
    chapter: str
    article: str | None = Field(description="Where the FIDE Laws of Chess give the rule.")
    pages: list[Page]


class Placement(BaseModel):
    has_ended: bool
    known_chapters: list[str] = Field(description="The titles of those that are skipped.")


class Lesson(LessonCard, LessonText):
    placement: Placement | None = Field(description="The result, if this is the placement test.")
    retake_count: int = Field(description="How many retakes of a test have been started.")
    following: LessonCard | None
    puzzles: str | None = Field(description="The theme of the puzzles that go with it.")
    to_revisit: list[LessonCard] = Field(description="The lessons that teach a test's misses.")


class Entries(Body):
    """The whole attempt as the page knows it, so that a page that is out of date is noticed."""

    entries: list[Annotated[str, Field(max_length=400)]] = Field(
        max_length=MAX_ENTRIES, description="Every answer so far, and `hint` for each hint."
    )
    seed: int = Field(0, ge=0, lt=2**32, description="Decides the random squares of a drill.")
    seconds: float = Field(0, ge=0, lt=1e9, description="The time spent on the attempt so far.")
    version: str | None = Field(None, max_length=40, description="As the last response gave it.")


class Draft(Entries):
    marked: list[Annotated[str, Field(pattern="^[a-h][1-8]$")]] = Field(max_length=64)


class RetakeRequest(Body):
    retake_count: int = Field(ge=0, description="As last seen, so that a repeat does nothing.")


class PieceToPlace(BaseModel):
    side: Side
    name: PieceName


class Choice(BaseModel):
    id: str = Field(description="The entry that picks it, which is the same in every language.")
    label: str


class ExerciseView(Picture):
    """What an exercise shows at its present step."""

    answer_type: AnswerType
    bottom: Side
    prompt: str | None = Field(description="What to do at this step, in an exercise of several.")
    prompt_is_alt_text: bool = Field(description="Whether it only says what the board shows.")
    tally: str | None = Field(description="The count of moves or answers so far.")
    choices: list[Choice]
    stars: list[str] = Field(description="The squares that a piece must visit.")
    legal: list[LegalMove]
    piece: PieceToPlace | None
    coordinates: bool
    turned: bool = Field(description="Whether the board lies a quarter turn wrong.")
    seconds: int | None = Field(description="The time to beat, in a drill.")


class Feedback(BaseModel):
    kind: FeedbackKind
    text: str
    squares: list[str]
    arrows: list[tuple[str, str]]
    shown: Picture | None = Field(description="The position after a move that missed.")
    proof: list[Picture] = Field(description="The positions that follow, as it is refuted.")


class Attempt(BaseModel):
    version: str = Field(description="Changes when the exercise is edited or its test is retaken.")
    seed: int
    entries: list[str]
    marked: list[str] = Field(description="The squares that are marked for the next answer.")
    seconds: float
    restored: bool = Field(description="This was stored before, and no new entry has counted.")
    text: str = Field(description="The task.")
    view: ExerciseView
    feedback: Feedback | None = Field(description="What is said of the last entry.")
    stars: int | None = Field(description="Null until the attempt is over.")
    taught_in: LessonCard | None = Field(description="The lesson to revisit, after a test's miss.")
