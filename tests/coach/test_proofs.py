"""A claim of material or mate holds against the best defence, and a piece is never given free.

The games are from the Lichess database, and are named by their ids there.
"""

import pytest

from kibitz import Board, Move
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.material import Count, count_material
from kibitz.coach.proofs import Proof, find_threat, prove, read_proof
from kibitz.coach.review.analyser import analyse_game, examine_move
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.game_review import build_review
from kibitz.coach.scores import SERIOUS, Judgment
from kibitz.engine import Cp, Engine
from tests.coach.claims import false_claims
from tests.support import after

pytestmark = pytest.mark.compiled

CABDNLKW = "e4 e5 c3 Nc6 d4 Nf6 d5 Ne7 Nf3 c6 Nxe5 cxd5 Bb5 dxe4 Qa4 Nc6 Nxc6 dxc6 Bxc6+"
FLHFQL5V = "c4 Nf6 f4 d5 b3 dxc4 bxc4 Bg4 Nf3 Bxf3 exf3 Nh5 g3 Qc8"
ARRKXTIQ = "e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3"
ALL_BUT_LOST = "r1b1kb1r/ppp1pppp/2n5/3p4/8/8/PPP2PPP/1N4K1 w kq - 0 1"


def examined(board):
    """Returns the finding about the last move on a board."""
    board = board.copy()
    move = board.pop()
    return examine_move(board, move, EngineEvaluator(Engine()))


def last_comments(moves, count):
    """Reviews the last moves of a game, and returns their comments."""
    stack = after(moves).move_stack
    board = Board(after(" ".join(moves.split()[:-count])).fen())
    for move in stack[-count:]:
        board.push(move)
    review = build_review(board, analyse_game(board, EngineEvaluator(Engine())))
    return [move.comment for move in review.moves]


def line(board, moves):
    return after(moves, board.fen()).move_stack


def test_a_bishop_that_is_given_away_is_lost_and_no_retreat_would_have_won_one():
    finding = examined(after(CABDNLKW))
    assert finding.judgment in SERIOUS
    assert finding.played.gain < 0
    assert finding.better.net_gain <= 0


def test_no_piece_is_won_in_a_line_that_needs_the_defenders_help():
    assert all(((comment and comment.gain) or 0) < 2 for comment in last_comments(FLHFQL5V, 2))


def test_a_book_move_wins_nothing():
    assert last_comments(ARRKXTIQ, 1) == [None]


@pytest.mark.parametrize("tail", ["", "d5 Bd3 dxe4 Bxe4"])
def test_a_line_is_not_counted_before_the_piece_is_won_back(tail):
    board = after("e4 e5 Nf3 Nc6 Bc4 Nf6")
    cut = Evaluation(Cp(10), line(board, f"Nc3 Nxe4 Nxe4 {tail}"))
    assert prove(board, cut, EngineEvaluator(Engine())).net_gain == 0
    assert read_proof(board, cut).net_gain == 0


def test_a_line_in_which_the_defender_blunders_proves_nothing():
    board = after("e4 e5")
    helped = Evaluation(Cp(300), line(board, "Nf3 Nc6 Bc4 Qh4 Nxh4 Nf6 Nf3 Be7 d3 d6 a3 a6"))
    assert count_material(board, helped.line) == Count(9, 5)
    assert prove(board, helped, EngineEvaluator(Engine())).net_gain == 0


def test_a_gain_that_the_score_does_not_show_is_not_claimed():
    board = after("e4 e5 Nf3 Qh4")
    moves = line(board, "Nxh4 Nc6 Nf3 Nf6 Nc3 Be7 d3 d6 a3 a6 h3 h6")
    assert read_proof(board, Evaluation(Cp(800), moves)).gain == 9
    assert read_proof(board, Evaluation(Cp(-50), moves)).gain is None


def test_a_recapture_is_no_gain():
    played = examined(after("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6")).played
    assert (played.gain, played.net_gain) == (3, 0)


def test_hanging_the_queen_is_serious_with_a_bishop_gone():
    finding = examined(after("d4 d5 Bh6 Nxh6 Qd3 Nc6 Qg6"))
    assert finding.judgment in SERIOUS
    assert (finding.played.gain, str(finding.played.line[1])[2:]) == (-9, "g6")


