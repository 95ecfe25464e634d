import io
import json
from itertools import pairwise

import chess.pgn
import pytest

from kibitz import BLACK, WHITE, Board, Move, pgn
from kibitz.coach.openings import opening_of
from kibitz.coach.review.accuracy import move_accuracy, move_weights
from kibitz.coach.review.analyst import Analyst, Evaluation
from kibitz.coach.review.annotate import annotate
from kibitz.coach.review.chances import judge, scale_of, win_percent
from kibitz.coach.review.comments import blame, praise
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.habits import Tally, habits
from kibitz.coach.review.report import Review, ReviewedMove
from kibitz.coach.review.reviewer import review_game, write_up
from kibitz.coach.review.stories import material_story
from kibitz.coach.review.survey import survey
from kibitz.coach.tactics.lines import replay
from kibitz.engine import Cp, Engine, Limit, Mate, MateGiven
from tests.coach.claims import false_sentences, verify
from tests.support import after, corpus

pytestmark = pytest.mark.compiled

SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"


def reviewed(board, nodes=20_000):
    return review_game(board, Analyst(Engine()), nodes)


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
        (Cp(-1000), Mate(-1), "inaccuracy"),
        (Mate(2), Cp(800), "mistake"),
        (Mate(-3), Mate(-1), None),
        (Mate(2), Mate(4), None),
        (Mate(1), Mate(2), "inaccuracy"),
        (Mate(1), MateGiven, None),
    ],
)
def test_a_move_is_judged_by_the_chances_that_it_loses(best, reached, judgment):
    assert judge(best, reached) == judgment


def test_only_the_fitted_engines_are_rescaled():
    assert scale_of("Stockfish 14.1") == scale_of("Stockfish 15") == scale_of("Other 2") == 1
    assert scale_of("Stockfish 15.1") == scale_of("Stockfish 17") > 1


