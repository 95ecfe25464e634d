"""Each idea is named where it is the reason, and a review puts the comments in order."""

import re
from dataclasses import replace

import pytest

from kibitz import BLACK, WHITE, Board
from kibitz.coach.causes import CAUSES, HABITS, MISSED_CAUSES
from kibitz.coach.review.difficulty import chance_of_avoiding
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.game_review import Review, build_review
from kibitz.coach.review.habits import find_focus, tally_mistakes
from kibitz.coach.scores import judge
from kibitz.course.curriculum import builtin_lessons
from tests.coach.claims import false_claims
from tests.coach.examples import EXAMPLES, checked_comment, evaluated
from tests.coach.test_claims import sentence_keys
from tests.support import ROOT

FORK = "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 20"
BACK_RANK = "r5k1/5ppp/8/8/8/8/1P3PPP/6K1 w - - 0 20"
RELEASED_CAUSES = {
    *("mateIn1", "backRankMate", "mate", "hangingPiece", "fork", "doubleAttack", "skewer", "pin"),
    *("discoveredAttack", "doubleCheck", "trappedPiece", "promotion", "exchange", "stalemate"),
    "material",
}


def review_of(fen, *moves):
    """Reviews a game whose moves are each given as the played line and the better one."""
    board, findings = Board(fen), []
    for lines in moves:
        (played, proof), (best, better) = (evaluated(board, line) for line in (lines[0], lines[-1]))
        reply = played._replace(score=-played.score, line=played.line[1:])
        judgment = judge(best.score, played.score) if len(lines) > 1 else None
        findings.append(Finding(best, reply, judgment, True, proof, better))
        board.push(played.line[0])
    review = build_review(board, GameAnalysis("", findings, proved=True))
    assert false_claims(board, review) == []
    return review


def keys_of(move):
    return [claim.key for claim in move.comment.claims()]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_move_gets_its_true_reason(name):
    example = EXAMPLES[name]
    comment = checked_comment(example)
    assert [claim.key for claim in comment.claims()] == example["says"]
    assert comment.cause == (example.get("cause") or None)
    assert bool(comment.tip) == bool(comment.lesson) == bool(comment.cause)


def test_every_sentence_has_an_example():
    said = {key for example in EXAMPLES.values() for key in example["says"]}
    assert sentence_keys() - said == {"repeat-allowed", "repeat-missed"}


def test_the_released_causes_are_kept_and_every_cause_has_a_habit():
    assert CAUSES.keys() == MISSED_CAUSES.keys() >= RELEASED_CAUSES
    assert {cause.habit for cause in (*CAUSES.values(), *MISSED_CAUSES.values())} == HABITS.keys()


def test_every_cause_and_habit_has_a_lesson_and_the_manual_lists_every_cause():
    linked = (*CAUSES.values(), *MISSED_CAUSES.values(), *HABITS.values())
    assert {one.lesson for one in linked} <= builtin_lessons().keys()
    table = (
        (ROOT / "docs/coach.md").read_text("utf-8").partition("| Family |")[2].partition("##")[0]
    )
    assert set(re.findall(r"`(\w+)`", table)) == CAUSES.keys()


def test_a_mate_that_both_sides_keep_overlooking_is_reported_once_for_each():
    white = [(f"#-1 {move} Ra1# |", "-500 h3") for move in ("b3", "b4", "b5")]
    black = [(f"+500 {move} h3", "#1 Ra1# |") for move in ("Kf8", "Ke8", "Kd8")]
    review = review_of(
        BACK_RANK, *(move for pair in zip(white, black, strict=True) for move in pair)
    )
    assert [move.repeats for move in review.moves] == [None, None, 0, 1, 0, 1]
    assert [keys_of(move) for move in review.moves[4:]] == [["repeat-allowed"], ["repeat-missed"]]
    assert review.moves[5].comment.claims()[0].arguments["number"] == 20
    assert review.key_moments() == [0, 1]
    assert tally_mistakes(review, [WHITE]).counts == {"allowed mate": 1}


def test_a_principle_that_is_ignored_again_is_not_called_a_chance():
    review = review_of(
        Board().fen(),
        ("-90 a3 a6", "+40 e4 e5"),
        ("-40 a6 e4",),
        ("-90 h3 h6", "+40 e4 e5"),
    )
    assert review.moves[2].comment.claims()[0].arguments["what"] == "principle"


def test_only_a_move_that_few_find_is_praised():
    takes_the_queen = review_of("4k3/8/8/3q4/4P3/8/P7/4K3 w - - 0 20", ("+900 exd5 | Kd7",))
    assert takes_the_queen.moves[0].comment is None
    quiet_fork = review_of(EXAMPLES["fork"]["fen"], (EXAMPLES["fork"]["better"],))
    assert keys_of(quiet_fork.moves[0]) == ["merit-hard-to-find", "outcome-material", "idea-fork"]


def test_a_chance_is_the_easier_to_take_the_stronger_the_player():
    comment, board = checked_comment(EXAMPLES["pin"]), Board(EXAMPLES["pin"]["fen"])
    weak, strong = (chance_of_avoiding(board, comment, comment.line[0], r) for r in (700, 2300))
    assert 0 < weak < strong < 1


def test_key_moments_prefer_what_is_explained_and_could_be_avoided():
    (missed,) = review_of(FORK, ("-200 h3 Kd7", "+300 Nc7+ Kd7 Nxa8 |")).moves
    plain, hard = replace(missed, avoidable=1.0), replace(missed, avoidable=0.0)
    unexplained = replace(plain, comment=replace(plain.comment, kind=None))
    assert plain.worth > hard.worth > unexplained.worth > 0
    assert Review("", [unexplained, hard, plain, plain]).key_moments(WHITE) == [1, 2, 3]


def test_the_thing_to_work_on_is_the_habit_that_cost_most():
    review = review_of(
        FORK,
        ("-200 h3 Kd7", "+300 Nc7+ Kd7 Nxa8 |"),
        ("+200 Kd7 Kf2",),
        ("-700 Nb6+ axb6 |", "-200 Kf2"),
        ("+700 axb6 | a3",),
        ("-900 a4 Rxa4 |", "-700 a3"),
    )
    focus = find_focus(review, WHITE)
    assert (focus.lesson, focus.theme, focus.moves) == ("forks", "fork", (0,))
    assert find_focus(review, BLACK) is None
