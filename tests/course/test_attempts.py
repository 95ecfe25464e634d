"""Exercises under way and the retakes of a test, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kibitz.app.attempts import ExerciseSession
from kibitz.app.errors import NotAllowedError
from kibitz.app.services import Services
from tests.course import solver
from tests.course.samples import FORKS, install

EXAM = FORKS.replace("summary =", "test = true\nsummary =") + 'lesson = "knight"\n'
RIGHT, WRONG = ["Nc3", "Nc7"], ["Nb3", "Na7"]


@pytest.fixture
def services(tmp_path, database):
    install(tmp_path, EXAM, "exam.toml")
    with Services(tmp_path, database=database) as opened:
        yield opened


def status(services, lesson_id, player="ann"):
    return services.learning.overview(player).status(lesson_id)


def session(services, name, player="ann"):
    """`name` is like `rook-3`."""
    lesson_id, _, number = name.rpartition("-")
    found = status(services, lesson_id, player)
    return ExerciseSession(services.learning, player, found, int(number) - 1)


def answer_test(services, answers, player="ann"):
    for number, answer in enumerate(answers, 1):
        session(services, f"exam-{number}", player).submit(0, [answer], 0)


def retake(services, retake_count):
    services.learning.retake("ann", status(services, "exam"), retake_count)


def test_every_kind_goes_on_from_each_step_with_its_hint_counted(services):
    kinds = {exercise.kind: name for name, exercise in solver.exercises().items()
             if not name.startswith(("final-test", "placement"))}  # fmt: skip
    for name in kinds.values():
        state = session(services, name).submit(0, ["hint"], 0)
        for answer in solver.solution(solver.exercises()[name]):
            saved = session(services, name).resume(seed=99).saved
            assert saved.entries == state.saved.entries != []
            state = session(services, name).submit(saved.seed, [*saved.entries, answer], 0)
        assert (name, state.stars) == (name, 2)
        assert session(services, name).resume(0).saved.entries == []


def test_an_attempt_is_one_players_and_ends_when_it_is_restarted(services):
    session(services, "rook-2").submit(0, ["b2b6"], 0)
    assert session(services, "rook-2", "bob").resume(0).saved.entries == []
    upcoming = services.learning.overview("ann").next
    assert (upcoming.id, upcoming.resume_at) == ("rook", 1)
    session(services, "rook-2").restart()
    assert session(services, "rook-2").resume(0).saved.entries == []


def test_a_stale_tab_cannot_undo_a_fault_or_turn_the_clock_back(services):
    stale = session(services, "rook-2")
    session(services, "rook-2").submit(0, ["hint"], 30)
    stale.save_draft(0, [], 0, ["a1"])
    state = stale.submit(0, ["b2b6", "b6g6"], 0)
    assert (state.is_restored, state.stars) == (True, None)
    assert (state.saved.entries, state.saved.marked) == (["hint"], [])
    assert stale.submit(0, ["hint", "b2b6"], 5).saved.seconds == 30


def test_an_edit_by_the_author_drops_the_attempt_and_refuses_the_old_page(services, tmp_path):
    install(tmp_path)
    old = session(services, "forks-1")
    old.submit(0, ["hint"], 0)
    install(tmp_path, FORKS.replace("Jump", "Hop over"))
    state = session(services, "forks-1").submit(0, ["hint", "Nc3"], 0, old.version)
    assert (state.saved.entries, state.stars) == ([], None)


def test_the_first_answer_to_a_question_stands_and_is_shown_again(services):
    stale = session(services, "exam-2")
    missed = session(services, "exam-2").submit(0, ["Na7"], 0)
    for entries in ([], ["Nc7"], ["Na7", "Nc7"]):
        for asker in (stale, session(services, "exam-2")):
            if entries or asker is not stale:
                state = asker.submit(0, entries, 0)
                assert (state.stars, state.feedback.message) == (0, missed.feedback.message)
    with pytest.raises(NotAllowedError):
        session(services, "exam-2").restart()
    assert status(services, "exam").stars == [None, 0]


def test_of_answers_that_cross_one_counts_and_all_are_told_of_it(services):
    tabs = [session(services, "exam-2") for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        states = list(pool.map(lambda tab, it: tab.submit(0, [it], 0), tabs, ["Na7", "Nc7"] * 3))
    assert sum(not state.is_restored for state in states) == 1
    assert {state.stars for state in states} == {status(services, "exam").stars[1]}


def test_a_result_without_a_stored_answer_stands_too(services):
    """The first release stored only the stars."""
    services.learning.record("ann", status(services, "exam"), 1, 0)
    state = session(services, "exam-2").submit(0, ["Nc7"], 0)
    assert (state.stars, state.feedback, state.is_restored) == (0, None, True)


def test_earlier_marks_count_until_a_retake_is_finished(services):
    answer_test(services, [RIGHT[0], WRONG[1]])
    before_retake = session(services, "exam-1").version
    retake(services, 0)
    assert session(services, "exam-1").submit(0, RIGHT[:1], 0, before_retake).stars is None
    answer_test(services, WRONG[:1])
    retake(services, 0)  # The same request again.
    during = status(services, "exam")
    assert (during.stars, during.current_stars, during.to_revisit) == (
        [3, 0],
        [0, None],
        ["knight"],
    )
    retake(services, 1)
    assert (status(services, "exam").stars, status(services, "exam").resume_at) == ([3, 0], 0)
    answer_test(services, RIGHT)
    after = status(services, "exam")
    assert (after.stars, after.is_retaking, after.to_revisit) == ([3, 3], False, [])


def test_a_guests_attempts_come_along_and_replace_no_miss_of_the_owners(services):
    owner = services.players.owner
    answer_test(services, WRONG[:1], owner)
    answer_test(services, RIGHT)
    session(services, "rook-2").submit(0, ["b2b6"], 0)
    services.players.merge_into_owner("ann")
    assert status(services, "exam", owner).stars == [0, 3]
    assert session(services, "exam-1", owner).resume(0).saved.entries == WRONG[:1]
    assert session(services, "rook-2", owner).resume(0).saved.entries == ["b2b6"]
