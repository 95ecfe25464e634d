"""The routes for the course."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import APIRouter, Depends

from kibitz.app.attempts import ExerciseSession
from kibitz.app.wire import Json
from kibitz.server.context import Player, TheHome
from kibitz.server.course import present, schemas
from kibitz.server.problems import PROBLEMS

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
def list_lessons(player: Player, home: TheHome) -> Json:
    """The course, with the asker's progress. Only the owner is told of faulty lesson files."""
    overview = home.learning.overview(player)
    problems = overview.problems if player == home.players.owner else []
    return present.course(overview) | {"problems": problems}


@router.get("/rules", response_model=list[schemas.Teaching])
def rule_book(home: TheHome) -> list[Json]:
    """What every lesson teaches, without its exercises."""
    lessons = home.learning.catalog().lessons
    return [present.teaching(name, lesson) for name, lesson in lessons.items() if not lesson.test]


@router.get("/lessons/{lesson_id}", response_model=schemas.Lesson)
def get_lesson(lesson_id: str, player: Player, home: TheHome) -> Json:
    overview = home.learning.overview(player)
    return present.lesson(overview, overview.standing(lesson_id))


@router.post("/lessons/{lesson_id}/retake", status_code=204)
def retake_test(lesson_id: str, body: schemas.Retake, player: Player, home: TheHome) -> None:
    """The earlier marks count until every question has been answered again."""
    home.learning.retake(player, home.learning.overview(player).standing(lesson_id), body.sitting)


@router.post(_EXERCISE, response_model=schemas.Attempt)
def attempt_exercise(
    lesson_id: str, number: int, body: schemas.Entries, player: Player, home: TheHome
) -> Json:
    """Judges and saves entries that continue the stored attempt. Without any, it only shows it."""
    overview = home.learning.overview(player)
    session = ExerciseSession(home.learning, player, overview.standing(lesson_id), number - 1)
    state = session.submit(body.seed, body.entries, body.seconds, body.version)
    return present.attempt(overview, session, state)


@router.put(f"{_EXERCISE}/draft", status_code=204)
def save_draft(
    lesson_id: str, number: int, body: schemas.Draft, player: Player, home: TheHome
) -> None:
    """Saves the marked squares and the time spent, unless the stored attempt has moved on."""
    standing = home.learning.overview(player).standing(lesson_id)
    session = ExerciseSession(home.learning, player, standing, number - 1)
    session.save_draft(body.seed, body.entries, body.seconds, body.marked, body.version)


@router.delete(_EXERCISE, status_code=204)
def restart_exercise(lesson_id: str, number: int, player: Player, home: TheHome) -> None:
    standing = home.learning.overview(player).standing(lesson_id)
    ExerciseSession(home.learning, player, standing, number - 1).restart()
