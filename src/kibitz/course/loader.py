"""Reads a lesson from its TOML file. Each error names the file, the place and the cause."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kibitz.course.field_errors import Place, explain_invalid, explain_unsolvable, item_place
from kibitz.course.fields import FieldError
from kibitz.course.lesson import Lesson
from kibitz.course.syntax_errors import explain_syntax
from kibitz.messages import Message, MessageError
from kibitz.messages.os_errors import os_cause
from kibitz.pgn.decoding import EncodingListener, TextDecoder
from kibitz.pgn.errors import UnreadableFileError
from kibitz.rules.errors import printable

MAX_BYTES = 500_000


class LessonError(MessageError, ValueError):
    """A lesson's file cannot be used."""

    def __init__(self, path: Path, cause: Message, place: Place = ()) -> None:
        file = printable(path.name)
        if place:
            super().__init__(Message("lesson-file-error-at", file=file, place=place, cause=cause))
        else:
            super().__init__(Message("lesson-file-error", file=file, cause=cause))


def read_fields(path: Path) -> dict[str, Any]:
    """Returns a file's TOML, which is not yet known to be a lesson."""
    text = read_text(path)
    try:
        fields = tomllib.loads(text)
    except RecursionError as error:
        raise LessonError(path, Message("lesson-file-nested-too-deeply")) from error
    except tomllib.TOMLDecodeError as error:
        line, cause = explain_syntax(error, text)
        raise LessonError(path, cause, (Message("lesson-file-place-line", line=line),)) from error
    except ValueError as error:
        raise LessonError(path, Message("lesson-file-huge-number")) from error
    if not fields:
        raise LessonError(path, Message("lesson-file-empty"))
    return fields


def validate_lesson(path: Path, fields: dict[str, Any]) -> Lesson:
    try:
        return Lesson.model_validate(fields)
    except ValidationError as error:
        place, cause = explain_invalid(error, fields)
        raise LessonError(path, cause, place) from error


def prove_lesson(path: Path, lesson: Lesson) -> None:
    """Raises LessonError unless every exercise can be solved. This takes longer than loading."""
    for index, exercise in enumerate(lesson.exercises):
        try:
            exercise.prove()
        except FieldError as error:
            field, cause = explain_unsolvable(error, exercise)
            raise LessonError(path, cause, (item_place("exercise", index), field)) from error


def read_text(path: Path, on_older_encoding: EncodingListener | None = None) -> str:
    """Takes what Windows editors save: a byte order mark, UTF-16, a code page, any line ending."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = Message("lesson-file-unreadable", cause=os_cause(error))
        raise LessonError(path, cause) from error
    if len(data) > MAX_BYTES:
        raise LessonError(path, Message("lesson-file-too-large", kilobytes=MAX_BYTES // 1000))
    decoder = TextDecoder(None, on_older_encoding)
    try:
        text = "".join(decoder.decode(iter([data])))
    except UnreadableFileError as error:
        raise LessonError(path, Message("lesson-file-not-text")) from error
    if decoder.has_replaced:
        raise LessonError(path, Message("file-undecodable", encoding=str(decoder.encoding)))
    # Pasting from a web page brings no-break spaces, which TOML refuses and nobody can see.
    text = text.replace("\xa0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")
