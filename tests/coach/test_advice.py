"""The coach's hints and warnings during a game."""

import pytest

from kibitz import F3, WHITE, Board
from kibitz.coach.advice import attacked_pieces, describe_danger, find_danger, hints
from kibitz.messages import Message
from tests.support import after

pytestmark = pytest.mark.compiled


PAWN, KNIGHT, BISHOP = Message("piece-pawn"), Message("piece-knight"), Message("piece-bishop")
ROOK, QUEEN = Message("piece-rook"), Message("piece-queen")


@pytest.mark.parametrize(
    ("moves", "key", "arguments"),
    [
        ("f3 e5 g4", "warning-mate-in-one", {"piece": QUEEN, "origin": "d8", "target": "h4"}),
        ("e4 e5 Ba6", "warning-hanging", {"captured": BISHOP, "target": "a6"}),
        (
            "e4 e5 Qh5 Nf6 a3",
            "warning-hanging",
            {"captured": QUEEN, "target": "h5", "piece": KNIGHT, "origin": "f6"},
        ),
        (
            "e4 e5 Nf3 Nc6 Nxe5",
            "warning-hanging",
            {"captured": KNIGHT, "target": "e5", "piece": KNIGHT, "origin": "c6"},
        ),
    ],
)
def test_a_move_that_hangs_a_piece_or_allows_mate_gets_a_warning(moves, key, arguments):
    board = after(moves)
    message = describe_danger(board, find_danger(board)).message
    assert message.key == key
    assert arguments.items() <= message.arguments.items()


@pytest.mark.parametrize(
    "moves",
    [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",  # An even trade.
        "e4 e5 f4",  # Only a pawn.
        "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5",  # Taking the queen is met by mate.
        "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 h6 Nxf7 Qe7",  # After a fork, something must be lost.
    ],
)
def test_a_sound_or_forced_move_gets_no_warning(moves):
    assert find_danger(after(moves)) is None


def test_a_trade_that_misses_something_better_is_not_called_a_lost_piece():
    board = after("Qxc4", "2kr3r/pp1n1Npp/5n2/3p4/2qPp3/8/PPP1QPPP/R4RK1 w - - 0 16")
    assert find_danger(board) is None


def test_only_pieces_that_could_be_lost_count_as_attacked():
    assert attacked_pieces(after("e4 e5 Nf3 Nc6 Nc3 Bb4"), WHITE) is None
    advice = attacked_pieces(after("Nf3 e5 a3 e4"), WHITE)
    knight = Message("warning-attacked-piece", piece=KNIGHT, square="f3")
    assert advice.message == Message("warning-attacked", pieces=(knight,))
    assert advice.squares == (F3,)


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", Message("hint-move", piece=ROOK, origin="a1", target="a8")),
        (
            "4k3/p7/8/3q4/4P3/8/8/R3K3 w",
            Message("hint-capture", piece=PAWN, origin="e4", target="d5", captured=QUEEN),
        ),
        (
            "6nr/5Ppk/6pp/8/8/8/8/K7 w",
            Message("hint-promotion", piece=PAWN, origin="f7", target="f8", promoted=KNIGHT),
        ),
    ],
)
def test_a_hint_names_the_piece_and_then_the_move(fen, expected):
    piece, move = hints(Board(fen))
    assert (piece.message, piece.arrows) == (Message("hint-piece", **expected.arguments), ())
    assert move.message == expected
