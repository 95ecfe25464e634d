"""Lists the lessons in their order: the built-in ones, then those in a teacher's folder."""

import re
from copy import copy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Condition

from cachetools import LRUCache, cached

from kibitz.course.field_errors import item_place
from kibitz.course.fields import did_you_mean
from kibitz.course.lesson import Lesson
from kibitz.course.loader import LessonError, prove_lesson, read_fields, validate_lesson
from kibitz.course.released_keys import RELEASED_KEYS
from kibitz.course.texts import with_texts
from kibitz.messages import Message, paragraph
from kibitz.messages.os_errors import os_cause
from kibitz.rules.errors import quoted

BUILTIN_FOLDER = Path(__file__).parent / "lessons"
_NUMBERED = re.compile(r"(\d+)[-_ .]+(.+)")


@dataclass(frozen=True)
class Curriculum:
    lessons: dict[str, Lesson]
    """The lessons by id, in order."""
    problems: list[Message]
    """The reason for each of the teacher's files that was left out."""


def load_curriculum(folder: Path, without: str | None = None) -> Curriculum:
    """Reads a file again only once it has changed, so this may be called for every request.

    `without` is the id of a teacher's lesson to skip.
    """
    lessons, problems = dict(builtin_lessons()), []
    try:
        paths = _lesson_files(folder) if folder.is_dir() else []
    except OSError as error:
        problem = Message("lesson-file-folder-unreadable", cause=os_cause(error))
        return Curriculum(lessons, [problem])
    for path in (path for path in paths if id_of(path) != without):
        try:
            add_lesson(lessons, path)
        except LessonError as error:
            problems.append(error.message)
    return Curriculum(lessons, problems)


def add_lesson(lessons: dict[str, Lesson], path: Path) -> Lesson:
    """Reads and proves a teacher's lesson, and puts it after the others."""
    lesson_id = id_of(path)
    if path.suffix.lower() == ".txt":
        raise LessonError(path, Message("lesson-file-ends-in-txt"))
    if not lesson_id:
        raise LessonError(path, Message("lesson-file-needs-name"))
    if lesson_id in lessons and not lessons[lesson_id].yields_its_id:
        raise LessonError(path, Message("lesson-file-name-taken", lesson=quoted(lesson_id)))
    lesson = _load_and_prove(path, _file_version(path))
    if isinstance(lesson, LessonError):
        raise copy(lesson)
    for index, exercise in enumerate(lesson.exercises):
        if exercise.lesson is not None and exercise.lesson not in lessons:
            unknown = Message("lesson-file-unknown-lesson", lesson=quoted(exercise.lesson))
            advice = did_you_mean(exercise.lesson, lessons, Message("lesson-file-see-lesson-ids"))
            place = item_place("exercise", index), "lesson"
            raise LessonError(path, paragraph(unknown, advice), place)
    if lesson_id in lessons:
        _rename_builtin(lessons, lesson_id)
    lessons[lesson_id] = lesson
    return lesson


def _rename_builtin(lessons: dict[str, Lesson], taken: str) -> None:
    """Gives a built-in lesson another id in the same place, so that a teacher's keeps its own."""
    free = taken
    while free in lessons:
        free = f"kibitz-{free}"
    renamed = {free if name == taken else name: lesson for name, lesson in lessons.items()}
    lessons.clear()
    lessons.update(renamed)


@cached({}, condition=Condition())
def builtin_lessons() -> dict[str, Lesson]:
    """Returns the built-in lessons by id. The tests prove them, so loading does not."""
    return {id_of(path): load_builtin(path) for path in _lesson_files(BUILTIN_FOLDER)}


def existing_lesson(lesson_id: str | None) -> str | None:
    """Returns the id if a built-in lesson has it. It reads no lesson, and so is quick."""
    return lesson_id if lesson_id in _builtin_ids() else None


@cache
def _builtin_ids() -> frozenset[str]:
    return frozenset(map(id_of, _lesson_files(BUILTIN_FOLDER)))


def load_builtin(path: Path) -> Lesson:
    """Reads a file of the built-in folder, where a teacher may have put a version of their own.

    Such a version has its text inline. Its unchanged exercises get the ids of the built-in ones,
    under which their stars are stored.
    """
    fields = read_fields(path)
    if "title" not in fields:
        return validate_lesson(path, with_texts(id_of(path), fields))
    lesson, ids = validate_lesson(path, fields), RELEASED_KEYS.get(id_of(path), {})
    exercises = (
        exercise.model_copy(update={"id": exercise.id or ids.get(exercise.content_key)})
        for exercise in lesson.exercises
    )
    return lesson.model_copy(update={"exercises": tuple(exercises)})


def id_of(path: Path) -> str:
    """Returns `knight-forks` for `07-Knight forks.toml`. The number only sets the order."""
    return "-".join(re.findall(r"[^\W_]+", _number_and_name(path)[1].lower()))


def _number_and_name(path: Path) -> tuple[float, str]:
    numbered = _NUMBERED.fullmatch(path.stem)
    return (int(numbered[1]), numbered[2]) if numbered else (float("inf"), path.stem)


def _lesson_files(folder: Path) -> list[Path]:
    # Notepad adds .txt unseen. Editors and macOS leave hidden copies.
    names = re.compile(r"[^.~].*\.toml(\.txt)?", re.IGNORECASE)
    found = [path for path in folder.iterdir() if names.fullmatch(path.name) and path.is_file()]
    return sorted(found, key=_number_and_name)


def _file_version(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size


@cached(LRUCache(1024), condition=Condition())
def _load_and_prove(path: Path, _version: object) -> Lesson | LessonError:
    """Returns an error too, so that it is cached: either result may have taken a search.

    A thread that asks while the lesson is being proved waits for that result.
    """
    try:
        fields = read_fields(path)
        if _is_builtin_format(fields):
            raise LessonError(path, Message("lesson-file-builtin-format"))
        lesson = validate_lesson(path, fields)
        prove_lesson(path, lesson)
    except LessonError as error:
        # The copy has no traceback, which would keep a whole search in memory.
        return copy(error)
    return lesson


def _is_builtin_format(fields: dict[str, object]) -> bool:
    """Recognises a copy of a built-in lesson's file, whose pages have ids in place of text."""
    match fields:
        case {"page": [dict(page), *_]}:
            return "title" not in fields and "id" in page and "text" not in page
    return False
