"""The kinds of exercise that the second course brought, as a teacher's file would use them."""

import pytest

from kibitz.course import refutation
from kibitz.course.attempt import Attempt
from kibitz.course.curriculum import load_curriculum
from kibitz.course.feedback import FeedbackKind
from kibitz.rules.constants import BLACK
from kibitz.rules.core import COMPILED
from tests.course.nested_messages import has

HEAD = 'title = "T"\nsummary = "S"\n[[page]]\ntext = "P"\n[[exercise]]\ntext = "E"\n'
FORK = 'white = "Kg1 Nb5 a2 g2"\nblack = "Ke8 Ra8 g7"\nkind = "line"\n'
SCHOLAR = 'after = "e4 e5 Bc4 Nc6 Qh5"\n'
BACK_RANK = 'white = "Kg1 Re1 Re2"\nblack = "Kg8 Ra8 f7 g7 h7"\n'


@pytest.fixture
def load(tmp_path):
    def load(fields):
        (tmp_path / "mine.toml").write_text(HEAD + fields, encoding="utf-8")
        return load_curriculum(tmp_path)

    return load


@pytest.fixture
def start(load):
    return lambda fields: Attempt(load(fields).lessons["mine"].exercises[0])


def verdicts(attempt, entries):
    return " ".join(attempt.enter(entry).kind for entry in entries.split())


def test_a_line_takes_any_listed_branch_and_keeps_its_place_after_a_miss(start):
    lines = FORK + 'lines = ["Nc7 Kd7 Nxa8", "Nd6 Ke7 Nf5", "Nd6 Ke7 Ne4"]'
    assert verdicts(start(lines), "a4 Nc7 Nb5 Nxa8") == "missed onward missed solved"
    assert verdicts(start(lines), "Nd6 Ne4") == "onward solved"


def test_a_mate_counts_even_if_the_author_overlooked_it(start):
    attempt = start('after = "f3 e5 g4"\nkind = "line"\nlines = "d5"')
    assert verdicts(attempt, "Qh4") == "solved"


def test_where_mate_is_wanted_a_check_is_shown_not_to_be_one(start):
    attempt = start(SCHOLAR.replace("Qh5", "Qh5 Nf6") + 'kind = "line"\nlines = "Qxf7"')
    assert has(attempt.enter("Bxf7").message, "goal-king-escapes")


def test_the_authors_words_are_for_the_first_position_only(start):
    attempt = start(FORK + 'lines = "Nc7 Kd7 Nxa8"\nwrong.a4 = "Slow."\notherwise = "Check."')
    assert [str(attempt.enter(move).message) for move in ("a4", "a3")] == ["Slow.", "Check."]
    attempt.enter("Nc7")
    assert not has(attempt.enter("a4").message, "verbatim")


@pytest.mark.skipif(not COMPILED, reason="the coach does not search in an interpreted install")
def test_the_coach_refutes_a_bad_move_with_its_line_and_leaves_a_good_one_alone(start):
    attempt = start('after = "e4 e5 Nf3 Nc6"\nkind = "line"\nlines = "Bb5"')
    good, bad = attempt.enter("Bc4"), attempt.enter("Ng5")
    assert refutation.coached(good) == good
    coached = refutation.coached(bad)
    assert has(bad.message, "exercise-line-can-be-taken")
    assert not has(coached.message, "exercise-line-can-be-taken")
    assert coached.proof[0].peek().uci() == "d8g5"


def test_a_defence_shows_the_mate_that_a_move_allows_and_hints_at_the_threat(start):
    attempt = start(SCHOLAR + 'kind = "defend"\nthreat = "Qxf7"\nmoves = "g6 Qe7 Qf6"')
    assert has(attempt.enter("Nf6").message, "goal-allows-mate")
    assert has(attempt.enter("hint").message, "exercise-defend-threat")
    assert has(attempt.enter("Qe7").message, "exercise-defend-other")


def test_a_threat_is_named_by_making_the_opponents_move_from_ones_own_side(start):
    attempt = start(SCHOLAR + 'kind = "threat"\nmoves = "Qxf7"')
    assert attempt.view().bottom == BLACK
    assert has(attempt.enter("Qxe5").message, "exercise-threat-answered")
    assert verdicts(attempt, "g6 Qxf7") == "refused solved"


def test_mate_in_two_shows_the_escape_from_any_other_move(start):
    attempt = start(BACK_RANK + 'kind = "mate-in-two"')
    assert has(attempt.enter("Re7").message, "exercise-mate-escape")
    assert verdicts(attempt, "Re8 Re2 Rxe8") == "onward missed solved"


@pytest.mark.parametrize(
    ("position", "move", "answer"),
    [
        ('after = "e4 e5 Nf3 Nc6"', "Nxe5", "lose-2"),
        ('after = "e4 e5 Nf3 a6"', "Nxe5", "win-1"),
        ('after = "e4 d5"', "exd5", "even"),
        ('white = "Kg1 Rd1 Rd2"\nblack = "Kg8 Rd8 Nd5"', "Rxd5", "win-3"),
    ],
)
def test_an_exchange_has_one_right_sum(start, position, move, answer):
    fields = f'{position}\nkind = "exchange"\nmove = "{move}"'
    choices = [choice.id for choice in start(fields).view().choices]
    assert [it for it in choices if verdicts(start(fields), it) == "solved"] == [answer]


def test_an_unsafe_move_is_played_out(start):
    attempt = start(SCHOLAR + 'kind = "safety"\nmove = "Nf6"\nrefutation = "Qxf7"')
    assert verdicts(attempt, "safe unsafe") == "missed solved"
    assert attempt.view().board.is_checkmate()
    assert start(SCHOLAR + 'kind = "safety"\nmove = "g6"').enter("safe").kind == FeedbackKind.SOLVED


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        (FORK + 'lines = "Nc7 Kd7"', "lesson-file-line-ends-with-reply"),
        (FORK + 'lines = ["Nc7 Kd7 Nxa8", "Nc7 Kd8 Nxa8"]', "lesson-file-lines-differ-in-reply"),
        (FORK + 'lines = "Nc7 Kd5 Nxa8"', "lesson-file-after-move"),
        (FORK + "lines = 3", "lesson-file-write-text"),
        (FORK + 'lines = "Nc7"\nwrong.Nc7 = "No."', "lesson-file-wrong-is-right"),
        (FORK + 'lines = "Nc7"\nwrong = "Nd6"', "lesson-file-write-wrong-moves"),
        (FORK + 'lines = "a4"\ngoal = "check"', "lesson-file-line-misses-goal"),
        ('white = "Ra1"\nkind = "line"\nlines = "Ra2"', "lesson-file-needs-both-kings"),
        ('after = "e4 f5 Qh5"\nkind = "threat"\nmoves = "Qxf5"', "lesson-file-threat-in-check"),
        ('kind = "mate-in-two"', "lesson-file-no-mate-in-two"),
        ('after = "f3 e5 g4"\nkind = "mate-in-two"', "lesson-file-mate-in-one"),
        ('kind = "exchange"\nmove = "e4"', "lesson-file-exchange-needs-capture"),
        ('kind = "safety"\nmove = "e4"\nrefutation = "e4"', "lesson-file-unplayable"),
    ],
)
def test_a_fault_is_explained(load, fields, key):
    [problem] = load(fields).problems
    assert has(problem, key)
