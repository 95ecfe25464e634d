"""A teacher's file may have the id of a built-in lesson that came after it. Both are kept."""

from datetime import UTC, datetime

import pytest

from kibitz.app.services import Services
from kibitz.course.curriculum import builtin_lessons
from kibitz.store.progress import ProgressStore, Result
from tests.course.samples import FORKS, install

BUILTIN = builtin_lessons()["forks"]
# The exercise's id is the same too, so only the lessons' stored names keep their stars apart.
NAMESAKE = FORKS.replace('kind = "stars"', f'id = "{BUILTIN.exercises[0].id}"\nkind = "stars"')


@pytest.fixture
def services(tmp_path):
    with Services(tmp_path) as opened:
        yield opened


def first_stars(services, lesson_id):
    return services.learning.overview("ann").status(lesson_id).stars[0]


def test_the_teachers_lesson_keeps_its_id_and_the_stars_of_the_release_before(services, tmp_path):
    before = list(services.learning.overview("ann").statuses)
    install(tmp_path, NAMESAKE)
    now = datetime.now(UTC)
    with ProgressStore(services.database).editing("ann", "forks", now) as progress:
        progress.results[BUILTIN.exercises[0].id] = Result(2, now)
    overview = services.learning.overview("ann")
    expected = ["kibitz-forks" if name == "forks" else name for name in before]
    assert (list(overview.statuses), overview.problems) == ([*expected, "forks"], [])
    assert overview.status("kibitz-forks").lesson is BUILTIN
    assert (first_stars(services, "forks"), first_stars(services, "kibitz-forks")) == (2, None)


def test_the_builtin_lesson_keeps_its_stars_as_a_namesake_comes_and_goes(services, tmp_path):
    services.learning.record("ann", services.learning.overview("ann").status("forks"), 0, 3)
    path = install(tmp_path, NAMESAKE)
    assert (first_stars(services, "forks"), first_stars(services, "kibitz-forks")) == (None, 3)
    other = install(tmp_path, NAMESAKE, "kibitz-forks.toml")
    assert first_stars(services, "kibitz-kibitz-forks") == 3
    path.unlink()
    other.unlink()
    assert first_stars(services, "forks") == 3


def test_two_files_of_a_teacher_still_may_not_share_an_id(services, tmp_path):
    install(tmp_path)
    install(tmp_path, name="2-forks.toml")
    [problem] = services.learning.overview("ann").problems
    assert problem.arguments["cause"].key == "lesson-file-name-taken"
