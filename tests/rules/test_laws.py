"""One test or more for each rule, named after it."""

import pytest

import kibitz
from kibitz import BLACK, WHITE, Board, Move, Piece, Termination
from kibitz.rules.constants import DARK_SQUARES
from tests.support import after


def reach(fen, origin):
    board, square = Board(fen, kings_required=False), kibitz.parse_square(origin)
    moves = [move for move in board.legal_moves if move.from_square == square]
    return " ".join(sorted({kibitz.square_name(move.to_square) for move in moves}))


def names(board):
    return sorted(map(board.san, board.legal_moves))


def test_the_board_has_a_light_square_at_each_players_right_hand():
    dark = kibitz.SquareSet(DARK_SQUARES)
    assert (len(kibitz.SQUARES), len(dark)) == (64, 32)
    assert [corner in dark for corner in (kibitz.H1, kibitz.A8, kibitz.A1)] == [False, False, True]


def test_setting_up_puts_each_queen_on_her_own_colour_and_white_starts():
    board = Board()
    assert board.board_fen() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
    assert not board.pieces(kibitz.QUEEN, WHITE) & DARK_SQUARES
    assert board.pieces(kibitz.QUEEN, BLACK) & DARK_SQUARES
    assert [board.turn, after("e4").turn, after("e4 e5").turn] == [WHITE, BLACK, WHITE]


def test_capturing_removes_the_enemy_piece():
    board = after("e4 d5 exd5")
    assert board.piece_at(kibitz.D5) == Piece(kibitz.PAWN, WHITE)
    assert len(board.piece_map()) == 31


def test_rook_moves_along_ranks_and_files_and_never_through_a_piece():
    assert reach("8/8/8/8/1p6/8/1R1P4/8 w", "b2") == "a2 b1 b3 b4 c2"


def test_bishop_moves_along_diagonals_and_never_through_a_piece():
    assert reach("8/8/8/8/3p4/P7/1B6/8 w", "b2") == "a1 c1 c3 d4"


def test_queen_is_rook_and_bishop_together():
    assert reach("8/8/8/8/8/p1p5/8/Q1N5 w", "a1") == "a2 a3 b1 b2 c3"


def test_knight_moves_in_an_l_and_jumps():
    assert reach(kibitz.STARTING_FEN, "g1") == "f3 h3"
    assert reach("8/8/8/8/3N4/8/8/8 w", "d4") == "b3 b5 c2 c6 e2 e6 f3 f5"


def test_king_moves_one_square_in_any_direction():
    assert reach("8/8/8/8/3K4/8/8/8 w", "d4") == "c3 c4 c5 d3 d5 e3 e4 e5"


def test_safe_squares_are_unattacked_undefended_and_away_from_the_other_king():
    assert reach("8/8/8/8/8/2k5/1p6/K7 w", "a1") == "a2 b1"
    assert reach("8/8/8/8/8/k7/8/K7 w", "a1") == "b1"


def test_pinned_piece_still_guards_against_the_king():
    assert "e3" not in reach("3k4/8/8/3n4/8/8/4K3/3R4 w", "e2")


def test_pawn_moves_one_square_or_two_from_home_and_never_into_or_over_a_piece():
    assert reach("8/8/8/8/8/8/4P3/8 w", "e2") == "e3 e4"
    assert reach("8/8/8/8/8/4P3/8/8 w", "e3") == "e4"
    assert reach("8/8/8/8/8/4n3/4P3/8 w", "e2") == ""
    assert reach("8/4p3/8/4N3/8/8/8/8 b", "e7") == "e6"


def test_pawn_captures_diagonally_forward_and_never_straight_ahead():
    assert reach("8/8/8/3npn2/4P3/3n4/8/8 w", "e4") == "d5 f5"


def test_en_passant_is_allowed_only_straight_after_the_double_step():
    assert after("e4 a6 e5 d5 exd6").piece_at(kibitz.D5) is None
    assert "exd6" not in names(after("e4 a6 e5 d5 a3 a5"))
    assert "exd6" not in names(after("e4 d6 e5 d5"))


def test_promotion_is_compulsory_and_to_any_of_four_pieces():
    board = Board("8/P7/8/8/8/8/8/8 w", kings_required=False)
    assert names(board) == ["a8=B", "a8=N", "a8=Q", "a8=R"]


def test_check_is_answered_by_moving_away_blocking_or_capturing():
    assert names(Board("7k/8/8/8/8/2N5/4B1P1/1r5K w")) == ["Bd1", "Bf1", "Kh2", "Nd1", "Nxb1"]


def test_double_check_is_only_escaped():
    assert names(Board("4r2k/8/8/8/8/5n2/3Q2P1/4K3 w")) == ["Kd1", "Kf1", "Kf2"]


def test_checkmate_wins_at_once():
    assert after("f3 e5 g4 Qh4").outcome() == kibitz.Outcome(Termination.CHECKMATE, BLACK)


def test_castling_moves_the_king_two_squares_and_the_rook_over_him():
    board = after("O-O O-O-O", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq")
    assert board.fen() == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"


def test_castling_is_lost_for_good_once_the_king_or_that_rook_has_moved():
    board = after("Rh2 Ke7 Rh1 Ke8", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq")
    assert board.fen().split()[2] == "Q"


def test_castling_is_not_barred_by_an_attacked_rook_or_an_attacked_b1():
    assert {"O-O", "O-O-O"} <= set(names(Board("1r2k2r/8/8/8/8/8/8/R3K2R w KQ")))


def test_chess960_castling_ends_on_the_usual_squares():
    board = after("O-O", "4k3/8/8/8/8/8/8/5KR1 w K", chess960=True)
    assert (board.peek(), board.board_fen()) == (Move.from_uci("f1g1"), "4k3/8/8/8/8/8/8/5RK1")


def test_stalemate_is_a_draw():
    assert Board("7k/5Q2/6K1/8/8/8/8/8 b").outcome() == kibitz.Outcome(Termination.STALEMATE, None)


def test_repetition_may_be_claimed_the_third_time_and_ends_the_game_the_fifth():
    there_and_back = "Nf3 Nf6 Ng1 Ng8 "
    assert not after(there_and_back).can_claim_draw()
    assert after(there_and_back * 2).result(claim_draw=True) == "1/2-1/2"
    assert after(there_and_back * 3).result() == "*"
    assert after(there_and_back * 4).outcome().termination == Termination.FIVEFOLD_REPETITION


def test_fifty_moves_may_be_claimed_and_seventy_five_end_the_game_unless_the_last_mates():
    fen = "6k1/8/6K1/8/8/8/8/1R6 w - - {} 120"
    assert after("Rb2", fen.format(99)).is_fifty_moves()
    assert after("Rb2", fen.format(149)).result() == "1/2-1/2"
    assert after("Rb8", fen.format(149)).result() == "1-0"


@pytest.mark.parametrize(("piece", "dead"), [("1", True), ("N", True), ("B", True), ("R", False)])
def test_no_mate_possible_is_a_draw_at_once(piece, dead):
    assert Board(f"7k/8/8/8/8/8/8/K{piece}6 w").is_game_over() == dead
