"""A hint fits the position that is on the board, and in the three mates, the method taught."""

import random

import chess
import pytest

from kibitz import E3, PAWN
from kibitz.course import tablebase
from kibitz.course.attempt import Attempt
from kibitz.course.feedback import FeedbackKind
from kibitz.messages import Message, verbatim
from kibitz.rules.message_arguments import piece_on_square_arg
from tests.course import hint_checker, solver
from tests.course.nested_messages import has
from tests.course.test_judge import attempt_at
from tests.course.test_tablebase import needed, positions
from tests.support import scaled

ENDINGS = solver.exercises("ending")
each_ending = pytest.mark.parametrize("exercise", ENDINGS.values(), ids=ENDINGS)
WITH_HINTS = {
    name: exercise
    for name, exercise in solver.exercises(
        *solver.FEWEST_MOVES, "follow", "setup", "orient"
    ).items()
    if exercise.hint
}


def board_in(attempt):
    return chess.Board(attempt.view().board.fen())


def hinted(attempt):
    """Returns the message before the last hint, and the move that the last one shows."""
    hints = [attempt.enter("hint")]
    while not hints[-1].arrows:
        hints.append(attempt.enter("hint"))
        assert len(hints) <= 3, hints[-1].message
    return hints[-2].message, chess.Move(*hints[-1].arrows[0])


def follow_hints(attempt):
    """Plays until mate, with every hint checked, and returns the moves."""
    moves = []
    while attempt.stars is None:
        hint, move = hinted(attempt)
        hint_checker.check(board_in(attempt), move, hint)
        assert attempt.enter(move.uci()).kind in (FeedbackKind.ONWARD, FeedbackKind.SOLVED)
        moves.append(move.uci())
    assert board_in(attempt).is_checkmate()
    return moves


def ending(fen, within=50):
    return attempt_at({"kind": "ending", "fen": fen, "within": within})


@pytest.mark.parametrize("exercise", WITH_HINTS.values(), ids=WITH_HINTS)
def test_a_written_hint_is_given_only_in_the_position_it_was_written_for(exercise):
    attempt = Attempt(exercise)
    assert attempt.enter("hint").message == exercise.hint
    for entry in solver.solution(exercise)[:-1]:
        attempt.enter(entry)
        assert exercise.hint not in [attempt.enter("hint").message for _ in range(3)]


def test_the_double_step_is_not_advised_after_a_single_one():
    attempt = Attempt(solver.exercises()["pawn-moves-2"])
    attempt.enter("e3")
    assert attempt.enter("hint").message == Message(
        "exercise-hint-piece", piece=piece_on_square_arg(PAWN, E3)
    )


@pytest.mark.parametrize(
    ("fields", "entry", "is_kept"),
    [
        ({"kind": "follow", "moves": "e4 e5 Nf3"}, "e4", False),
        ({"kind": "setup", "place": "a1 b1"}, "a1", False),
        ({"kind": "ending", "white": "Ka1 Qd1", "black": "Ke5", "within": 30}, "Kb2", False),
        ({"kind": "follow", "moves": "e4 e5 Nf3"}, "d4", True),
        ({"kind": "legal", "move": "a1a3"}, "illegal", True),
    ],
)
def test_a_teachers_hint_lasts_as_long_as_the_board_is_unchanged(fields, entry, is_kept):
    attempt = attempt_at(fields | {"hint": "Mine."})
    attempt.enter(entry)
    assert (attempt.enter("hint").message == verbatim("Mine.")) == is_kept


@each_ending
def test_the_moves_of_the_method_earn_three_stars(exercise):
    moves, attempt = follow_hints(Attempt(exercise)), Attempt(exercise)
    for move in moves:
        attempt.enter(move)
    assert attempt.stars == 3


@pytest.mark.parametrize("name", ["queen-mate-4", "queen-mate-5"])
def test_copying_the_king_earns_three_stars_from_any_knights_move(name):
    start = solver.board_of(ENDINGS[name])
    queen = next(iter(start.pieces(chess.QUEEN, chess.WHITE)))
    targets = start.attacks(queen) & chess.BB_KNIGHT_ATTACKS[start.king(chess.BLACK)]
    assert len(targets) > 1
    for target in targets:
        attempt, at, king = Attempt(ENDINGS[name]), queen, start.king(chess.BLACK)
        while {chess.square_file(king), chess.square_rank(king)}.isdisjoint({0, 7}):
            copying = chess.Move(at, target)
            if copying not in list(board_in(attempt).legal_moves):
                break
            assert attempt.enter(copying.uci()).kind == FeedbackKind.ONWARD
            before, king = king, board_in(attempt).king(chess.BLACK)
            at, target = target, target + king - before
        follow_hints(attempt)
        assert len(attempt.view().board.move_stack) < 2 * ENDINGS[name].within


