"""Reads from the marks of the placement test which chapters a player knows.

The test is a built-in lesson that stands outside the order of the courses. Passing a chapter's
questions earns no stars in its lessons: they are only left out when the next lesson is chosen.
"""

from collections.abc import Sequence

from kibitz.course.lesson import Lesson

PLACEMENT_ID = "placement"
_MISSES_THAT_END_IT = 3
_FIRST_COURSE = {
    "board-and-pieces": ("knight",),
    "moves": ("knight", "pawn"),
    "check": ("out-of-check", "mate"),
    "special-moves": ("castle", "en-passant"),
    "draws": ("stalemate", "repetition"),
    "first-game": ("notation", "rook-mate"),
}
# The questions that must all be right for a chapter to be known, by the ids of both.
QUESTIONS = _FIRST_COURSE | {
    "test": tuple(name for names in _FIRST_COURSE.values() for name in names),
    "seeing": ("threat", "exchange"),
    "tactics": ("fork", "discovered-attack"),
    "mates": ("mate", "smothered-mate"),
    "the-opening": ("castle", "early-queen"),
    "winning": ("exchange", "no-stalemate"),
    "endings": ("opposition", "square"),
}


def known_chapters(test: Lesson, marks: Sequence[int | None]) -> set[str]:
    """Returns the chapters' ids. A mark is 0 for a miss, and None for no answer."""
    right = {exercise.id for exercise, mark in zip(test.exercises, marks, strict=True) if mark}
    return {chapter for chapter, questions in QUESTIONS.items() if right.issuperset(questions)}


def has_ended(marks: Sequence[int | None]) -> bool:
    """The questions get harder, so whoever keeps missing is spared the rest."""
    return None not in marks or marks.count(0) >= _MISSES_THAT_END_IT
