"""`kibitz learn`: the course in the terminal."""

import json
import shutil
import sys
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.cli.files import open_services
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, counted, say
from kibitz.rules.errors import quoted

if TYPE_CHECKING:
    from kibitz.app.learning import Overview, Standing
    from kibitz.app.services import Services


def learn(
    lesson: Annotated[
        str | None,
        typer.Argument(metavar="LESSON", hidden=True),
    ] = None,
    as_list: Annotated[bool, typer.Option("--list", help="List the lessons.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="With --list: answer in JSON.")] = False,
    check: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check a lesson that you have written.")
    ] = None,
    retake: Annotated[bool, typer.Option("--retake", help="With a test: take it again.")] = False,
) -> None:
    """Learn chess from the very start.

    Without a LESSON from --list, go on where you left off, here or in the browser. Answers can be
    piped in.
    """
    if as_json and not as_list:
        raise CommandError("--json goes with --list.")
    if sum([lesson is not None, as_list, check is not None]) > 1:
        raise CommandError("Give only one of a lesson, --list and --check.")
    if retake and lesson is None:
        raise CommandError("--retake goes with a test, as in kibitz learn final-test --retake.")
    if check is not None:
        _check(check)
        return
    with open_services() as services:
        overview = services.learning.overview(services.players.owner)
        for problem in overview.problems:
            complain(f"A lesson was left out. {problem}")
        if as_json:
            print(json.dumps([_as_json(standing) for standing in overview.standings.values()]))
        elif as_list:
            _list(overview)
        elif chosen := _chosen(overview, lesson):
            _teach(services, chosen, retake)
        else:
            _show_end_of_course(overview)


def _teach(services: "Services", standing: "Standing", retake: bool) -> None:
    from kibitz.cli.dialogues.lesson_session import LessonSession

    if retake and not standing.lesson.test:
        raise CommandError(f"{standing.id} is not a test. To repeat it, leave out --retake.")
    LessonSession(services.learning, services.players.owner).teach(standing, retake)


def _show_end_of_course(overview: "Overview") -> None:
    missed = [standing for standing in overview.standings.values() if 0 in standing.stars]
    for test in missed:
        say(f"{test.lesson.title}: {_progress(test)}. See kibitz learn {test.id}.")
    if not missed:
        say("You have finished the course. To repeat a lesson, see kibitz learn --list.")


def _chosen(overview: "Overview", lesson_id: str | None) -> "Standing | None":
    if lesson_id is None:
        _offer_practice(overview)
        return overview.next
    wanted = "-".join(lesson_id.lower().split())
    if wanted in overview.standings:
        return overview.standing(wanted)
    guesses = get_close_matches(wanted, overview.standings, n=1)
    remedy = f"Did you mean {guesses[0]}?" if guesses else "See kibitz learn --list."
    raise CommandError(f"There is no lesson {quoted(lesson_id)}. {remedy}")


def _offer_practice(overview: "Overview") -> None:
    if overview.practice:
        say("Rules that you have tripped over in your games:", "bold")
        for lesson_id, times in overview.practice.items():
            title = overview.standing(lesson_id).lesson.title
            say(f"  {title}, {counted(times, 'time')}: kibitz learn {lesson_id}")
        say()


def _list(overview: "Overview") -> None:
    _offer_practice(overview)
    standings = overview.standings.values()
    ids, titles = max(len(it.id) for it in standings), max(len(it.lesson.title) for it in standings)
    has_room = not sys.stdout.isatty() or shutil.get_terminal_size().columns >= ids + titles + 20
    for chapter, members in groupby(standings, lambda standing: standing.lesson.chapter):
        say(chapter, "bold")
        for standing in members:
            mark = ">" if standing is overview.next else " "
            title = f"{standing.lesson.title:{titles}}  " if has_room else ""
            say(f"{mark} {standing.id:{ids}}  {title}{_progress(standing)}")
            if standing.to_revisit:
                say(f"    Worth another look: {', '.join(standing.to_revisit)}")


def _progress(standing: "Standing") -> str:
    total = len(standing.stars)
    if not (standing.lesson.test and standing.done):
        return f"{standing.done} of {total} done"
    if standing.is_retaking:
        return f"{standing.right} of {total} right, retake under way"
    if standing.is_finished:
        return f"{standing.right} of {total} right"
    return f"{standing.done} of {total} done, {standing.right} right"


def _as_json(standing: "Standing") -> dict[str, object]:
    return {"id": standing.id, "title": standing.lesson.title, "exercises": len(standing.stars)}


def _check(path: Path) -> None:
    from kibitz.app.services import LESSONS_NAME, data_folder
    from kibitz.course.catalog import add_lesson, id_of, load_catalog
    from kibitz.course.loader import LessonError

    if not path.is_file():
        raise CommandError(f"There is no file {path}. Check its name.")
    folder = data_folder() / LESSONS_NAME
    try:
        lesson = add_lesson(load_catalog(folder, without=id_of(path)).lessons, path)
    except LessonError as error:
        raise CommandError(str(error), BROKE_A_RULE) from error
    pages = counted(len(lesson.pages), "page")
    exercises = counted(len(lesson.exercises), "exercise")
    say(f"{lesson.title}: {pages} and {exercises}, each of which can be solved.")
    say(f"Kibitz offers the lessons that are in {folder}")
