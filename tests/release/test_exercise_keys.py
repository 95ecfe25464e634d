"""Stars are stored under an exercise's key, so no upgrade may lose track of one.

exercise_keys.txt has the keys of release 0.1.0, and exercise_ids.txt the ids that replaced them.
"""

import re
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sa

from kibitz.app.attempts import ExerciseSession
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.course.curriculum import add_lesson, builtin_lessons, load_builtin
from kibitz.course.feedback import FeedbackKind
from kibitz.course.released_keys import RELEASED_KEYS
from kibitz.store import migrations
from tests.course.samples import install

HERE = Path(__file__).parent
TEACHERS_LESSON = (HERE / "lesson.toml").read_text(encoding="utf-8")
TEACHERS_KEYS = re.findall(r"^# key (\w+)$", TEACHERS_LESSON, re.MULTILINE)
THEN = datetime(2026, 1, 1)


def listed_in(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return {lesson: words for lesson, *words in map(str.split, lines)}


OLD_KEYS = listed_in("exercise_keys.txt")


@pytest.fixture
def write_old(tmp_path, database):
    """Returns a function that writes Ann's rows into a database of an earlier revision."""

    def write(revision, **rows_by_table):
        url = sa.make_url(database or f"sqlite:///{tmp_path / DATABASE_NAME}")
        url = url.set(drivername="postgresql+psycopg") if database else url
        with closing(sa.create_engine(url, poolclass=sa.NullPool).connect()) as connection:
            migrations.upgrade(connection, revision)
            tables = sa.MetaData()
            tables.reflect(connection)
            connection.execute(tables.tables["players"].insert(), {"id": "ann", "created_at": THEN})
            for name, rows in rows_by_table.items():
                owned = [row | {"player_id": "ann", "at": THEN} for row in rows]
                connection.execute(tables.tables[name].insert(), owned)
            connection.commit()

    return write


def stars_by_key(status):
    return {it.key: stars for it, stars in zip(status.lesson.exercises, status.stars, strict=True)}


def test_every_id_is_pinned_and_stays():
    """Add a new exercise's id to the file. Removing or changing one there loses its stars."""
    present = {name: {it.id for it in at.exercises} for name, at in builtin_lessons().items()}
    assert present == {name: set(ids) for name, ids in listed_in("exercise_ids.txt").items()}


def test_every_released_key_has_an_id():
    assert {lesson: list(ids) for lesson, ids in RELEASED_KEYS.items()} == OLD_KEYS
    assert len({(name, it) for name, ids in RELEASED_KEYS.items() for it in ids.values()}) == 258


def test_every_star_of_the_first_release_is_kept(write_old, tmp_path, database):
    install(tmp_path, TEACHERS_LESSON, "mine.toml")
    rows = [
        {"lesson": lesson, "exercise": key, "stars": 1 + index % 3}
        for lesson, keys in (OLD_KEYS | {"mine": TEACHERS_KEYS}).items()
        for index, key in enumerate(keys)
    ]
    write_old("0001", progress=rows)
    with Services(tmp_path, database=database) as services:
        overview = services.learning.overview("ann")
    for row in rows:
        key = RELEASED_KEYS.get(row["lesson"], {}).get(row["exercise"], row["exercise"])
        assert stars_by_key(overview.status(row["lesson"]))[key] == row["stars"]


def test_attempts_and_a_retake_go_on_after_the_upgrade(write_old, tmp_path, database):
    install(tmp_path, TEACHERS_LESSON, "mine.toml")
    quiz, legal, test = "008eeb92fbc3bbbe", "c50027ccc254ddf6", OLD_KEYS["final-test"]
    # The lesson, the exercise's number, key and digest, and the entries before and after.
    cases = [
        ("promotion", 5, quiz, "e279bbaa125d6bbb", ["It may stay a pawn"], ["may-stay-a-pawn"]),
        ("rook", 5, legal, "a12eb155a3910a85", ["hint", "not legal"], ["hint", "illegal"]),
        ("mine", 5, legal, "a12eb155a3910a85", ["Not legal"], ["illegal"]),
        ("mine", 8, quiz, "e279bbaa125d6bbb", ["It may stay a pawn"], ["It may stay a pawn"]),
    ]
    fresh = {"seed": 0, "marked": [], "seconds": 0}
    attempts = [
        fresh | {"lesson": lesson, "exercise": key, "digest": digest, "entries": entries}
        for lesson, _, key, digest, entries, _ in cases
    ]
    retake = {"lesson": "final-test", "number": 1, "earlier": {test[0]: 3, test[1]: 0}}
    write_old("0004", attempts=attempts, retakes=[retake])
    with Services(tmp_path, database=database) as services:
        overview = services.learning.overview("ann")
        for lesson, number, *_, entries in cases:
            session = ExerciseSession(services.learning, "ann", overview.status(lesson), number - 1)
            state = session.resume(seed=1)
            assert (state.saved.entries, state.feedback.kind) == (entries, FeedbackKind.MISSED)
    assert overview.status("final-test").stars[:3] == [3, 0, None]


def test_a_teachers_exercise_of_each_kind_keeps_its_key(tmp_path):
    lesson = add_lesson({}, install(tmp_path, TEACHERS_LESSON))
    assert [exercise.key for exercise in lesson.exercises] == TEACHERS_KEYS
    assert len({exercise.kind for exercise in lesson.exercises}) == 14


def test_a_file_that_replaces_a_builtin_lesson_gets_the_ids_of_its_unchanged_exercises(tmp_path):
    lesson = load_builtin(install(tmp_path, TEACHERS_LESSON, "04-rook.toml"))
    keys = [exercise.key for exercise in lesson.exercises]
    assert keys[2:7] == [
        TEACHERS_KEYS[2], "first-star", "backward-capture", "take-all", TEACHERS_KEYS[6],
    ]  # fmt: skip
