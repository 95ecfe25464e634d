"""The placement test skips what a player knows, and gives no lesson any stars."""

import chess.engine
import pytest

from kibitz.app.services import Services
from kibitz.course.curriculum import builtin_lessons
from kibitz.course.placement import QUESTIONS, has_ended
from tests.course import solver
from tests.course.proofs import Prover
from tests.course.samples import FORKS
from tests.support import stockfish

TEST = builtin_lessons()["placement"]
RULES = 10  # So many questions are on the first course.


@pytest.fixture
def learning(tmp_path):
    with Services(tmp_path) as services:
        yield services.learning


def record(learning, lesson_id, marks):
    for index, mark in enumerate(marks):
        learning.record("ann", learning.overview("ann").status(lesson_id), index, mark)
    return learning.overview("ann")


def known(overview):
    return {it.lesson.chapter_id for it in overview.statuses.values() if it.is_known}


def test_every_chapter_has_questions_and_every_question_a_chapter():
    assert {lesson.chapter_id for lesson in builtin_lessons().values()} <= QUESTIONS.keys()
    assert set().union(*QUESTIONS.values()) == {exercise.id for exercise in TEST.exercises}


def test_stockfish_bears_out_the_questions_beyond_the_rules():
    with chess.engine.SimpleEngine.popen_uci(stockfish()) as engine:
        prover = Prover(engine, 20_000)
        assert [doubt for it in TEST.exercises[RULES:] for doubt in prover.doubts(it)] == []


def test_a_chapter_is_skipped_only_if_all_of_its_questions_are_right(learning):
    overview = record(learning, "placement", [3, 3, 3, 0, 3, 3])
    assert known(overview) == {"board-and-pieces", "moves", "special-moves"}
    assert overview.next.lesson.chapter_id == "check"
    assert overview.following("checkmate").lesson.chapter_id == "check"
    assert overview.following("mate-in-one").lesson.chapter_id == "draws"
    assert not any(status.done for status in overview.statuses.values())
    assert known(learning.overview("bob")) == set()


def test_whoever_knows_the_rules_leaves_the_first_course_and_its_lesson_under_way(learning):
    record(learning, "rook", [3])
    overview = record(learning, "placement", [3] * RULES)
    assert overview.next.id == "threats"
    assert not overview.offers_placement
    assert record(learning, "bishop", [3]).next.id == "bishop"


def test_a_later_lesson_that_was_tried_before_the_test_does_not_decide_the_place(learning):
    record(learning, "opposition", [3])
    assert record(learning, "placement", [3, 3, 0]).next.lesson.chapter_id == "check"
    assert record(learning, "opposition", [3, 3]).next.id == "opposition"


def test_starting_again_takes_the_skips_back(learning):
    learning.retake("ann", record(learning, "placement", [3, 3]).placement, 0)
    assert learning.overview("ann").next.id == "board"


def test_it_ends_at_the_third_miss_or_the_last_question():
    assert not has_ended([0, 3, 0, None])
    assert has_ended([0, 0, 0, None])
    assert has_ended([3, 0])


def test_a_teachers_lesson_of_the_same_name_stays_a_lesson(learning, tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "placement.toml").write_text(FORKS, encoding="utf-8")
    overview = learning.overview("ann")
    assert overview.placement.lesson is TEST
    assert overview.status("placement").lesson.builtin_id is None


def test_in_the_terminal_it_stops_at_the_third_miss_and_names_the_next_lesson(kibitz_command):
    right = [answer for exercise in TEST.exercises[:2] for answer in solver.solution(exercise)]
    run = kibitz_command("learn", "placement", stdin="\n".join([*right, "h3", "g3", "h3", "h3"]))
    assert "Exercise 5 of" in run.stdout
    assert "Exercise 6 of" not in run.stdout
    assert "How the pieces move" in run.stdout
    assert "skipped" in kibitz_command("learn", "--list").stdout


def test_the_first_lesson_begins_with_something_to_do(kibitz_command):
    shown = kibitz_command("learn", stdin="turn\nready\nquit\n").stdout
    first, page, second = (shown.index(it) for it in ("Exercise 1", "two players", "Exercise 2"))
    assert first < page < second
    assert "called a rank" not in shown
