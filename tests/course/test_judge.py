"""The feedback that answers get, and how stars are counted."""

import pytest
from pydantic import TypeAdapter

from kibitz import A1, BISHOP, BLACK, D6, KING, PAWN, ROOK, Board, Move, explain, parse_square
from kibitz.course.attempt import Attempt
from kibitz.course.feedback import FeedbackKind
from kibitz.course.lesson import AnyExercise
from kibitz.course.view import Choice
from kibitz.messages import Message, verbatim
from kibitz.reasons.describe import describe_move
from kibitz.rules.message_arguments import piece_arg, piece_on_square_arg, side_arg
from tests.course.nested_messages import has

EXERCISE = TypeAdapter(AnyExercise)
ROOK_TO_STAR = {"kind": "stars", "white": "Ra1", "stars": "c3", "fewest": 2}
BACK_RANK = {"kind": "move", "goal": "checkmate", "white": "Kg1 Rd1 Bb1"}
A_ROOK = piece_arg(ROOK)
STALEMATED = Message("goal-stalemated", side=side_arg(BLACK))


def attempt_at(fields, **options):
    return Attempt(EXERCISE.validate_python({"text": "Do it."} | fields), **options)


@pytest.mark.parametrize(
    ("black", "key", "defender", "reply"),
    [
        ("Kg8 g7 h7", "goal-king-escapes", KING, "g8f7"),
        ("Kh8 g7 h7 Ba5", "goal-checker-taken", BISHOP, "a5d8"),
        ("Kh8 g7 h7 Ba3", "goal-check-blocked", BISHOP, "a3f8"),
    ],
)
def test_a_check_that_is_not_mate_is_refuted_on_the_board(black, key, defender, reply):
    attempt = attempt_at(BACK_RANK | {"black": black})
    feedback, origin, target = attempt.enter("Rd8"), reply[:2], reply[2:]
    assert feedback.kind == FeedbackKind.MISSED
    assert feedback.message == Message(
        key,
        defender=piece_on_square_arg(defender, parse_square(origin)),
        checker=piece_arg(ROOK),
        target=target,
    )
    assert feedback.arrows == ((parse_square(origin), parse_square(target)),)
    assert feedback.board.is_check()
    assert not attempt.view().board.move_stack


@pytest.mark.parametrize(
    ("fields", "entry", "cause"),
    [
        (BACK_RANK | {"black": "Kd8 d6"}, "Rd2",
         Message("goal-king-shielded", blocker=piece_on_square_arg(PAWN, D6), piece=A_ROOK)),
        (BACK_RANK | {"white": "Kf6 Qg1", "black": "Kh8"}, "Qg6", STALEMATED),
        (ROOK_TO_STAR, "a1c3", explain(Board("8/8/8/8/8/8/8/R7 w", kings_required=False),
                                       "a1c3").message),
        (ROOK_TO_STAR | {"black": "Be3", "guarded": True}, "Rc1",
         Message("exercise-fewest-taken", victim=A_ROOK, target="c1")),
        ({"kind": "stars", "white": "b2 Bc1", "stars": "b3", "fewest": 1, "fixed": "c1",
          "black": "b5"}, "b4", Message("exercise-fewest-dead-end")),
        ({"kind": "castle", "white": "Ke1 Rh1 Ng1", "fewest": 2}, "Rh2",
         Message("exercise-fewest-castling-lost")),
        ({"kind": "ending", "white": "Ka1 Qd1", "black": "Ke5", "within": 9}, "Qd5",
         Message("exercise-ending-piece-hangs", target="d5")),
        ({"kind": "ending", "white": "Ka1 Qg1", "black": "Kh8", "within": 9}, "Qg6", STALEMATED),
        ({"kind": "write", "after": "e4 d5", "move": "exd5"}, "ed5",
         Message("exercise-write-rule-capture")),
        ({"kind": "write", "after": "e4 f6", "move": "Qh5"}, "Qh5",
         Message("exercise-write-rule-check")),
        ({"kind": "write", "move": "Nf3"}, "g1f3", Message("exercise-write-rule-piece")),
        ({"kind": "write", "white": "Ra1 Rf1", "move": "Rad1"}, "Rd1",
         Message("exercise-write-ambiguous")),
        ({"kind": "setup", "place": "d1 e1"}, "e1", Message("exercise-setup-rule-queen")),
        ({"kind": "mark", "white": "Ra1", "black": "Na2", "piece": "a1"}, "b1-h1",
         Message("exercise-mark-missing-capture", square="a2")),
    ],
)  # fmt: skip
def test_a_wrong_answer_is_told_its_cause(fields, entry, cause):
    assert has(attempt_at(fields).enter(entry).message, cause.key, **cause.arguments)


