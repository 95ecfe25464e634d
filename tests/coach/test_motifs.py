"""Finding tactical motifs in a line."""

import pytest

import kibitz
from kibitz import Board
from kibitz.coach import motifs
from tests.support import after, corpus, random_game

CASES = {
    "hangingPiece": ("4k3/8/8/3n4/8/8/8/3RK3 w - - 0 1", "Rxd5"),
    "fork": ("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8"),
    "skewer": ("8/8/8/3k3q/8/8/8/RK6 w - - 0 1", "Ra5+ Kd4 Rxh5"),
    "pin": ("4k3/8/4n3/8/3P4/8/8/4R1K1 w - - 0 1", "d5 Kd7 dxe6+"),
    "discoveredAttack": ("3q2k1/5pp1/8/8/8/3B4/8/3R2K1 w - - 0 1", "Bh7+ Kxh7 Rxd8"),
    "doubleCheck": ("4k3/8/8/8/4N3/8/8/4R1K1 w - - 0 1", "Nf6+"),
    "trappedPiece": ("4k3/8/8/8/8/1P6/b1P5/3K4 w - - 0 1", "Kc1 Kd7 Kb2 Kd6 Kxa2"),
    "promotion": ("8/P7/8/8/8/8/7k/4K3 w - - 0 1", "a8=Q"),
    "backRankMate": ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#"),
    "mateIn1": ("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8#"),
    "mateIn2": ("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1", "Ra7 Kg8 Rb8#"),
    "mateIn3": ("8/7k/8/8/8/8/R7/1R2K3 w - - 0 1", "Rb6 Kg7 Ra7+ Kg8 Rb8#"),
}


@pytest.mark.parametrize("theme", CASES)
def test_each_motif_is_found_for_both_colours(theme):
    fen, line = CASES[theme]
    board, moves = Board(fen), after(line, fen).move_stack
    flip = kibitz.square_mirror
    mirrored = [kibitz.Move(flip(m.from_square), flip(m.to_square), m.promotion) for m in moves]
    assert theme in motifs(board, moves)
    assert motifs(board.mirror(), mirrored) == motifs(board, line.split())
    assert board == Board(fen)


def test_quiet_moves_achieve_nothing():
    assert motifs(Board(), ["e4", "e5", "Nf3"]) == motifs(Board(), []) == set()


def test_taking_back_is_not_winning_a_piece():
    assert motifs(after("Rxd1", "3rk3/8/8/8/8/8/8/3RK3 b - - 0 1"), ["Kxd1"]) == set()


def test_a_piece_that_can_be_taken_forks_nothing():
    assert motifs(Board("r3k3/8/1b6/3N4/8/8/P7/4K3 w - - 0 1"), ["Nc7+", "Bxc7", "a3"]) == set()


def test_a_pawn_that_is_stopped_is_no_trapped_piece():
    board = Board("8/8/8/8/8/4p2k/8/3K4 w - - 0 1")
    assert "trappedPiece" not in motifs(board, ["Kc2", "e2", "Kd2", "e1=Q+", "Kxe1"])


def test_a_pin_counts_when_it_only_keeps_a_piece_from_taking():
    pinned, free = (Board(f"{king}/4n3/8/3b4/8/8/8/3QR1K1 w - - 0 1") for king in ("4k3", "5k2"))
    assert "pin" in motifs(pinned, ["Qxd5"])
    assert "pin" not in motifs(free, ["Qxd5"])


def test_the_other_sides_mate_is_no_achievement():
    assert motifs(Board(), ["f3", "e5", "g4", "Qh4#"]) == set()


def test_an_illegal_line_is_refused_with_its_reason():
    with pytest.raises(kibitz.IllegalMoveError, match="pawn"):
        motifs(Board(), [kibitz.Move.from_uci("e2e5")])


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_random_game_is_a_line_like_any_other(seed):
    *_, board = random_game(seed, chess960=seed % 2 == 1)
    white_mates = board.is_checkmate() and not board.turn
    assert ("mate" in motifs(board.root(), board.move_stack)) == white_mates


@pytest.mark.compiled
def test_motifs_agree_with_the_themes_of_lichess():
    corpus("puzzles")
    from benchmarks.motifs import measure

    figures = measure(first_row=1)
    for theme in ("fork", "hangingPiece", "skewer", "discoveredAttack", "backRankMate"):
        _, precision, recall = figures[theme]
        assert precision >= 0.85, theme
        assert recall >= 0.80, theme
    assert min(*figures["pin"][1:], *figures["trappedPiece"][1:]) >= 0.85
