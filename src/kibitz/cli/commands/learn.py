"""`kibitz learn`: lists the lessons, starts one in the terminal, or checks a teacher's file."""

import json
import shutil
import sys
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.cli import usage
from kibitz.cli.files import open_services
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, say
from kibitz.messages import Message, message_of, translate
from kibitz.rules.errors import quoted

# Every command imports this module, so what is slow to import waits until it is needed.
if TYPE_CHECKING:
    from kibitz.app.learning import CourseOverview, LessonStatus
    from kibitz.app.services import Services


def learn(
    lesson: Annotated[str | None, typer.Argument(metavar=usage.LESSON, hidden=True)] = None,
    as_list: Annotated[
        bool, typer.Option("--list", help=translate(Message("learn-help-list")))
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help=translate(Message("learn-help-json")))
    ] = False,
    check: Annotated[
        Path | None, typer.Option(metavar=usage.FILE, help=translate(Message("learn-help-check")))
    ] = None,
    retake: Annotated[
        bool, typer.Option("--retake", help=translate(Message("learn-help-retake")))
    ] = False,
) -> None:
    if as_json and not as_list:
        raise CommandError(Message("learn-json-needs-list"))
    if sum([lesson is not None, as_list, check is not None]) > 1:
        raise CommandError(Message("learn-options-conflict"))
    if retake and lesson is None:
        raise CommandError(Message("learn-retake-needs-name"))
    if check is not None:
        _check_file(check)
        return
    with open_services() as services:
        overview = services.learning.overview(services.players.owner)
        for problem in overview.problems:
            complain(Message("learn-left-out", problem=problem))
        if as_json:
            print(json.dumps([_as_json(status) for status in overview.statuses.values()]))
        elif as_list:
            _show_list(overview)
        elif chosen := _choose_lesson(overview, lesson):
            _teach(services, chosen, retake)
        else:
            _show_end_of_course(overview)


def _teach(services: "Services", status: "LessonStatus", retake: bool) -> None:
    from kibitz.cli.dialogues.lesson_session import LessonSession

    if retake and not status.lesson.test:
        raise CommandError(Message("learn-not-a-test", id=status.id))
    LessonSession(services.learning, services.players.owner).run(status, retake)


def _show_end_of_course(overview: "CourseOverview") -> None:
    with_misses = [status for status in overview.statuses.values() if 0 in status.stars]
    for test in with_misses:
        say(Message("learn-see-test", title=test.lesson.title, marks=_progress(test), id=test.id))
    if not with_misses:
        say(Message("learn-all-finished"))


def _choose_lesson(overview: "CourseOverview", name: str | None) -> "LessonStatus | None":
    """Returns the lesson that the user has named, or else the one to continue with."""
    if name is None:
        _offer_placement(overview)
        _offer_practice(overview)
        return overview.next
    lesson_id = "-".join(name.lower().split())
    known_ids = [*overview.statuses, overview.placement.id]
    if lesson_id in known_ids:
        return overview.status(lesson_id)
    if guesses := get_close_matches(lesson_id, known_ids, n=1):
        raise CommandError(Message("learn-did-you-mean", name=quoted(name), id=guesses[0]))
    raise CommandError(Message("learn-see-list", name=quoted(name)))


def _offer_placement(overview: "CourseOverview") -> None:
    if overview.offers_placement:
        say(Message("placement-offer", id=overview.placement.id), "dim")


def _offer_practice(overview: "CourseOverview") -> None:
    if overview.practice:
        say(Message("learn-practice-heading"), "bold")
        for lesson_id, count in overview.practice.items():
            title = overview.status(lesson_id).lesson.title
            line = Message("learn-practice-line", title=title, count=count, id=lesson_id)
            say(f"  {translate(line)}")
        say()


def _show_list(overview: "CourseOverview") -> None:
    _offer_practice(overview)
    statuses = overview.statuses.values()
    titles = {status.id: translate(status.lesson.title) for status in statuses}
    id_width, title_width = max(map(len, titles)), max(map(len, titles.values()))
    columns = shutil.get_terminal_size().columns
    has_room = not sys.stdout.isatty() or columns >= id_width + title_width + 20
    for chapter, members in groupby(statuses, lambda status: translate(status.lesson.chapter)):
        say(chapter, "bold")
        for status in members:
            mark = ">" if status is overview.next else " "
            title = f"{titles[status.id]:{title_width}}  " if has_room else ""
            say(f"{mark} {status.id:{id_width}}  {title}{translate(_progress(status))}")
            if status.to_revisit:
                revisit = Message("learn-list-revisit", ids=tuple(status.to_revisit))
                say(f"    {translate(revisit)}")
    say()
    say(Message("placement-offer", id=overview.placement.id))


def _progress(status: "LessonStatus") -> Message:
    done, correct, total = status.done, status.correct, len(status.stars)
    if status.is_known and not done:
        return Message("placement-list-known")
    if not (status.lesson.test and done):
        return Message("learn-list-done", done=done, total=total)
    if status.is_retaking:
        return Message("learn-list-retaking", correct=correct, total=total)
    if status.is_finished:
        return Message("learn-list-marks", correct=correct, total=total)
    return Message("learn-list-marks-so-far", done=done, total=total, correct=correct)


def _as_json(status: "LessonStatus") -> dict[str, object]:
    title = translate(status.lesson.title)
    return {"id": status.id, "title": title, "exercises": len(status.stars)}


def _check_file(path: Path) -> None:
    from kibitz.app.services import LESSONS_NAME, data_folder
    from kibitz.course.curriculum import add_lesson, id_of, load_curriculum
    from kibitz.course.loader import LessonError, read_text

    if not path.is_file():
        raise CommandError(Message("learn-no-such-file", path=str(path)))
    folder = data_folder() / LESSONS_NAME
    try:
        lesson = add_lesson(load_curriculum(folder, without=id_of(path)).lessons, path)
        read_text(path, lambda found: say(Message("encoding-assumed-for-lesson", encoding=found)))
    except LessonError as error:
        raise CommandError(message_of(error), BROKE_A_RULE) from error
    pages, exercises = len(lesson.pages), len(lesson.exercises)
    say(Message("learn-file-is-sound", title=lesson.title, pages=pages, exercises=exercises))
    say(Message("learn-lessons-folder", path=str(folder)))
