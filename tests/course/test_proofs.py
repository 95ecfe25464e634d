"""Stockfish bears out the exercises that list their answers, and a full search the mates."""

import os

import chess
import chess.engine
import pytest

from kibitz.course.attempt import Attempt
from kibitz.course.chapters import CourseId
from kibitz.course.curriculum import builtin_lessons
from kibitz.course.feedback import FeedbackKind
from kibitz.course.kinds.lines import Defend, NameThreat, PlayLine
from kibitz.course.kinds.looking_ahead import CountExchange, SafeOrNot
from tests.course import solver
from tests.course.proofs import Prover
from tests.support import stockfish

NODES = int(os.environ.get("KIBITZ_LESSON_NODES", 20_000))
SECOND_COURSE = [name for name, it in builtin_lessons().items() if it.course == CourseId.SECOND]
FORK = {"text": "?", "white": "Kg1 Nb5 a2 g2", "black": "Ke8 Ra8 g7"}
SCHOLAR = {"text": "?", "after": "e4 e5 Bc4 Nc6 Qh5"}


@pytest.fixture(scope="module")
def prover():
    with chess.engine.SimpleEngine.popen_uci(stockfish()) as engine:
        engine.configure({"Hash": max(1, NODES // 50_000)})
        yield Prover(engine, NODES)


@pytest.mark.parametrize("lesson_id", SECOND_COURSE)
def test_each_answer_is_sound_and_each_as_good_is_accepted(prover, lesson_id):
    doubts = {it.id: prover.doubts(it) for it in builtin_lessons()[lesson_id].exercises}
    assert {name: found for name, found in doubts.items() if found} == {}


@pytest.mark.parametrize(
    "exercise",
    [
        PlayLine(kind="line", lines="Nd6", **FORK),
        PlayLine(kind="line", lines="Nc7 Kd7 a4", **FORK),
        PlayLine(kind="line", lines="e4", text="?"),
        Defend(kind="defend", threat="Qxf7", moves="g6 Qe7 Qf6 Nf6", **SCHOLAR),
        Defend(kind="defend", threat="Qxf7", moves="Nh6", **SCHOLAR),
        NameThreat(kind="threat", moves="Qxe5", **SCHOLAR),
        SafeOrNot(kind="safety", move="Nf6", **SCHOLAR),
        SafeOrNot(kind="safety", move="g6", refutation="Qxg6", **SCHOLAR),
        CountExchange(kind="exchange", move="Nxe5", text="?", after="e4 c5 Nf3 e5 d4 cxd4"),
    ],
)
def test_the_prover_doubts_a_faulty_exercise(prover, exercise):
    assert prover.doubts(exercise)


@pytest.mark.parametrize("name", solver.exercises("mate-in-two"))
def test_exactly_the_moves_that_force_mate_in_two_count(name):
    exercise = solver.exercises()[name]
    board = solver.board_of(exercise)
    for move in board.legal_moves:
        is_accepted = Attempt(exercise).enter(move.uci()).kind == FeedbackKind.ONWARD
        assert is_accepted == solver.forces_mate(board, move), move


@pytest.mark.parametrize("name", solver.exercises("line"))
def test_each_step_of_a_line_accepts_the_listed_moves_and_explains_the_others(name):
    """Stockfish has judged the lists, so this ties the judge to them."""
    exercise = solver.exercises()[name]
    for line in exercise.lines:
        attempt, board = Attempt(exercise), solver.board_of(exercise)
        for step in range(0, len(line), 2):
            listed = {
                board.parse_san(it[step]) for it in exercise.lines if it[:step] == line[:step]
            }
            others = (move for move in board.legal_moves if move not in listed)
            for move in (move for move in others if not solver.after(board, move).is_checkmate()):
                assert attempt.enter(move.uci()).kind == FeedbackKind.MISSED, move
            assert attempt.enter(line[step]).kind != FeedbackKind.MISSED
            for text in line[step : step + 2]:
                board.push_san(text)
            assert attempt.view().board.board_fen() == board.board_fen()
        assert attempt.stars is not None


def _pieces(board, color, *kinds):
    return [at for kind in kinds for at in board.pieces(kind, color)]


MARKS = {
    "free-pieces-1": lambda board: [
        at
        for at in _pieces(board, chess.BLACK, chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN)
        if not board.attackers(chess.BLACK, at)
    ],
    "forcing-moves-1": lambda b: [it.to_square for it in b.legal_moves if b.gives_check(it)],
    "forcing-moves-2": lambda b: [it.to_square for it in b.legal_moves if b.is_capture(it)],
    "development-1": lambda board: [
        at for at in _pieces(board, chess.WHITE, chess.KNIGHT, chess.BISHOP) if at <= chess.H1
    ],
    "early-queen-1": lambda board: board.attacks(chess.H5) & board.pieces(chess.PAWN, chess.BLACK),
}


@pytest.mark.parametrize("name", MARKS)
def test_the_squares_to_mark_are_those_that_the_task_describes(name):
    exercise = solver.exercises()[name]
    assert set(exercise.squares) == set(MARKS[name](solver.board_of(exercise)))
