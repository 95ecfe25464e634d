"""The routes for lessons, exercises and the rule book.

Loading a lesson or judging an answer can take a search. So each route does its work in the lessons'
worker pool, where a whole class can queue without occupying the threads that games need.
"""

from fastapi import APIRouter

from kibitz.app.attempts import ExerciseSession
from kibitz.app.services import Services
from kibitz.course.chapters import CourseId
from kibitz.server.course import presenters, schemas
from kibitz.server.dependencies import Player, ServicesDep
from kibitz.server.error_handlers import PROBLEMS

_EXERCISE = "/lessons/{lesson_id}/exercises/{number}"

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/lessons")
async def list_lessons(player: Player, services: ServicesDep) -> schemas.Course:
    """Lists the lessons with the player's progress. Only the owner is told of faulty files."""

    def work() -> schemas.Course:
        is_owner = player == services.players.owner
        return presenters.course(services.learning.overview(player), with_problems=is_owner)

    return await services.workers.lessons.run_for(player, work)


@router.get("/rules")
async def rule_book(player: Player, services: ServicesDep) -> list[schemas.LessonText]:
    """Lists the explanatory pages of the lessons, but for tests and the second course."""

    def work() -> list[schemas.LessonText]:
        return [
            presenters.lesson_text(name, lesson)
            for name, lesson in services.learning.curriculum().lessons.items()
            if not lesson.test and lesson.course != CourseId.SECOND
        ]

    return await services.workers.lessons.run_for(player, work)


@router.get("/lessons/{lesson_id}")
async def get_lesson(lesson_id: str, player: Player, services: ServicesDep) -> schemas.Lesson:
    def work() -> schemas.Lesson:
        return presenters.lesson(services.learning.overview(player), lesson_id)

    return await services.workers.lessons.run_for(player, work)


@router.post("/lessons/{lesson_id}/retake", status_code=204)
async def retake_test(
    lesson_id: str, body: schemas.RetakeRequest, player: Player, services: ServicesDep
) -> None:
    """Starts a test afresh. The earlier marks count until every question is answered again."""

    def work() -> None:
        status = services.learning.overview(player).status(lesson_id)
        services.learning.retake(player, status, body.retake_count)

    await services.workers.lessons.run_for(player, work)


@router.post(_EXERCISE)
async def attempt_exercise(
    lesson_id: str, number: int, body: schemas.Entries, player: Player, services: ServicesDep
) -> schemas.Attempt:
    """Judges and saves entries that continue the stored attempt. Without any, it only shows it."""

    def work() -> schemas.Attempt:
        overview = services.learning.overview(player)
        session = ExerciseSession(services.learning, player, overview.status(lesson_id), number - 1)
        state = session.submit(body.seed, body.entries, body.seconds, body.version)
        return presenters.attempt(overview, session, state)

    return await services.workers.lessons.run_for(player, work)


@router.put(f"{_EXERCISE}/draft", status_code=204)
async def save_draft(
    lesson_id: str, number: int, body: schemas.Draft, player: Player, services: ServicesDep
) -> None:
    """Saves the marked squares and the time spent, unless the stored attempt has moved on."""

    def work() -> None:
        session = _open_exercise(services, player, lesson_id, number)
        session.save_draft(body.seed, body.entries, body.seconds, body.marked, body.version)

    await services.workers.lessons.run_for(player, work)


@router.delete(_EXERCISE, status_code=204)
async def restart_exercise(
    lesson_id: str, number: int, player: Player, services: ServicesDep
) -> None:
    """Discards the stored attempt. A test's question cannot be restarted."""

    def work() -> None:
        _open_exercise(services, player, lesson_id, number).restart()

    await services.workers.lessons.run_for(player, work)


def _open_exercise(services: Services, player: str, lesson_id: str, number: int) -> ExerciseSession:
    status = services.learning.overview(player).status(lesson_id)
    return ExerciseSession(services.learning, player, status, number - 1)
