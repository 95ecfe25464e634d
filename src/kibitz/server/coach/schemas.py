"""The JSON of reviews, puzzles and the free board."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from kibitz.server.schemas import Body, Explanation, Frame, Hints, LegalMove, PlayedMove, Side

MoveText = Annotated[str, Field(max_length=40)]


class Better(BaseModel):
    """What to play in place of a mistake."""

    line: list[PlayedMove]
    legal: list[LegalMove] = Field(description="The moves to choose from when trying again.")
    hints: Hints


class Comment(Explanation):
    line: list[PlayedMove] = Field(description="The proof, from the position before the move.")
    instead: bool = Field(description="Whether the line begins with another move than was played.")


@dataclass(slots=True)
class ReviewedMove(PlayedMove):
    white_chance: Annotated[float, Field(description="White's chance after the move, in percent.")]
    judgment: Literal["inaccuracy", "mistake", "blunder"] | None
    said: Annotated[Comment | None, Field(description="Without a judgment, this is praise.")]
    better: Better | None


class SideSummary(BaseModel):
    name: str
    accuracy: float | None
    inaccuracy: int
    mistake: int
    blunder: int


class Review(BaseModel):
    engine: str
    opening: str | None
    status: str
    chess960: bool
    white: SideSummary
    black: SideSummary
    start: Frame
    start_chance: float
    moves: list[ReviewedMove]
    moments: list[int] = Field(description="The plies of the moves that decided the game.")
    seats: list[Side]
    sides: list[Side] = Field(description="Those whose mistakes become the asker's puzzles.")
    puzzles: int = Field(description="How many puzzles the asker has of this game.")


class ReviewStatus(BaseModel):
    """All is null for a review that was never started, or was cancelled."""

    progress: float | None = Field(description="From 0 to 1, while the work is under way.")
    problem: str | None
    review: Review | None


class OwnSides(Body):
    sides: list[Side] = Field(max_length=2)


class Retry(Body):
    ply: int = Field(description="Of the mistake: 1 is the game's first move.")
    move: MoveText


class MoveVerdict(Explanation):
    good: bool
    move: PlayedMove


class Answers(Body):
    moves: list[MoveText] = Field(max_length=50, description="The solver's own, from the first.")


class Origin(BaseModel):
    game_id: str
    ply: int


class Puzzle(BaseModel):
    """A puzzle as far as the right answers have led. It never holds the solution."""

    id: str
    task: str
    side: Side
    origin: Origin | None = Field(description="The asker's own mistake that it is made of.")
    rating: int | None
    chess960: bool
    start: Frame
    history: list[PlayedMove] = Field(description="From the opponent's move that sets the task.")
    legal: list[LegalMove]
    answers: list[str] = Field(description="The solver's correct moves so far.")
    solved: bool
    themes: list[str] = Field(description="Their titles, once it is solved.")
    verdict: MoveVerdict | None = Field(description="Of the last answer.")


class NextPuzzle(BaseModel):
    id: str | None


class Habit(BaseModel):
    title: str
    theme: str | None
    times: int
    trend: Literal["better", "same", "worse"] | None


class PuzzlePractice(BaseModel):
    rating: int
    tried: int
    solved: int
    own: int
    due: int
    next_due: datetime | None
    themes: dict[str, str] = Field(description="The title of each.")
    habits: list[Habit]
    games: int = Field(description="How many reviewed games the habits are drawn from.")


class Line(Body):
    fen: str | None = Field(None, max_length=200)
    chess960: bool = False
    moves: list[MoveText] = Field([], max_length=1000)


class Position(BaseModel):
    start: Frame
    history: list[PlayedMove]
    legal: list[LegalMove]
    chess960: bool
    opening: str | None
    ending: Explanation | None


class EngineLine(BaseModel):
    score: str = Field(description="For White: `+1.3` in pawns, or `-M2` for Black's mate in two.")
    chance: float = Field(description="White's winning chance, in percent.")
    words: str
    moves: list[PlayedMove]
