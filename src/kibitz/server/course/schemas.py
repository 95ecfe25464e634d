"""The JSON of the course's routes, which are internal."""

from typing import Annotated

from pydantic import BaseModel, Field

from kibitz.course.scene import Asks, Verdict
from kibitz.server.schemas import Body, Frame, LegalMove, PieceName, Side

MOST_ENTRIES = 1000


class Picture(Frame):
    last_move: list[str] = Field(description="Its two squares, or nothing.")
    squares: list[str]
    arrows: list[tuple[str, str]]


class PagePicture(Picture):
    caption: str | None = Field(description="The move that follows, in words.")
    dots: list[str]
    crosses: list[str]


class LessonCard(BaseModel):
    id: str
    title: str
    summary: str
    chapter: str
    test: bool
    picture: PagePicture
    stars: list[int | None] = Field(description="For each exercise; null until it is done.")
    retake: list[int | None] | None = Field(description="The same, for a retake under way.")
    revisits: int = Field(description="In how many lessons a test's misses are taught.")
    resume_at: int | None = Field(description="The number of the exercise at which to go on.")


class Practice(BaseModel):
    lesson: LessonCard
    slips: int = Field(description="How often its rule has refused a move in a real game.")


class Course(BaseModel):
    lessons: list[LessonCard]
    next: LessonCard | None
    practice: list[Practice]
    problems: list[str] = Field(description="For the owner: why lesson files were left out.")


class Page(BaseModel):
    text: str
    legend: bool
    pictures: list[PagePicture] = Field(description="More than one make an animation.")


class Teaching(BaseModel):
    id: str
    title: str
    chapter: str
    article: str | None
    pages: list[Page]


class Lesson(LessonCard, Teaching):
    sitting: int = Field(description="How many retakes of a test have been started.")
    following: LessonCard | None
    to_revisit: list[LessonCard] = Field(description="After a test: where the misses are taught.")


class Entries(Body):
    """The whole attempt as the page knows it, so that a page that is out of date is noticed."""

    entries: list[Annotated[str, Field(max_length=400)]] = Field(
        max_length=MOST_ENTRIES, description="Every answer so far, and `hint` for each hint."
    )
    seed: int = Field(0, ge=0, lt=2**32)
    seconds: float = Field(0, ge=0, lt=1e9, description="Spent on the attempt so far.")
    version: str | None = Field(None, max_length=40, description="As the last answer gave it.")


class Draft(Entries):
    marked: list[Annotated[str, Field(pattern="^[a-h][1-8]$")]] = Field(max_length=64)


class Retake(Body):
    sitting: int = Field(ge=0, description="The lesson's, so that a repeated request does nothing.")


class PieceInHand(BaseModel):
    side: Side
    name: PieceName


class Scene(Picture):
    asks: Asks
    bottom: Side
    prompt: str | None
    tally: str | None
    choices: list[str]
    stars: list[str]
    legal: list[LegalMove]
    piece: PieceInHand | None
    coordinates: bool
    prompt_is_seen: bool = Field(description="Then it is only for those who cannot see the board.")
    turned: bool
    seconds: int | None


class Remark(BaseModel):
    verdict: Verdict
    text: str
    squares: list[str]
    arrows: list[tuple[str, str]]
    shown: Picture | None = Field(description="The position after a move that missed.")


class Attempt(BaseModel):
    version: str = Field(description="Changes when the exercise is edited or its test is retaken.")
    seed: int
    entries: list[str]
    marked: list[str]
    seconds: float
    restored: bool = Field(description="This was stored before, and no new entry has counted.")
    text: str
    scene: Scene
    remark: Remark | None = Field(description="On the last entry.")
    stars: int | None = Field(description="Null until the attempt is over.")
    taught_in: LessonCard | None = Field(description="After a miss in a test.")
