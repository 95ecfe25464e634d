"""A game's review: its judgments, comments and accuracy."""

import io
import json
from itertools import pairwise

import chess.pgn
import pytest

from kibitz import BLACK, WHITE, Move, pgn
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.openings import opening_of
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.annotate import annotate
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.game_review import (
    Review,
    ReviewedMove,
    build_review,
    move_accuracy,
    move_weights,
    review_game,
)
from kibitz.coach.review.habits import Tally, find_habits
from kibitz.coach.scores import judge, win_percent
from kibitz.engine import Cp, Engine, Mate, MateGiven
from kibitz.messages import Message
from tests.coach.claims import false_claims
from tests.support import after

pytestmark = pytest.mark.compiled

SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"
PAWN, KNIGHT, BISHOP = Message("piece-pawn"), Message("piece-knight"), Message("piece-bishop")
ROOK, QUEEN, KING = Message("piece-rook"), Message("piece-queen"), Message("piece-king")


def assert_says(comment, key, **arguments):
    said = {claim.key: claim.arguments for claim in comment.claims()}
    assert key in said
    assert {name: said[key][name] for name in arguments} == arguments


def reviewed(board, nodes=20_000):
    return review_game(board, EngineEvaluator(Engine()), nodes)


def test_winning_chances_follow_the_published_scale():
    assert win_percent(Cp(0)) == 50
    assert win_percent(Cp(300)) == pytest.approx(75.11, abs=0.01)
    assert win_percent(Cp(5000)) == win_percent(Mate(3)) == pytest.approx(97.54, abs=0.01)


@pytest.mark.parametrize(
    ("best", "reached", "judgment"),
    [
        (Cp(0), Cp(-54), None),
        (Cp(0), Cp(-55), "inaccuracy"),
        (Cp(0), Cp(-111), "mistake"),
        (Cp(0), Cp(-169), "blunder"),
        (Cp(1500), Cp(900), None),
        (Cp(-600), Mate(-1), "blunder"),
        (Cp(-800), Mate(-1), "mistake"),
        (Cp(-1000), Mate(-1), "mistake"),
        (Cp(-1000), Mate(-2), "inaccuracy"),
        (Mate(2), Cp(800), "mistake"),
        (Mate(-3), Mate(-1), "mistake"),
        (Mate(-3), Mate(-2), None),
        (Mate(2), Mate(4), None),
        (Mate(1), Mate(2), "inaccuracy"),
        (Mate(1), MateGiven, None),
    ],
)
def test_a_move_is_judged_by_the_chances_that_it_loses(best, reached, judgment):
    assert judge(best, reached) == judgment


@pytest.mark.parametrize(
    ("fen", "move", "key", "arguments"),
    [
        (
            "2q1k3/pp4pp/8/8/8/8/PP4PP/3QKB2 w - - 0 1",
            "Bc4",
            "idea-undefended",
            {"captured": BISHOP, "square": "c4", "mover": QUEEN},
        ),
        ("r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1", "Nc3", "idea-fork", {"mover": KNIGHT}),
        ("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Rd7", "idea-back-rank", {}),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "outcome-stalemate", {}),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qa1", "outcome-mate-in-one", {"mover": QUEEN}),
        (
            "r5k1/pp3ppp/4p3/3n4/8/2P5/PP3PPP/3R1BK1 w - - 0 1",
            "Rxd5",
            "idea-defended",
            {"captured": KNIGHT, "square": "d5"},
        ),
    ],
)
def test_a_mistake_is_given_its_cause(fen, move, key, arguments):
    board = after(move, fen)
    review = reviewed(board)
    assert review.moves[0].judgment
    assert_says(review.moves[0].comment, key, **arguments)
    assert false_claims(board, review) == []


def test_a_capture_is_not_praised_when_mate_follows_all_the_same():
    board = after("Bxa7", "4r1k1/n7/8/8/8/4B3/5PPP/6K1 w - - 0 1")
    best, reply = (
        Evaluation(Mate(-1), board.move_stack),
        Evaluation(Mate(1), [Move.from_uci("e8e1")]),
    )
    analysis = GameAnalysis("", [Finding(best, reply, None, False)])
    assert build_review(board, analysis).moves[0].comment is None


def test_a_chance_that_is_missed_twice_running_makes_one_puzzle():
    review = reviewed(after("h3 h6 a3", "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1"))
    assert [move.comment.cause for move in review.moves[::2]] == ["fork", "fork"]
    assert [move.makes_puzzle for move in review.moves[::2]] == [True, False]


def test_a_review_sums_the_game_up_and_survives_being_stored():
    board = after(SCHOLARS_MATE)
    analysis = analyse_game(board, EngineEvaluator(Engine()), 20_000)
    review = build_review(board, analysis)
    assert 5 in review.key_moments()
    assert review.accuracy(WHITE) > review.accuracy(BLACK)
    assert_says(review.moves[-1].comment, "outcome-mate-in-one", checker=QUEEN, checker_square="f7")
    assert opening_of(board).name.startswith("Bishop's Opening")
    assert GameAnalysis.from_data(json.loads(json.dumps(analysis.as_data()))) == analysis


