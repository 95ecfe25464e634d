"""The kinds that are played out from the tables, and what the lessons on endings claim."""

import random

import chess
import pytest

from kibitz import BLACK, WHITE
from kibitz.course.attempt import Attempt
from kibitz.course.curriculum import builtin_lessons
from kibitz.course.feedback import FeedbackKind
from kibitz.course.fields import FieldError
from kibitz.course.kinds import played_out
from kibitz.course.kinds.played_out import HoldDraw, WinEnding
from kibitz.endgames import covers, probe
from tests.course import solver
from tests.course.nested_messages import has
from tests.endgames.positions import result_of
from tests.endgames.test_king_and_pawn import is_key

pytestmark = pytest.mark.compiled

LESSONS = {
    name: lesson
    for name, lesson in builtin_lessons().items()
    if lesson.chapter_id in ("winning", "endings")
}
PLAYED_OUT = solver.exercises("win", "hold")


def start(kind, white, black, **fields):
    model = WinEnding if kind == "win" else HoldDraw
    return Attempt(model(kind=kind, text="?", white=white, black=black, **fields))


def exercise(lesson, name):
    return next(it for it in LESSONS[lesson].exercises if it.id == name)


@pytest.mark.parametrize("name", PLAYED_OUT)
def test_exactly_the_first_moves_that_keep_the_result_count(name):
    board = solver.board_of(PLAYED_OUT[name])
    wanted = board.turn if PLAYED_OUT[name].kind == "win" else None
    for move in board.legal_moves:
        later = solver.after(board, move)
        feedback = Attempt(PLAYED_OUT[name]).enter(move.uci())
        assert (feedback.kind == FeedbackKind.MISSED) == (result_of(later).winner != wanted), move
        assert {probe(it).winner for it in feedback.proof} <= {result_of(later).winner}, move


@pytest.mark.parametrize("name", solver.exercises("hold"))
def test_the_opponent_never_loses_and_the_draw_comes_whatever_safe_moves_are_played(name):
    attempt, chance = Attempt(PLAYED_OUT[name]), random.Random(name)
    for _ in range(PLAYED_OUT[name].count):
        board = chess.Board(attempt.view().board.fen())
        if attempt.stars is None:
            assert result_of(board).winner is None
            safe = [
                m for m in board.legal_moves if result_of(solver.after(board, m)).winner is None
            ]
            attempt.enter(chance.choice(safe).uci())
    assert attempt.stars == 3


@pytest.mark.parametrize(
    ("kind", "white", "black", "move", "keys", "plies"),
    [
        ("win", "Kd4 e4", "Ke7", "Kd5", ["endgame-defender-takes-opposition"], 3),
        ("win", "Kh1 b4", "Kg3", "Kg1", ["played-out-only-draws", "endgame-pawn-caught"], 9),
        ("win", "Kc6 c7", "Ka7", "c8=Q", ["goal-stalemated"], 0),
        ("win", "Kc6 c7", "Ka7", "c8=B", ["played-out-cannot-mate"], 0),
        ("win", "Kc6 Qd8", "Kf2 e2", "Kd5", ["played-out-only-draws", "played-out-promotes"], 3),
        ("win", "Kf5 Qd1", "Kc3 d3", "Qd2", ["played-out-loses", "played-out-takes"], 7),
        ("win", "Ka8 Rb7", "Kf6 g5", "Kb8", ["played-out-only-draws", "played-out-pawn-holds"], 3),
        ("hold", "Kg4", "Kh8 b5", "Kg3", ["played-out-loses", "endgame-outside-square"], 7),
        ("hold", "Kg8 f7", "Kd4 Qg6", "Kf8", ["played-out-loses", "played-out-lost-in"], 7),
    ],
)  # fmt: skip
def test_a_move_that_throws_the_result_away_is_refuted(kind, white, black, move, keys, plies):
    feedback = start(kind, white, black).enter(move)
    assert feedback.kind == FeedbackKind.MISSED
    assert [key for key in keys if not has(feedback.message, key)] == []
    assert len(feedback.proof) == plies


def test_a_win_cannot_be_put_off_by_repeating():
    attempt = start("win", "Kh1 Qb1", "Kc3 b2")
    said = [attempt.enter(move) for move in ["Kg1", "Kh1"] * 4]
    assert any(has(it.message, "played-out-repetition") for it in said)


