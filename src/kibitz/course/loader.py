"""Reads a lesson from its TOML file. Each error names the file and the field."""

import tomllib
from pathlib import Path

from pydantic import ValidationError

from kibitz.course.faults import explain_invalid, explain_unsolved
from kibitz.course.fields import FieldError
from kibitz.course.lesson import Lesson
from kibitz.course.syntax import explain_syntax
from kibitz.pgn.decoding import decoded
from kibitz.pgn.errors import UnreadableFileError
from kibitz.rules.errors import printable

MAX_BYTES = 500_000


class LessonError(ValueError):
    """A lesson cannot be used."""

    def __init__(self, path: Path, *where_and_why: str) -> None:
        self.fault = ": ".join(where_and_why)
        super().__init__(f"{printable(path.name)}: {self.fault}")


def load_lesson(path: Path) -> Lesson:
    text = _read(path)
    try:
        written = tomllib.loads(text)
    except RecursionError as error:
        raise LessonError(path, "Its brackets are nested too deeply.") from error
    except tomllib.TOMLDecodeError as error:
        raise LessonError(path, *explain_syntax(error, text)) from error
    except ValueError as error:
        raise LessonError(path, "A number in it has far too many digits.") from error
    if not written:
        raise LessonError(path, 'The file is empty. A lesson begins with title = "...".')
    try:
        return Lesson.model_validate(written)
    except ValidationError as error:
        raise LessonError(path, *explain_invalid(error, written)) from error


def prove_lesson(path: Path, lesson: Lesson) -> None:
    """Solves every exercise, which takes longer than loading."""
    for number, exercise in enumerate(lesson.exercises, 1):
        try:
            exercise.prove()
        except FieldError as error:
            field, why = explain_unsolved(error, exercise)
            raise LessonError(path, f"exercise {number}, {field}", why) from error


def _read(path: Path) -> str:
    """Takes what Windows editors save: a byte order mark, UTF-16, a code page, any line ending."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LessonError(path, f"The file cannot be read ({error.strerror}).") from error
    if len(data) > MAX_BYTES:
        raise LessonError(path, f"A lesson may be at most {MAX_BYTES // 1000} KB.")
    try:
        text = "".join(decoded(iter([data]), None))
    except UnreadableFileError as error:
        raise LessonError(path, "This is not a text file. Save it as plain text.") from error
    # Pasting from a web page brings no-break spaces, which TOML refuses and nobody can see.
    text = text.replace("\xa0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")