@each_ending
def test_the_hints_lead_to_mate_from_wherever_a_learner_has_wandered(exercise):
    chance = random.Random(exercise.content_key)
    for _ in range(scaled(6)):
        attempt = Attempt(exercise)
        for _ in range(chance.randrange(15)):
            if attempt.stars is None:
                attempt.enter(chance.choice(list(board_in(attempt).legal_moves)).uci())
        follow_hints(attempt)


@pytest.mark.parametrize("pieces", ["kKQ", "kKR", "kKRR", "Kkq", "Kkr", "Kkrr"])
def test_the_hints_are_true_and_lead_to_mate_from_any_position(pieces):
    for board in positions(pieces, scaled(25)):
        if needed(board) != tablebase.NEVER:
            follow_hints(ending(board.fen()))


@pytest.mark.parametrize(
    ("fen", "key", "rank"),
    [
        ("7k/5Q2/8/8/8/8/8/K7 w - - 0 1", "mating-queen-room", 7),
        ("6k1/1K2Q3/8/8/8/8/8/8 w - - 0 1", "mating-queen-round", 7),
        ("1R6/2k5/3R4/8/8/8/K7/8 w - - 0 1", "mating-two-rooks-protect", None),
        ("7k/4R1R1/1K6/8/8/8/8/8 w - - 0 1", "mating-two-rooks-regroup", None),
        ("8/8/8/4k3/R7/8/R7/4K3 w - - 0 1", "mating-two-rooks-blocked", None),
        ("K7/8/8/R7/4k3/8/8/7R w - - 0 1", "mating-two-rooks-check", 5),
        ("8/8/8/R7/4k3/8/7R/2K5 w - - 0 1", "mating-two-rooks-check", 5),
        ("7k/1R6/6K1/8/8/8/8/8 w - - 0 1", "mating-finish", None),
    ],
)
def test_an_awkward_position_has_its_own_step(fen, key, rank):
    hint, _ = hinted(ending(fen))
    assert hint.key == key
    assert rank is None or has(hint, "mating-rank", rank=rank)
    follow_hints(ending(fen))


def test_a_hint_never_repeats_a_position_a_third_time():
    attempt = ending("7k/4Q3/8/8/8/8/8/K7 w - - 0 1")
    for _ in range(3):
        _, move = hinted(attempt)
        attempt.enter(move.uci())
        attempt.enter(chess.Move(move.to_square, move.from_square).uci())
    follow_hints(attempt)


def test_with_too_few_moves_left_for_the_method_the_hints_take_a_shorter_way():
    attempt = Attempt(ENDINGS["queen-mate-5"])
    chance, hints = random.Random(1), []
    while board_in(attempt).halfmove_clock < 84:
        moves = [it for it in board_in(attempt).legal_moves if it.to_square < chess.A3]
        attempt.enter(chance.choice(moves).uci())
    while attempt.stars is None:
        hint, move = hinted(attempt)
        hints.append(hint)
        assert attempt.enter(move.uci()).kind != FeedbackKind.MISSED
    assert hints[0].key == "exercise-ending-shortcut"


def test_when_no_mate_is_left_in_time_the_hint_says_to_start_again():
    hint = ending("8/8/8/4k3/8/8/8/R3K3 w - - 96 80").enter("hint")
    assert hint.message.key == "exercise-ending-too-late"


@pytest.mark.parametrize(
    "fen", ["8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "8/8/8/4k3/8/8/8/R2QK3 w - - 0 1"]
)
def test_where_a_teacher_asks_for_the_quickest_mate_the_hints_give_it(fen):
    within = needed(chess.Board(fen))
    attempt = ending(fen, within)
    for _ in range(within):
        attempt.enter(hinted(attempt)[1].uci())
    assert board_in(attempt).is_checkmate()
