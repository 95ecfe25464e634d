"""The lessons in their order: Kibitz's own, then those in a teacher's folder."""

import re
from dataclasses import dataclass
from pathlib import Path
from threading import Condition

from cachetools import LRUCache, cached

from kibitz.course.fields import did_you_mean
from kibitz.course.lesson import Lesson
from kibitz.course.loader import LessonError, load_lesson, prove_lesson
from kibitz.rules.errors import quoted

SHIPPED = Path(__file__).parent / "lessons"
_NUMBERED = re.compile(r"(\d+)[-_ .]+(.+)")


@dataclass(frozen=True)
class Catalog:
    lessons: dict[str, Lesson]
    """By id."""
    problems: list[str]
    """Why each of the teacher's files that is left out was left out."""


def load_catalog(folder: Path, without: str | None = None) -> Catalog:
    """A file is read again only once it has changed, so this may be called for every request.

    `without` is the id of a teacher's lesson to pass over.
    """
    lessons, problems = dict(shipped_lessons()), []
    try:
        paths = _files(folder) if folder.is_dir() else []
    except OSError as error:
        return Catalog(lessons, [f"The lessons folder cannot be read ({error.strerror})."])
    for path in (path for path in paths if id_of(path) != without):
        try:
            add_lesson(lessons, path)
        except LessonError as error:
            problems.append(str(error))
    return Catalog(lessons, problems)


def add_lesson(lessons: dict[str, Lesson], path: Path) -> Lesson:
    """Reads and proves a teacher's lesson, and puts it after the others."""
    lesson_id = id_of(path)
    if path.suffix.lower() == ".txt":
        raise LessonError(path, "Rename the file so that it ends in .toml, without .txt.")
    if not lesson_id:
        raise LessonError(path, "The file's name needs a letter or a digit.")
    if lesson_id in lessons:
        raise LessonError(path, f"There already is a lesson {quoted(lesson_id)}. Rename the file.")
    lesson = _proved(path, _stamp(path))
    if isinstance(lesson, str):
        raise LessonError(path, lesson)
    for number, exercise in enumerate(lesson.exercises, 1):
        if exercise.lesson is not None and exercise.lesson not in lessons:
            remedy = did_you_mean(
                exercise.lesson, lessons, "`kibitz learn --list` shows their ids."
            )
            why = f"No lesson {quoted(exercise.lesson)} comes before this one. {remedy}"
            raise LessonError(path, f"exercise {number}, lesson", why)
    lessons[lesson_id] = lesson
    return lesson


@cached({}, condition=Condition())
def shipped_lessons() -> dict[str, Lesson]:
    """The tests prove these, so loading need not."""
    return {id_of(path): load_lesson(path) for path in _files(SHIPPED)}


def id_of(path: Path) -> str:
    """`07-Knight forks.toml` is the lesson `knight-forks`. The number only sets the order."""
    return "-".join(re.findall(r"[^\W_]+", _number_and_name(path)[1].lower()))


def _number_and_name(path: Path) -> tuple[float, str]:
    numbered = _NUMBERED.fullmatch(path.stem)
    return (int(numbered[1]), numbered[2]) if numbered else (float("inf"), path.stem)


def _files(folder: Path) -> list[Path]:
    # Notepad adds .txt unseen. Editors and macOS leave hidden copies.
    names = re.compile(r"[^.~].*\.toml(\.txt)?", re.IGNORECASE)
    found = [path for path in folder.iterdir() if names.fullmatch(path.name) and path.is_file()]
    return sorted(found, key=_number_and_name)


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size


@cached(LRUCache(1024), condition=Condition())
def _proved(path: Path, _stamp: object) -> Lesson | str:
    """The lesson or its fault, since either may have taken a search to find.

    Whoever asks while it is being proved waits for that result.
    """
    try:
        lesson = load_lesson(path)
        prove_lesson(path, lesson)
    except LessonError as error:
        return error.fault
    return lesson