def test_a_stored_review_is_read_in_the_format_of_the_first_release():
    stored = {
        "engine": "Some 1",
        "positions": [
            {"cp": -150, "mate": None, "line": "b1c3 d7d5"},
            {"cp": None, "mate": 1, "line": "d8h4"},
            {"cp": None, "mate": 0, "line": ""},
        ],
        "moves": [
            {"judgment": "blunder", "stands_alone": False},
            {"judgment": None, "stands_alone": False},
        ],
    }
    review = build_review(after("g4 Qh4", after("f3 e5").fen()), GameAnalysis.from_data(stored))
    assert_says(review.moves[0].comment, "outcome-mate-in-one", mover=QUEEN, target="h4")
    assert_says(review.moves[1].comment, "outcome-mate-in-one", checker=QUEEN, checker_square="h4")
    assert GameAnalysis.from_data(stored).as_data() == stored | {"thorough": True, "proved": False}


def review_of(scores):
    """Builds the review of a game whose positions have these centipawns for White."""
    moves = []
    for at, pair in enumerate(pairwise(scores)):
        before, reached = (Cp(-score if at % 2 else score) for score in pair)
        played = ReviewedMove(
            at % 2 == 0, Move.null(), before, reached, [Move(0, 1)], judge(before, reached)
        )
        moves.append(played)
    return Review("", moves)


def test_accuracy_follows_the_published_method():
    marks = [move_accuracy(lost) for lost in (0, 5, 20, 100)]
    assert marks == pytest.approx([100, 80.8, 41.0, 0], abs=0.05)
    assert move_weights([50, 50, 56, 0]) == [0.5, 3, 12]
    # 25.1 points lost mark 32.4, with a weight of 12 against 0.5: the means are 35.1 and 48.9.
    review = review_of([0, 0, 0, -300, -300])
    assert (review.accuracy(WHITE), review.accuracy(BLACK)) == (42.0, 100)


def test_the_move_that_lost_for_good_is_a_moment_though_others_lost_more():
    assert review_of([0, -600, 0, -600, 0, -250, -250, -300]).key_moments()[-1] == 4


def test_a_comment_addresses_the_mover_or_names_the_side():
    comment = reviewed(after("Qg6", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1")).moves[0].comment
    assert_says(comment, "outcome-stalemate", person="second")
    (claim,) = comment.claims(about=WHITE)
    assert (claim.arguments["person"], claim.arguments["side"]) == ("third", Message("side-white"))


def test_nodes_are_the_whole_budget_for_a_position():
    asked = {}

    class Counting(Engine):
        def analyse(self, board, limit, **options):
            asked[board.fen()] = asked.get(board.fen(), 0) + limit.nodes
            return super().analyse(board, limit, **options)

    review_game(after(SCHOLARS_MATE), EngineEvaluator(Counting()), 10_000)
    assert 2500 < max(asked.values()) <= 10_000
    assert sum(asked.values()) <= 8 * 10_000


@pytest.mark.parametrize("moves", [SCHOLARS_MATE, "e4 e5 Bc4 Nc6 Qh5 Nf6"])
def test_annotated_pgn_is_the_same_game_to_another_reader(moves):
    board = after(moves)
    record = pgn.Game.from_board(board)
    annotate(record, reviewed(board))
    theirs = chess.pgn.read_game(io.StringIO(str(record)))
    assert list(map(str, theirs.mainline_moves())) == list(map(str, board.move_stack))
    blunder = list(theirs.mainline())[5]
    assert (theirs.errors, blunder.nags, blunder.eval().white().mate()) == ([], {4}, 1)
    assert len(blunder.parent.variations) > 1
    assert "Rh5f7" in {arrow.pgn() for arrow in blunder.arrows()}
    assert max(map(len, str(record).splitlines())) < 80


def test_annotating_keeps_the_records_own_notes_and_adds_nothing_twice():
    text = '[Annotator "Ann"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oh [%cal Ba1a2]} *'
    record = pgn.read_game(io.StringIO(text))
    review = reviewed(record.end().board())
    annotate(record, review)
    once = str(record)
    assert all(kept in once for kept in ('"Ann; Kibitz', "Oh", "Ba1a2"))
    record = pgn.read_game(io.StringIO(once))
    annotate(record, review)
    assert str(record) == once


def test_habits_compare_later_games_with_earlier_ones_by_the_move():
    early, late = Tally(20, {"fork": 2, "pin": 1}), Tally(40, {"fork": 1, "pin": 2, "exchange": 4})
    found = {
        habit.key: (habit.times, habit.trend) for habit in find_habits([early] * 2 + [late] * 2)
    }
    assert found == {"exchange": (8, "worse"), "fork": (6, "better"), "pin": (6, "same")}
    assert {habit.trend for habit in find_habits([early, late])} == {None}
