"""The routes for the course."""

import pytest

from kibitz.course.curriculum import builtin_lessons
from tests.course.samples import FORKS, install


def attempt(client, address, *entries):
    lesson, number = address.split("/")
    return client.post(f"/api/lessons/{lesson}/exercises/{number}", json={"entries": entries})


def test_stars_are_saved_for_the_player_who_earned_them(client, stranger):
    assert attempt(client, "rook/2", "b2b6").json()["stars"] is None
    assert attempt(client, "rook/2", "b2b6", "hint", "b6g6", "g6g7").json()["stars"] == 2
    assert client.get("/api/lessons/rook").json()["stars"][:3] == [None, 2, None]
    assert stranger.get("/api/lessons/rook").json()["stars"][1] is None


def test_a_question_about_check_does_not_give_the_answer_away(client):
    view = attempt(client, "checkmate/2").json()["view"]
    assert (view["check"], view["legal"]) == (None, [])


@pytest.mark.parametrize(
    ("address", "entries", "status", "words"),
    [
        ("nothing/1", [], 404, 'no lesson "nothing"'),
        ("rook/0", [], 404, "no exercise 0"),
        ("rook/99", [], 404, "no exercise 99"),
        ("rook/1", [7], 422, "entries"),
        ("rook/1", ["x"] * 1001, 422, "entries"),
    ],
)
def test_a_bad_request_is_told_its_cause(client, address, entries, status, words):
    answer = attempt(client, address, *entries)
    assert answer.status_code == status
    assert words in answer.json()["detail"]


def test_a_broken_lesson_is_reported_to_the_owner_alone_until_it_is_mended(
    client, stranger, server
):
    client.get(server.link)
    path = install(server.home, FORKS.replace("fewest = 1", "fewest = 3"))
    try:
        course = client.get("/api/lessons").json()
        assert course["problems"] == ["forks.toml: exercise 1, fewest: The fewest is 1, not 3."]
        assert {lesson["id"] for lesson in course["lessons"]} == {*builtin_lessons()} - {
            "placement"
        }
        seen = [stranger.get(f"/api/{page}") for page in ("lessons", "rules", "lessons/forks")]
        for answer in (*seen, attempt(stranger, "forks/1")):
            assert "forks.toml" not in answer.text
        install(server.home)
        assert client.get("/api/rules").json()[-1]["id"] == "forks"
        assert attempt(stranger, "forks/1", "Nc3").json()["stars"] == 3
    finally:
        path.unlink()
