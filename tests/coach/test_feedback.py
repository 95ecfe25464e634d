"""An answer is refused only if a search of it shows why, and a piece is never given away free."""

import pytest

from kibitz import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.feedback import judge_answer, judge_retry
from kibitz.coach.puzzles.puzzle import Puzzle, check_answers
from kibitz.coach.puzzles.verdicts import explain_solution
from kibitz.coach.review.game_review import ReviewedMove
from kibitz.engine import Cp, Engine
from kibitz.messages import Message
from tests.support import after

pytestmark = pytest.mark.compiled

# These two are Lichess's games uVnW4LyZ and FLHfQl5V, before Black's sixteenth move.
FAR_BEHIND = after(
    "e4 e5 Nc3 Qf6 Nf3 Ne7 d4 Qc6 Be2 d5 O-O Be6 a3 Ng6 b4 Nf4 b5 Qb6 g3 exd4 Nxd4 Nh3+ Kg2 Bc5"
    " Na4 Qa5 Nxc5 Qc3 Bd2 Qxc5 Nb3"
)
QUEEN_ATTACKED = after(
    "c4 Nf6 f4 d5 b3 dxc4 bxc4 Bg4 Nf3 Bxf3 exf3 Nh5 g3 Qc8 Bg2 e5 d3 exf4 Bxf4 Nxf4 gxf4 Qf5"
    " Qe2+ Be7 O-O Qxf4 Re1 Nc6 Nc3 Rd8 Nd5"
)
TWO_ROOKS = Board("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
FORK = Board("r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1")


def answered(board, right, answer, **task):
    moves = map(board.parse_move, (right, answer))
    return judge_answer(board, *moves, EngineEvaluator(Engine()), **task)


def retried(board, played, right, answer):
    best = [board.parse_move(right)]
    mistake = ReviewedMove(board.turn, board.parse_move(played), Cp(0), Cp(-900), best)
    return judge_retry(board, mistake, board.parse_move(answer), EngineEvaluator(Engine()))


def messages_in(value):
    """Returns a message and all those among its arguments."""
    if isinstance(value, Message):
        return [value, *messages_in(tuple(value.arguments.values()))]
    return [one for part in value for one in messages_in(part)] if isinstance(value, tuple) else []


def keys_of(feedback):
    return {message.key for message in messages_in(feedback.message)}


def test_a_retry_that_hangs_the_queen_fails_and_says_so():
    feedback = retried(FAR_BEHIND, "Qxf2+", "Qe7", "Qd4")
    assert not feedback.good
    assert {"outcome-material", "piece-queen"} <= keys_of(feedback)


def test_stockfishs_choice_is_accepted_where_the_review_chose_another():
    assert answered(QUEEN_ATTACKED, "Qh4", "Qd6").good
    assert retried(QUEEN_ATTACKED, "Rxd5", "Qh4", "Qd6").good


def test_a_wrong_answer_that_loses_the_queen_says_so():
    board = Board("1r2k2r/1pq1bppp/5n2/1p1pQ3/6b1/2P2N1P/P1P2PP1/4RK1R w k - 2 15")
    feedback = answered(board, "Qxc7", "Qxf6", has_one_solution=True)
    assert not feedback.good
    assert {"outcome-material", "piece-queen"} <= keys_of(feedback)


def test_a_refutation_does_not_give_the_right_answer_away():
    feedback = answered(FORK, "Nc7+", "Nf6+", has_one_solution=True)
    squares = {value for one in messages_in(feedback.message) for value in one.arguments.values()}
    assert (feedback.good, "f6" in squares, "c7" in squares) == (False, True, False)


def test_another_mate_as_short_is_right_and_a_longer_one_is_not():
    assert answered(TWO_ROOKS, "Ra7", "Rb7", mate_in=2, has_one_solution=True).good
    slower = answered(TWO_ROOKS, "Ra7", "Ra6", mate_in=2, has_one_solution=True)
    assert (slower.good, slower.message) == (False, Message("feedback-no-quick-mate", moves=2))


def test_a_check_that_is_no_mate_is_answered_by_the_capture():
    board = Board("6rk/6pp/8/4N3/8/8/8/K1R5 w - - 0 1")
    assert answered(board, "Nf7#", "Kb1", mate_in=1).message.key == "feedback-no-check"
    assert "piece-knight" in keys_of(answered(board, "Nf7#", "Ng6+", mate_in=1))


def test_far_ahead_a_free_piece_must_still_be_taken_unless_the_task_is_only_to_be_safe():
    board = Board("6k1/ppp2ppp/8/3n4/8/8/PPP2PPP/R2R2K1 w - - 0 1")
    assert not answered(board, "Rxd5", "a3").good
    assert answered(board, "Rxd5", "a3", must_win=False).good


def test_a_solved_puzzle_is_described_by_its_last_position():
    fen = "rnb1kb1r/pp2pppp/1qp2n2/3p4/3P4/5N1P/PPPBPPP1/RN1QKB1R w KQkq - 1 5"
    puzzle = Puzzle("trap", fen, "c2c3", ("b6b2", "d1b3", "b2a1"), ("trappedPiece",), 770)
    solved = explain_solution(puzzle, check_answers(puzzle, ["Qxb2", "Qxa1"]))
    assert "a1" in {one.arguments.get("target") for one in messages_in(solved.message)}
