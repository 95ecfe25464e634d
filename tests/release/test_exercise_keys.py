"""Stars are stored under an exercise's key, so a key that has been released must stay."""

from pathlib import Path

from kibitz.course.catalog import shipped_lessons


def test_every_released_exercise_keeps_its_key():
    lines = Path(__file__).with_name("exercise_keys.txt").read_text(encoding="utf-8").splitlines()
    released = {(lesson, key) for lesson, *keys in map(str.split, lines) for key in keys}
    present = {(name, it.key) for name, at in shipped_lessons().items() for it in at.exercises}
    assert len(released) > 200
    assert released - present == set()
