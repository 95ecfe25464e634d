"""The routes for a player's plan for the day, and for their progress over time."""

from datetime import datetime
from typing import Literal, cast

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kibitz.app.today.items import KIND_NAMES, PuzzlesItem, Step
from kibitz.messages import translate
from kibitz.server import schemas
from kibitz.server.course.presenters import present_card
from kibitz.server.course.schemas import LessonCard
from kibitz.server.dependencies import Player, ServicesDep, TimeZone
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.presenters import side_name

StepKind = Literal["review", "mistakes", "lesson", "puzzles", "game"]

router = APIRouter(prefix="/api", responses=PROBLEMS)


class PlanStep(BaseModel):
    """The fields from `lesson` on say where the step goes on, as its kind needs."""

    kind: StepKind
    title: str
    reason: str
    done: int
    total: int
    extra: bool = Field(description="It was added during the day, and is optional.")
    lesson: LessonCard | None
    theme: str | None
    puzzle_id: str | None
    game_id: str | None
    character: str | None
    fen: str | None
    bottom: schemas.Side


class Today(BaseModel):
    steps: list[PlanStep] | None = Field(description="Null for a newcomer.")


class DatedResult(BaseModel):
    played_at: datetime
    score: float


class ReviewedGame(BaseModel):
    id: str
    played_at: datetime
    blunders: int


class PuzzleRating(BaseModel):
    number: int = Field(description="How many puzzles the player had tried by then.")
    rating: int
    at: datetime | None


class HabitHistory(BaseModel):
    title: str
    counts: list[int] = Field(description="For each of the reviewed games.")
    gone_for: int | None = Field(description="For how many games, if that is too long to be luck.")
    lesson: str
    theme: str | None


class PlayerProgress(BaseModel):
    """Each list over time has the earliest first."""

    results: list[DatedResult]
    reviewed: list[ReviewedGame]
    puzzle_ratings: list[PuzzleRating]
    habits: list[HabitHistory]


@router.get("/today")
def today(player: Player, services: ServicesDep, zone: TimeZone) -> Today:
    """Gives the player's plan, which the first request of their day makes."""
    steps = services.today.plan(player, zone)
    return Today(steps=None if steps is None else [_step(step, player) for step in steps])


@router.get("/progress")
def progress(player: Player, services: ServicesDep) -> PlayerProgress:
    found = services.today.progress(player)
    return PlayerProgress(
        results=[DatedResult(**result._asdict()) for result in found.results],
        reviewed=[
            ReviewedGame(id=game.game_id, played_at=game.played_at, blunders=game.blunders)
            for game in found.reviewed
        ],
        puzzle_ratings=[PuzzleRating(**point._asdict()) for point in found.puzzle_ratings],
        habits=[
            HabitHistory(
                title=translate(habit.title),
                counts=counts,
                gone_for=gone_for,
                lesson=habit.lesson,
                theme=habit.theme,
            )
            for habit, counts, gone_for in found.habits
        ],
    )


def _step(step: Step, player: str) -> PlanStep:
    item, fen, bottom = step.item, None, True
    if step.board:
        fen, bottom = step.board.fen(), step.board.turn
    elif step.game:
        fen, bottom = step.game.fen, step.game.seats_of(player)[0]
    return PlanStep(
        kind=cast(StepKind, KIND_NAMES[type(item)]),
        title=translate(step.title),
        reason=translate(step.reason),
        done=step.done,
        total=step.total,
        extra=item.extra,
        lesson=present_card(step.lesson) if step.lesson else None,
        theme=item.theme if isinstance(item, PuzzlesItem) else None,
        puzzle_id=step.puzzle_id,
        game_id=step.game.id if step.game else None,
        character=step.character.id if step.character else None,
        fen=fen,
        bottom=side_name(bottom),
    )