@pytest.mark.parametrize(
    ("entries", "stars"),
    [
        (["a1a3", "a3c3"], 3),
        (["what?", "", "a1c1", "c1c3"], 3),
        (["hint", "a1a3", "a3c3"], 2),
        (["hint"] * 9 + ["a1a3", "a3c3"], 2),
        (["a1a2", "a2a3", "a3c3"], 2),
        (["a1c3", "hint", "a1a2", "a2a3", "a3c3"], 1),
    ],
)
def test_misses_hints_and_detours_cost_stars(entries, stars):
    attempt = attempt_at(ROOK_TO_STAR)
    for entry in entries:
        attempt.enter(entry)
    assert attempt.stars == stars


def test_hints_come_in_steps_and_follow_the_position():
    attempt = attempt_at(ROOK_TO_STAR | {"hint": "Go {up} first."})
    assert [attempt.enter("hint").message for _ in range(2)] == [
        verbatim("Go {up} first."),
        Message("exercise-hint-piece", piece=piece_on_square_arg(ROOK, A1)),
    ]
    attempt.enter("a1a3")
    move = describe_move(attempt.view().board, Move.from_uci("a3c3"))
    last = [attempt.enter("hint").message for _ in range(3)][-1]
    assert last == Message("exercise-hint-move", move=move)


def test_a_teachers_choice_is_named_by_its_own_words():
    attempt = attempt_at({"kind": "quiz", "answer": "10.", "wrong": {"9 {x}": "No."}})
    assert attempt.view().choices == tuple(Choice(it, verbatim(it)) for it in ("9 {x}", "10."))
    assert attempt.enter("9 {X}").message == verbatim("No.")
    assert attempt.enter("10.").message == Message("exercise-quiz-right", choice=verbatim("10"))


@pytest.mark.parametrize(("seconds", "stars"), [(10.9, 3), (11, 2)])
def test_the_clock_costs_a_star_and_stops_nobody(seconds, stars):
    attempt = attempt_at({"kind": "squares", "ask": "find", "count": 1, "seconds": 10})
    attempt.enter(attempt.view().prompt.arguments["square"], seconds)
    assert attempt.stars == stars


def test_a_test_gives_one_try_and_no_hint():
    attempt = attempt_at(BACK_RANK | {"black": "Kh8 g7 h7"}, in_test=True)
    assert (attempt.enter("hint").kind, attempt.stars) == (FeedbackKind.UNCLEAR, None)
    assert (attempt.enter("Rd7").kind, attempt.stars) == (FeedbackKind.MISSED, 0)


@pytest.mark.parametrize("text", ["0-0", "O-O", " O - O "])
def test_castling_may_be_written_as_the_laws_write_it(text):
    attempt = attempt_at({"kind": "write", "white": "Ke1 Rh1", "move": "O-O"})
    assert attempt.enter(text).kind == FeedbackKind.SOLVED


def test_checkmate_may_be_written_with_two_crosses():
    attempt = attempt_at({"kind": "write", "after": "f3 e5 g4", "move": "Qh4"})
    assert attempt.enter("Qh4++").kind == FeedbackKind.SOLVED
