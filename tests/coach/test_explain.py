"""Asking about any move, and about what is threatened."""

import chess
import pytest

from kibitz import Board, IllegalMoveError, Move
from kibitz.coach import explain_move, explain_threat
from tests.coach.claims import verify_comment
from tests.support import after

pytestmark = pytest.mark.compiled

RAID = "e4 e5 Bc4 Nc6 Qh5"


def keys_of(explanation):
    return [claim.key for claim in explanation.comment.claims()]


def test_a_bad_move_has_the_fields_of_a_review_and_leaves_the_board_alone():
    board = after("e4 e5 Nf3")
    found = explain_move(board, "Qg5")
    assert (found.san, found.judgment, found.cause) == ("Qg5", "blunder", "hangingPiece")
    assert (found.gain, found.lesson) == (-9, "safe-moves")
    assert [move.uci() for move in found.line] == ["d8g5", "f3g5"]
    assert found.white_chance > 90
    assert board == after("e4 e5 Nf3")


@pytest.mark.parametrize(
    ("moves", "move", "key"),
    [
        (RAID, "Nf6", "idea-ignored-mate"),
        (RAID, "g6", "merit-stops-mate"),
        (RAID + " Nf6", "Qxf7", "outcome-mate-in-one"),
        ("e4 e5 Nf3 Qg5", "Nxg5", "outcome-material"),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", "merit-recapture"),
    ],
)
def test_the_reason_is_found_by_a_real_search_and_is_true(moves, move, key):
    board, oracle = after(moves), chess.Board()
    for earlier in board.move_stack:
        oracle.push_uci(earlier.uci())
    found = explain_move(board, move)
    assert key in keys_of(found)
    verify_comment(oracle, board.parse_move(move), board.parse_san(found.best), found.comment)


def test_castling_may_be_given_as_the_king_onto_its_rook():
    found = explain_move(after("e4 e5 Nf3 Nc6 Bc4 Bc5"), Move.from_uci("e1h1"))
    assert (found.san, keys_of(found)) == ("O-O", ["merit-castles"])


def test_what_is_no_legal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        explain_move(Board(), "e2e5")
    with pytest.raises(ValueError, match="null move"):
        explain_move(Board(), Move.null())
    with pytest.raises(TypeError):
        explain_move(Board().fen(), "e4")


def test_a_threat_is_shown_after_a_pass():
    mate = explain_threat(after(RAID))
    assert (mate.cause, mate.line) == ("mateIn1", [Move.null(), Move.from_uci("h5f7")])
    fork = explain_threat(Board("r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 b - - 0 1"))
    assert (fork.cause, fork.line[1].uci()) == ("fork", "d5c7")


@pytest.mark.parametrize(
    ("moves", "key"),
    [("e4", "threat-none"), ("e4 f5 Qh5", "threat-check"), ("f3 e5 g4 Qh4", "threat-game-over")],
)
def test_no_threat_is_made_up(moves, key):
    found = explain_threat(after(moves))
    assert (found.message.key, found.line) == (key, [])