@pytest.mark.parametrize(
    ("kind", "white", "black", "fields", "key"),
    [
        ("win", "Ke5 e4", "Ke7", {}, "played-out-file-drawn"),
        ("hold", "Kd4 e4", "Ke7", {}, "played-out-file-won"),
        ("win", "Kd4 Qa1", "Ke7", {}, "played-out-file-over"),
        ("win", "Kd4 e4", "Ke7", {"wrong": {"Ke5": "No."}}, "lesson-file-wrong-is-right"),
    ],
)
def test_a_teacher_is_told_why_an_ending_cannot_be_set(kind, white, black, fields, key):
    model = WinEnding if kind == "win" else HoldDraw
    with pytest.raises(FieldError) as refused:
        model(kind=kind, text="?", white=white, black=black, **fields).prove()
    assert refused.value.message.key == key


@pytest.mark.parametrize(("white", "black"), [("Kd4 e4 d2", "Ke7"), ("e4", "Ke7")])
def test_a_position_beyond_the_tables_is_refused(white, black):
    with pytest.raises(ValueError, match="both kings"):
        start("win", white, black)


def test_without_the_compiled_tables_the_learner_is_told_why(monkeypatch):
    monkeypatch.setattr(played_out, "covers", lambda board: False)
    attempt = start("win", "Kf5 Qd1", "Kc3 d3")
    feedback = attempt.enter("Ke4")
    assert (feedback.kind, feedback.message) == (FeedbackKind.UNCLEAR, attempt.view().prompt)


def test_a_quiz_on_the_result_agrees_with_the_tables():
    quizzes = [it for lesson in LESSONS.values() for it in lesson.exercises if it.kind == "quiz"]
    asked = [it for it in quizzes if it.answer.id in ("win", "draw") and covers(it.board())]
    assert len(asked) >= 7
    for quiz in asked:
        assert probe(quiz.board()).winner == (WHITE if quiz.answer.id == "win" else None), quiz.id


@pytest.mark.parametrize("name", ["mark-three", "mark-six"])
def test_the_squares_to_mark_are_the_key_squares(name):
    marks = exercise("key-squares", name)
    board = solver.board_of(marks)
    assert all(is_key(board, at) for at in marks.squares)
    [pawn] = board.pieces(chess.PAWN, WHITE)
    nearer = set(range(pawn + 7, pawn + 10)) - set(marks.squares)
    assert not any(wins_from(board, at) for at in nearer)


def wins_from(board, at):
    """Returns whether White wins with the king on a square, to move, and the kings facing."""
    trial = board.copy()
    for color, square in (WHITE, at), (BLACK, at + 16):
        trial.set_piece_at(square, trial.remove_piece_at(trial.king(color)))
    return result_of(trial).winner == WHITE


@pytest.mark.parametrize("name", ["which-one", "both-sides"])
def test_the_pawns_to_mark_are_the_passed_ones(name):
    marks = exercise("passed-pawns", name)
    board = solver.board_of(marks)

    def is_passed(at, color):
        near = (it for it in board.pieces(chess.PAWN, not color) if abs(it % 8 - at % 8) <= 1)
        return not any(it // 8 > at // 8 if color else it // 8 < at // 8 for it in near)

    colors = [WHITE] if name == "which-one" else [WHITE, BLACK]
    pawns = [(at, color) for color in colors for at in board.pieces(chess.PAWN, color)]
    assert {at for at, color in pawns if is_passed(at, color)} == set(marks.squares)


def test_no_move_on_a_page_about_endings_changes_the_result():
    for name, lesson in LESSONS.items():
        for page in lesson.pages if lesson.chapter_id == "endings" else ():
            results = {probe(it.board).winner for it in page.pictures() if covers(it.board)}
            assert len(results) <= 1, (name, page.text.key)


def test_exactly_the_pages_that_show_a_stalemate_end_in_one():
    pages = (page for lesson in LESSONS.values() for page in lesson.pages)
    ends = {it.text.key: chess.Board(it.pictures()[-1].board.fen()) for it in pages}
    assert {key.partition("-page-")[2] for key, end in ends.items() if end.is_stalemate()} == {
        "too-close", "blocked-pawns", "other-turn", "the-corner", "shut-in", "bishop-pawn",
        "stay-in-front", "stalemate",
    }  # fmt: skip
