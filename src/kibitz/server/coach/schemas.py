"""The requests and responses of the routes for reviews, puzzles and the free analysis board."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from kibitz.server.schemas import Body, Explanation, Frame, Hints, LegalMove, PlayedMove, Side

MoveText = Annotated[str, Field(max_length=40)]
Judgment = Literal["inaccuracy", "mistake", "blunder"]


class BetterMove(BaseModel):
    """What to play in place of a mistake."""

    line: list[PlayedMove]
    legal: list[LegalMove] = Field(description="The moves to choose from when trying again.")
    hints: Hints


class MoveComment(Explanation):
    """What the review says about a move: praise, unless the move has a judgment."""

    line: list[PlayedMove] = Field(description="The proof, from the position before the move.")
    instead: bool = Field(description="Whether the line begins with another move than was played.")
    lesson: str | None = Field(description="The id of the lesson that teaches the cause.")


@dataclass(slots=True)
class ReviewedMove(PlayedMove):
    white_chance: Annotated[float, Field(description="White's chance after the move, in percent.")]
    judgment: Judgment | None
    repeats: Annotated[int | None, Field(description="The ply of a mistake that this repeats.")]
    explanation: MoveComment | None
    better: BetterMove | None


class SideSummary(BaseModel):
    name: str
    has_name: bool = Field(description="False if `name` is only the side's colour.")
    accuracy: float | None
    inaccuracy: int
    mistake: int
    blunder: int


class Focus(BaseModel):
    """The one thing to work on after a game."""

    text: str
    lesson: str | None
    theme: str | None = Field(description="The theme of the puzzles that work against it.")
    plies: list[int] = Field(description="The moves that show it.")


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
    focus: Focus | None
    imported: bool
    seats: list[Side]
    sides: list[Side] = Field(description="The sides whose mistakes become puzzles.")
    puzzles: int = Field(description="How many puzzles the player has from this game.")


class ReviewStatus(BaseModel):
    """Every field is null for a review that was never started, or was cancelled."""

    progress: float | None = Field(description="From 0 to 1, while the work is under way.")
    problem: str | None = Field(description="Beside a review, why that was not done again.")
    review: Review | None


class OwnSides(Body):
    sides: list[Side] = Field(max_length=2)


class Retry(Body):
    ply: int = Field(description="The mistake's ply: 1 is the game's first move.")
    move: MoveText


class MoveFeedback(Explanation):
    good: bool
    move: PlayedMove


class Answers(Body):
    moves: list[MoveText] = Field(max_length=50, description="All of the solver's moves so far.")


class PuzzleOrigin(BaseModel):
    game_id: str
    ply: int


class Puzzle(BaseModel):
    """A puzzle as far as the right answers have led. It never holds the solution."""

    id: str
    task: str
    side: Side
    origin: PuzzleOrigin | None = Field(description="The player's mistake that it is from.")
    goal: Literal["best", "safe", "punish"]
    rating: int | None
    chess960: bool
    start: Frame
    history: list[PlayedMove] = Field(description="It begins with the move that sets the task.")
    legal: list[LegalMove]
    answers: list[str] = Field(description="The solver's correct moves so far.")
    solved: bool
    themes: list[str] = Field(description="The themes' titles, once it is solved.")
    verdict: MoveFeedback | None = Field(description="The feedback on the last answer.")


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
    own: int = Field(description="How many puzzles were made from the player's mistakes.")
    due: int = Field(description="How many of those are to be practised now.")
    next_due: datetime | None
    themes: dict[str, str] = Field(description="The title of each theme.")
    habits: list[Habit]
    games: int = Field(description="How many reviewed games the habits are drawn from.")


class PositionRequest(Body):
    """A position, as the moves that lead to it from `fen` or from the usual start."""

    fen: str | None = Field(None, max_length=1000)
    chess960: bool = False
    moves: list[MoveText] = Field([], max_length=1000)


class Question(PositionRequest):
    reader: Side | None = Field(None, description='The side that is addressed as "you".')


class MoveAnswer(MoveComment):
    """What is good or wrong with the last move of a position."""

    judgment: Judgment | None
    best: PlayedMove


class ThreatAnswer(Explanation):
    line: list[PlayedMove] = Field(
        description="What the side that has just moved would play next. Empty if it has no threat."
    )


class Position(BaseModel):
    start: Frame
    history: list[PlayedMove]
    legal: list[LegalMove]
    chess960: bool
    opening: str | None
    ending: Explanation | None
    has_kings: bool = Field(description="Without both, it is no game, and no engine takes it.")


class EndingReason(Explanation):
    lesson: str | None


class EngineLine(BaseModel):
    pawns: float | None = Field(
        description="White's lead, to one decimal. Null if there is a mate."
    )
    mate: int | None = Field(description="The moves to mate, which are negative if Black gives it.")
    chance: float = Field(description="White's winning chance, in percent.")
    words: str = Field(description="A sentence that says who stands better.")
    moves: list[PlayedMove]
    outcome: Literal["win", "draw", "loss"] | None = Field(
        default=None,
        description="For the side to move, where it is known exactly. There is then no score.",
    )
    reason: EndingReason | None = Field(default=None, description="Why it ends so.")
