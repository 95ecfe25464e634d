import pytest

from kibitz import F3, WHITE, Board
from kibitz.coach.advice import attacked_pieces, describe_danger, find_danger, hints
from tests.support import after

pytestmark = pytest.mark.compiled


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("f3 e5 g4", "That allows checkmate: the queen on d8 can go to h4."),
        ("e4 e5 Ba6", "That leaves your bishop on a6 to be taken by the "),
        ("e4 e5 Qh5 Nf6 a3", "That leaves your queen on h5 to be taken by the knight on f6."),
        ("e4 e5 Nf3 Nc6 Nxe5", "That leaves your knight on e5 to be taken by the knight on c6."),
    ],
)
def test_a_move_that_hangs_a_piece_or_allows_mate_is_named(moves, said):
    board = after(moves)
    assert describe_danger(board, find_danger(board)).text.startswith(said)


@pytest.mark.parametrize(
    "moves",
    [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",  # An even trade.
        "e4 e5 f4",  # Only a pawn.
        "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5",  # Taking the queen is met by mate.
        "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 h6 Nxf7 Qe7",  # After a fork, something must be lost.
    ],
)
def test_a_sound_or_forced_move_is_left_in_peace(moves):
    assert find_danger(after(moves)) is None


def test_only_pieces_that_could_be_lost_count_as_attacked():
    assert attacked_pieces(after("e4 e5 Nf3 Nc6 Nc3 Bb4"), WHITE) is None
    advice = attacked_pieces(after("Nf3 e5 a3 e4"), WHITE)
    assert advice.text == "Your knight on f3 is attacked, and could be lost."
    assert advice.squares == (F3,)


@pytest.mark.parametrize(
    ("fen", "said"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Move your rook from a1 to a8."),
        ("4k3/p7/8/3q4/4P3/8/8/R3K3 w", "Take the queen on d5 with your pawn on e4."),
        ("6nr/5Ppk/6pp/8/8/8/8/K7 w", "Move your pawn from f7 to f8, and make it a knight."),
    ],
)
def test_a_hint_names_the_piece_and_then_the_move(fen, said):
    piece, move = hints(Board(fen))
    assert (piece.text.startswith("Look at your"), piece.arrows, move.text) == (True, (), said)