@pytest.mark.parametrize(
    ("fen", "moves", "gain", "mate"),
    [
        (ALL_BUT_LOST.replace("8/8/PPP2PPP/1N4K1", "8/2N5/PPP2PPP/6K1"), "Ne4", -3, None),
        ("1r1q2k1/r4ppp/8/8/8/8/5PPP/5RK1 w - - 0 1", "Rd1", None, -1),
    ],
    ids=["a knight", "mate in one"],
)
def test_a_gift_is_a_mistake_however_lost_the_game(fen, moves, gain, mate):
    finding = examined(after(moves, fen))
    assert finding.best.score < Cp(-700)
    assert finding.judgment in SERIOUS
    assert (finding.played.gain, finding.played.mate) == (gain, mate)


def test_a_rook_for_a_bishop_is_no_gift():
    assert not examined(
        after("Rxb2", "r1b1k2r/p6p/4p3/3p1p2/8/1q3PP1/1b2PK2/1R5B w kq - 0 31")
    ).judgment


def test_a_long_mate_comes_before_the_material_that_falls_on_the_way():
    board = after("Rg3", "4rr2/pp3pk1/4b1pp/2pp1p2/5P2/3PK2q/5PR1/5B2 w - - 2 29")
    played = examined(board).played
    assert (played.gain, played.mate, len(played.line)) == (None, -6, 12)


def test_a_threat_is_found_by_passing_but_not_in_check():
    evaluator = EngineEvaluator(Engine())
    assert find_threat(after("e4 e5 Bc4 Nc6 Qh5"), evaluator).proof.mate == 1
    assert find_threat(after("e4 f5 Qh5+"), evaluator) is None


@pytest.mark.parametrize(
    ("engine", "stored", "today"),
    [("Stockfish 15.1", 151, 100), ("Stockfish 14", 145, 100), ("X", 90, 90)],
)
def test_an_earlier_versions_scores_are_read_on_todays_scale(engine, stored, today):
    position = {"cp": stored, "mate": None, "line": "e2e4"}
    moves = [{"judgment": None, "stands_alone": False}]
    data = {"engine": engine, "positions": [position] * 2, "moves": moves}
    analysis = GameAnalysis.from_data(data)
    assert analysis.findings[0].best.score == Cp(today)
    assert GameAnalysis.from_data(analysis.as_data()) == analysis


def test_an_earlier_versions_review_is_graded_again_from_its_lines():
    board = after("Qg6", after("d4 d5 Bh6 Nxh6 Qd3 Nc6").fen())
    positions = [
        {
            "cp": -800,
            "mate": None,
            "line": "g1f3 e7e6 e2e3 f8d6 b1d2 e8g8 a2a3 a7a6 h2h3 b7b6 b2b3 c8b7",
        },
        {
            "cp": 1700,
            "mate": None,
            "line": "h7g6 g1f3 e7e6 e2e3 f8d6 b1d2 e8g8 a2a3 a7a6 h2h3 b7b6",
        },
    ]
    moves = [{"judgment": "inaccuracy", "stands_alone": False}]
    stored = GameAnalysis.from_data(
        {"engine": "Kibitz 0.1.0", "positions": positions, "moves": moves}
    )
    move = build_review(board, stored).moves[0]
    assert move.is_serious
    assert move.comment.gain == -9


def test_castling_that_leads_up_to_a_loss_is_not_called_a_move_of_the_king():
    def uci(text):
        return [Move.from_uci(move) for move in text.split()]

    board = after("Bf3", "r3k2r/pp4pp/3p4/3P4/4PNb1/7P/PPP5/R3K2R b KQkq - 0 19")
    best = Evaluation(
        Cp(-52), uci("e8g8 h1f1 g4d7 e1d2 a8e8 d2e3 g7g5 f4d3 d7h3 f1f2 g8g7 f2f8 e8f8")
    )
    reply = Evaluation(
        Cp(346), uci("e1g1 e8g8 f1f3 g7g5 a1f1 g5f4 f3f4 f8f4 f1f4 a8c8 c2c3 c8c5 f4f6")
    )
    proofs = Proof(uci("g4f3"), 0), Proof(uci("e8g8"), 0)
    finding = Finding(best, reply, Judgment.BLUNDER, False, *proofs)
    assert false_claims(board, build_review(board, GameAnalysis("", [finding]))) == []
