"""A teacher may give an exercise an id, and its stars follow. This runs on both databases."""

import pytest

from kibitz.app.attempts import ExerciseSession
from kibitz.app.services import Services
from tests.course.samples import FORKS, install

WITH_ID = FORKS.replace('kind = "stars"', 'id = "jump"\nkind = "stars"')
MOVED_STAR = WITH_ID.replace('stars = "c3"', 'stars = "a3"')


@pytest.fixture
def learning(tmp_path, database):
    install(tmp_path)
    with Services(tmp_path, database=database) as services:
        yield services.learning


def status(learning, player="ann"):
    return learning.overview(player).status("forks")


def session(learning, player="ann"):
    return ExerciseSession(learning, player, status(learning, player), 0)


def test_the_stars_of_every_player_move_to_a_new_id_and_outlast_any_edit(learning, tmp_path):
    for player, stars in (("ann", 2), ("bob", 3)):
        learning.record(player, status(learning, player), 0, stars)
        learning.record(player, status(learning, player), 1, 1)
    install(tmp_path, WITH_ID)
    assert status(learning).stars == [2, 1]
    install(tmp_path, MOVED_STAR)
    assert [status(learning, player).stars for player in ("ann", "bob")] == [[2, 1], [3, 1]]


def test_an_attempt_goes_on_under_the_new_id(learning, tmp_path):
    session(learning).submit(0, ["hint"], 0)
    install(tmp_path, WITH_ID)
    assert session(learning).resume(0).saved.entries == ["hint"]


def test_the_marks_from_before_a_retake_move_too(learning, tmp_path):
    install(tmp_path, f"test = true\n{FORKS}")
    learning.record("ann", status(learning), 0, 3)
    learning.retake("ann", status(learning), 0)
    install(tmp_path, f"test = true\n{WITH_ID}")
    assert (status(learning).stars, status(learning).is_retaking) == ([3, None], True)


def test_the_stars_come_back_with_an_id_that_was_removed(learning, tmp_path):
    install(tmp_path, WITH_ID)
    learning.record("ann", status(learning), 0, 3)
    install(tmp_path, FORKS)
    assert status(learning).stars == [None, None]
    learning.record("ann", status(learning), 0, 1)
    install(tmp_path, WITH_ID)
    assert status(learning).stars == [3, None]


def test_a_copy_with_an_id_takes_no_stars_from_the_original(learning, tmp_path):
    learning.record("ann", status(learning), 0, 2)
    heading, first, _ = WITH_ID.split("[[exercise]]")
    original = FORKS.split("[[exercise]]")[1]
    install(tmp_path, "[[exercise]]".join([heading, first, original]))
    assert status(learning).stars == [None, 2]