@pytest.mark.parametrize(
    ("fen", "move", "sentence"),
    [
        (
            "2q1k3/pp4pp/8/8/8/8/PP4PP/3QKB2 w - - 0 1",
            "Bc4",
            "This leaves your bishop on c4 undefended, and the queen takes it.",
        ),
        ("r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1", "Nc3", "You missed a fork: your knight"),
        ("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Rd7", "allows checkmate on the back rank"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "This is stalemate"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qa1", "You missed checkmate: your queen"),
        (
            "r5k1/pp3ppp/4p3/3n4/8/2P5/PP3PPP/3R1BK1 w - - 0 1",
            "Rxd5",
            "This exchange on d5 costs you a rook for only a knight.",
        ),
    ],
)
def test_a_mistake_is_given_its_cause(fen, move, sentence):
    board = after(move, fen)
    review = reviewed(board)
    assert review.moves[0].judgment
    assert sentence in review.moves[0].comment.text()
    assert false_sentences(board, review) == []


def test_a_fork_is_not_named_when_another_piece_does_the_taking():
    fen = "6k1/2r2p2/5np1/p2QPb1q/pP4p1/P6P/2RK1P2/3B4 w - - 0 52"
    plies = replay(Board(fen), after("Qd8 Kh7 Rxc7 Kh6 Rb7", fen).move_stack)
    assert material_story(plies, WHITE).kind == "material"


def opinion(board, line, centipawns):
    return Evaluation(Cp(centipawns), after(line, board.fen()).move_stack)


@pytest.mark.parametrize(
    ("moves", "reply", "best", "sentence"),
    [
        (
            "e4 e5 Bc4 Nc6 Qf3 Nf6 Qh3",
            "d5 Qg3 dxc4 Nf3 Bd6",
            "Ne2 Bc5",
            "This allows a double attack: after the pawn on d7 goes to d5, your queen and bishop "
            "are both attacked. Then the bishop on c4 is taken.",
        ),
        (
            "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 h6",
            "Ba4 b5 Bb3",
            "dxc6 O-O",
            "You did not take back: your pawn on d7 could take the bishop on c6.",
        ),
        (
            "e4 e5 Nf3 Qf6 Nc3 Qc6 d4 d5",
            "Bb5 dxe4 Nxe5 Be6 Bxc6+ Nxc6 Nxc6 bxc6 Nxe4 Nf6 Nxf6+ gxf6",
            "exd4 Qxd4",
            "This loses to a pin: the bishop on f1 goes to b5 and attacks your queen on c6, "
            "which is pinned to your king.",
        ),
        ("d4 e5 Nc3 d6", "dxe5 Nc6 Nf3", "exd4 Qxd4", "It was better to take the pawn on d4"),
    ],
    ids=[
        "double attack",
        "no recapture",
        "a pin that wins late",
        "a pawn that can be taken back is not lost",
    ],
)
def test_what_is_said_follows_from_the_two_lines(moves, reply, best, sentence):
    played, board = after(moves), after(moves)
    move = board.pop()
    comment = blame(board, move, opinion(board, best, 0), opinion(played, reply, 300))
    assert comment.text().startswith(sentence)


def test_stepping_out_of_check_is_not_praised_for_what_falls_later():
    fen = "5k2/6bp/4N3/8/8/2N5/8/4K3 b - - 0 1"
    reply = opinion(after("Kg8", fen), "Kf1 Bxc3 Ke2 h5", -300)
    assert praise(Board(fen), Move.from_uci("f8g8"), reply) is None


def test_a_capture_is_not_praised_when_mate_follows_all_the_same():
    board = after("Bxa7", "4r1k1/n7/8/8/8/4B3/5PPP/6K1 w - - 0 1")
    best, reply = (
        Evaluation(Mate(-1), board.move_stack),
        Evaluation(Mate(1), [Move.from_uci("e8e1")]),
    )
    surveyed = GameAnalysis("", [Finding(best, reply, None, False)])
    assert write_up(board, surveyed).moves[0].comment is None


def test_a_chance_that_is_missed_twice_running_makes_one_puzzle():
    review = reviewed(after("h3 h6 a3", "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1"))
    assert [move.comment.cause for move in review.moves[::2]] == ["fork", "fork"]
    assert [move.has_one_answer for move in review.moves[::2]] == [True, False]


def test_a_review_sums_the_game_up_and_survives_being_stored():
    board = after(SCHOLARS_MATE)
    surveyed = survey(board, Analyst(Engine()), 20_000)
    review = write_up(board, surveyed)
    assert 5 in review.moments()
    assert review.accuracy(WHITE) > review.accuracy(BLACK)
    assert review.moves[-1].comment.text() == "Checkmate, by the queen on f7."
    assert opening_of(board).name.startswith("Bishop's Opening")
    assert GameAnalysis.from_data(json.loads(json.dumps(surveyed.as_data()))) == surveyed


def test_a_stored_review_is_read_for_good():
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
    review = write_up(after("g4 Qh4", after("f3 e5").fen()), GameAnalysis.from_data(stored))
    assert [move.comment.text() for move in review.moves] == [
        "This allows checkmate: the queen goes to h4.",
        "Checkmate, by the queen on h4.",
    ]
    assert GameAnalysis.from_data(stored).as_data() == stored | {"thorough": True}


def review_of(scores):
    """Of a game with these centipawns for White, from the first position on."""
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
    assert review_of([0, -600, 0, -600, 0, -250, -250, -300]).moments()[-1] == 4


def test_the_other_sides_move_is_told_by_its_colour():
    comment = reviewed(after("Qg6", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1")).moves[0].comment
    assert "though White had the upper hand" in comment.text(about=WHITE)


def test_nodes_are_the_whole_budget_for_a_position():
    asked = {}

    class Counting(Engine):
        def analyse(self, board, limit, **terms):
            asked[board.fen()] = asked.get(board.fen(), 0) + limit.nodes
            return super().analyse(board, limit, **terms)

    review_game(after(SCHOLARS_MATE), Analyst(Counting()), 10_000)
    assert 5000 < max(asked.values()) <= 10_000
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


@pytest.mark.parametrize("seed", range(4))
def test_every_sentence_about_a_weak_game_is_true(seed):
    board, player = Board(), Engine(2, seed=seed)
    while not board.is_game_over() and board.ply() < 120:
        board.push(player.play(board, Limit()).move)
    review = reviewed(board, nodes=3000)
    assert any(move.comment and move.comment.cause for move in review.moves)
    assert false_sentences(board, review) == []


@pytest.mark.parametrize(
    "lie",
    [
        "This leaves your knight on c4 undefended, and the queen takes it.",
        "This leaves your bishop on c4 undefended, and the rook takes it.",
        "This leaves your bishop on c4 undefended, and the queen on d8 takes it.",
        "This allows checkmate: the queen goes to c4.",
        "This costs you a rook, starting with the queen taking on c4.",
        "Something else.",
    ],
)
def test_the_checker_of_sentences_catches_a_false_one(lie):
    with pytest.raises(AssertionError):
        verify(["2q1k3/pp4pp/8/8/8/8/PP4PP/3QKB2 w - - 0 1"], "f1c4", lie, ["f1c4", "c8c4"])


def test_every_sentence_about_a_hundred_beginners_games_is_true():
    corpus("pgn")
    from benchmarks.sentences import measure

    counts, false = measure(games=100, nodes=3000)
    assert (counts["games"], false) == (100, [])
    assert counts["blunders with a cause"] > counts["blunders"] / 2  # So quick a search is noisy.


def test_habits_compare_later_games_with_earlier_ones_by_the_move():
    early, late = Tally(20, {"fork": 2, "pin": 1}), Tally(40, {"fork": 1, "pin": 2, "exchange": 4})
    found = {habit.theme: (habit.times, habit.trend) for habit in habits([early] * 2 + [late] * 2)}
    assert found == {None: (8, "worse"), "fork": (6, "better"), "pin": (6, "same")}
    assert {habit.trend for habit in habits([early, late])} == {None}
