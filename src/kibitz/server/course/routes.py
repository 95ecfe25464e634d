"""The routes for the course."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import APIRouter, Depends

from kibitz.app.attempts import ExerciseSession
from kibitz.app.explanation_json import Json
from kibitz.server.course import presenters, schemas
from kibitz.server.dependencies import Player, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

_EXERCISE = "/lessons/{lesson_id}/exercises/{number}"
_threads = asyncio.Semaphore(4)


async def _limit_threads() -> AsyncIterator[None]:
    """A class that waits for one slow search queues here, leaving worker threads for games."""
    async with _threads:
        yield


router = APIRouter(
    prefix="/api", responses=PROBLEMS, dependencies=[Depends(_limit_threads, scope="function")]
)


@router.get("/lessons", response_model=schemas.Course)
def list_lessons(player: Player, services: ServicesDep) -> Json:
    """The course, with the asker's progress. Only the owner is told of faulty lesson files."""
    overview = services.learning.overview(player)
    problems = overview.problems if player == services.players.owner else []
    return presenters.course(overview) | {"problems": problems}


@router.get("/rules", response_model=list[schemas.Teaching])
def rule_book(services: ServicesDep) -> list[Json]:
    """What every lesson teaches, without its exercises."""
    lessons = services.learning.catalog().lessons
    return [
        presenters.teaching(name, lesson) for name, lesson in lessons.items() if not lesson.test
    ]


@router.get("/lessons/{lesson_id}", response_model=schemas.Lesson)
def get_lesson(lesson_id: str, player: Player, services: ServicesDep) -> Json:
    overview = services.learning.overview(player)
    return presenters.lesson(overview, overview.standing(lesson_id))


@router.post("/lessons/{lesson_id}/retake", status_code=204)
def retake_test(
    lesson_id: str, body: schemas.Retake, player: Player, services: ServicesDep
) -> None:
    """The earlier marks count until every question has been answered again."""
    services.learning.retake(
        player, services.learning.overview(player).standing(lesson_id), body.sitting
    )


@router.post(_EXERCISE, response_model=schemas.Attempt)
def attempt_exercise(
    lesson_id: str, number: int, body: schemas.Entries, player: Player, services: ServicesDep
) -> Json:
    """Judges and saves entries that continue the stored attempt. Without any, it only shows it."""
    overview = services.learning.overview(player)
    session = ExerciseSession(services.learning, player, overview.standing(lesson_id), number - 1)
    state = session.submit(body.seed, body.entries, body.seconds, body.version)
    return presenters.attempt(overview, session, state)


@router.put(f"{_EXERCISE}/draft", status_code=204)
def save_draft(
    lesson_id: str, number: int, body: schemas.Draft, player: Player, services: ServicesDep
) -> None:
    """Saves the marked squares and the time spent, unless the stored attempt has moved on."""
    standing = services.learning.overview(player).standing(lesson_id)
    session = ExerciseSession(services.learning, player, standing, number - 1)
    session.save_draft(body.seed, body.entries, body.seconds, body.marked, body.version)


@router.delete(_EXERCISE, status_code=204)
def restart_exercise(lesson_id: str, number: int, player: Player, services: ServicesDep) -> None:
    standing = services.learning.overview(player).standing(lesson_id)
    ExerciseSession(services.learning, player, standing, number - 1).restart()
