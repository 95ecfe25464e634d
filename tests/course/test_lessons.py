"""The built-in lessons, checked against a solver that shares no code with the judge."""

import re

import chess
import pytest

from kibitz import BLACK, COLORS, WHITE, Move, can_mate
from kibitz.course.attempt import Attempt
from kibitz.course.curriculum import builtin_lessons
from kibitz.course.feedback import FeedbackKind
from kibitz.course.view import AnswerType
from kibitz.reasons import cases
from kibitz.reasons.cases import Case
from kibitz.reasons.describe import describe_move
from kibitz.reasons.endings import KIND_INFO
from tests.course import solver

LESSONS = builtin_lessons()
WRONG = (FeedbackKind.MISSED, FeedbackKind.REFUSED)
RULES = {name for name, lesson in LESSONS.items() if lesson.article} - {"writing-moves"}
FIRST_TAUGHT_IN = {
    "capturing": r"attack\w*|protect\w*",
    "promotion": r"promot\w+",
    "giving-check": r"check|checks",
    "pins": r"pin|pins|pinned",
    "checkmate": r"checkmate|mates?",
    "castling": r"castling|castles?(?! towers)",
    "en-passant": r"en passant",
    "stalemate": r"stalemate|draws?|drawn",
    "notation": r"(?-i:[KQRBN]x?[a-h][1-8]|O-O)",
    "piece-values": r"\d points?",
}


def each(*kinds):
    found = solver.exercises(*kinds)
    return pytest.mark.parametrize("exercise", found.values(), ids=found)


def is_rejected(exercise, entries):
    """Returns whether the last entry counts as wrong, is explained, and changes nothing."""
    attempt = Attempt(exercise)
    for entry in entries[:-1]:
        attempt.enter(entry)
    before = repr(attempt.view())
    feedback = attempt.enter(entries[-1])
    unchanged = attempt.stars is None and repr(attempt.view()) == before
    return feedback.kind in WRONG and len(str(feedback.message).split()) >= 4 and unchanged


def test_the_course_is_whole():
    assert len(LESSONS) >= 78
    assert len(solver.exercises()) >= 510
    assert {exercise.kind for exercise in solver.exercises().values()} == set(solver.SOLVERS)


@each()
def test_it_can_be_solved_with_three_stars(exercise):
    attempt = Attempt(exercise)
    verdicts = [attempt.enter(entry).kind for entry in solver.solution(exercise)]
    assert verdicts == [FeedbackKind.ONWARD] * (len(verdicts) - 1) + [FeedbackKind.SOLVED]
    assert attempt.stars == 3
    exercise.prove()


@each(*solver.FEWEST_MOVES)
def test_the_stated_fewest_moves_are_the_true_minimum(exercise):
    assert len(solver.shortest_path(exercise)) == exercise.fewest


@each("move")
def test_exactly_the_moves_that_meet_the_goal_count(exercise):
    right = solver.right_moves(exercise)
    for move in map(str, solver.board_of(exercise).legal_moves):
        if move in right:
            assert Attempt(exercise).enter(move).kind == FeedbackKind.SOLVED, move
        else:
            assert is_rejected(exercise, [move]), move


@each(*solver.FEWEST_MOVES, "move", "follow", "ending")
def test_an_illegal_move_is_refused(exercise):
    board = solver.board_of(exercise)
    origin = next(iter(board.legal_moves)).from_square
    tries = (Move(origin, target) for target in range(8, 56) if target != origin)
    illegal = next(move for move in tries if not exercise.board().is_legal(move))
    assert is_rejected(exercise, [illegal.uci()])


@each("follow", "write")
def test_any_other_move_than_the_one_meant_is_rejected(exercise):
    board, meant = solver.board_of(exercise), solver.solution(exercise)[0]
    others = [board.san(m) for m in board.legal_moves if meant not in (m.uci(), board.san(m))]
    assert others
    assert [text for text in others if not is_rejected(exercise, [text])] == []


@each("mark")
def test_a_square_too_many_or_too_few_is_rejected(exercise):
    right = solver.right_marks(exercise)
    extras = [[*right, name] for name in chess.SQUARE_NAMES if name not in right]
    gaps = [[name for name in right if name != gap] for gap in right if len(right) > 1]
    assert [it for it in extras + gaps if not is_rejected(exercise, [" ".join(it)])] == []


@each("legal", "status", "quiz", "exchange", "safety")
def test_every_other_choice_is_rejected(exercise):
    attempt, answers = Attempt(exercise), solver.solution(exercise)
    for step, right in enumerate(answers):
        wrong = [choice.id for choice in attempt.view().choices if choice.id != right]
        assert wrong
        assert all(is_rejected(exercise, [*answers[:step], choice]) for choice in wrong)
        attempt.enter(right)


