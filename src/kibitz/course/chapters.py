"""The two built-in courses, and the chapters that make up the second."""

from enum import StrEnum, auto

from kibitz.messages import Message


class CourseId(StrEnum):
    FIRST = auto()
    """From the empty board to the first game."""
    SECOND = auto()
    """From the first game to winning games."""
    OWN = auto()
    """The lessons that a teacher has added."""


TITLES = {
    CourseId.FIRST: Message("learn-course-first"),
    CourseId.SECOND: Message("learn-course-second"),
    CourseId.OWN: Message("learn-course-own"),
}
SECOND_COURSE_CHAPTERS = "seeing", "tactics", "mates", "the-opening", "winning", "endings"