@each("setup", "squares")
def test_a_wrong_square_is_rejected(exercise):
    wrong = "e5" if solver.solution(exercise)[0] != "e5" else "e4"
    assert is_rejected(exercise, [wrong])


@each("orient")
def test_a_board_with_a_dark_right_corner_is_not_ready(exercise):
    assert is_rejected(exercise, ["turn"] * (not exercise.turned) + ["ready"])


@each()
def test_the_last_hint_is_the_answer(exercise):
    attempt = Attempt(exercise)
    for _ in range(40):
        if attempt.stars is None:
            hint = [attempt.enter("hint") for _ in range(4)][-1]
            assert attempt.enter(_as_hinted(attempt.view(), hint)).kind not in WRONG
    assert attempt.stars in (1, 2)


def _as_hinted(view, hint):
    """Returns the entry that the last hint gives away."""
    given, board = hint.message.arguments, view.board
    if view.answer_type == AnswerType.MOVE:
        along_arrow = (m for m in board.legal_moves if (m.from_square, m.to_square) in hint.arrows)
        return next(m.uci() for m in along_arrow if describe_move(board, m) == given["move"])
    if hint.squares:
        count = None if view.answer_type == AnswerType.SQUARES else 1
        return " ".join(solver.names(hint.squares[:count]))
    if view.answer_type == AnswerType.CHOICE:
        return next(choice.id for choice in view.choices if choice.label == given["choice"])
    return given["san"]


def test_every_refusal_and_ending_has_its_lesson():
    def found_in(value):
        if isinstance(value, dict):
            return [case for inner in value.values() for case in found_in(inner)]
        return [value] if isinstance(value, Case) else []

    refusals = found_in({name: it for name, it in vars(cases).items() if name.isupper()})
    assert len(refusals) > 60
    assert {ruling.lesson for ruling in [*refusals, *KIND_INFO.values()]} <= RULES


def test_the_final_test_asks_about_every_rule():
    assert {exercise.lesson for exercise in LESSONS["final-test"].exercises} == RULES


@pytest.mark.parametrize(("lesson_id", "words"), FIRST_TAUGHT_IN.items())
def test_no_word_is_used_before_it_is_taught(lesson_id, words):
    for earlier in list(LESSONS.values())[: list(LESSONS).index(lesson_id)]:
        texts = [earlier.summary, *(page.text for page in earlier.pages)]
        for exercise in earlier.exercises:
            texts += [exercise.text, exercise.hint, exercise.done]
            texts += getattr(exercise, "wrong", {}).values()
        english = " ".join(map(str, filter(None, texts)))
        assert re.findall(rf"\b(?:{words})\b", english, re.IGNORECASE) == []


def last_picture(lesson_id, number):
    picture = LESSONS[lesson_id].pages[number - 1].pictures()[-1]
    return chess.Board(picture.board.fen())


def legal_moves(board):
    return sorted(map(board.san, board.legal_moves))


def test_the_diagrams_of_the_king_show_what_they_say():
    assert legal_moves(last_picture("safe-squares", 1)) == ["Kc3", "Kc4", "Kxe5"]
    assert legal_moves(last_picture("check", 1)) == ["Bf1", "Kh2", "Nxc1"]
    assert last_picture("checkmate", 2).is_checkmate()
    assert last_picture("stalemate", 1).is_stalemate()
    assert last_picture("stalemate", 2).is_checkmate()


def test_the_diagrams_of_castling_show_each_thing_that_forbids_it():
    boards = [page.pictures()[-1].board for page in LESSONS["castling"].pages[2:]]
    reasons = [solver.explain(board, "O-O") for board in boards[1:]]
    assert not boards[0].castling_rights
    assert [refusal and refusal.reason.removeprefix("castling_") for refusal in reasons] == [
        "blocked", "in_check", "through_check", "into_check", None,
    ]  # fmt: skip
    assert solver.explain(boards[-1], "O-O-O") is None


@pytest.mark.parametrize(
    ("name", "asked_of"),
    [
        *((f"no-mate-possible-{number}", COLORS) for number in (1, 2, 5, 6)),
        ("agreement-and-resignation-4", [WHITE]),
        ("agreement-and-resignation-5", [WHITE]),
        ("clock-3", [BLACK]),
        ("clock-4", [WHITE]),
        ("clock-5", [WHITE]),
    ],
)
def test_a_quiz_says_draw_exactly_where_the_arbiter_finds_no_mate(name, asked_of):
    quiz = solver.exercises("quiz")[name]
    verdicts = [can_mate(quiz.board(), color).possible for color in asked_of]
    assert (set(verdicts) == {False}) == (quiz.answer.id in ("draw", "no"))
