"""Repetitions and the fifty-move rule point to the right moments."""

import re

import chess
import pytest

from kibitz import D5, E4, Board, Move, explain_ending
from kibitz.reasons.endings import EndingKind, explain_recorded
from tests.support import after, random_game, scaled

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def claimed(board, kind=EndingKind.THREEFOLD_REPETITION):
    return explain_recorded(board, kind, None)


def replay(board):
    """python-chess's board after each number of moves."""
    boards = [chess.Board(board.root().fen())]
    for move in board.move_stack:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push_uci(move.uci())
    return boards


def drift(board, plies):
    """Plays on without a capture, a pawn move, a check or a repetition."""
    for _ in range(plies):
        for move in sorted(board.legal_moves, key=str):
            board.push(move)
            if board.halfmove_clock and not board.is_check() and not board.is_repetition(2):
                break
            board.pop()
    return board


def test_three_moments_of_a_claim():
    ending = claimed(after(SHUFFLE * 2))
    assert ending.text.endswith("three times, with White to play, at moves 1, 3 and 5.")
    assert [(detail.ply, detail.text) for detail in ending.details] == [
        (0, "The first time: at the start of the game."),
        (4, "The second time: after Black's move 2."),
        (8, "The third time: after Black's move 4."),
    ]
    assert ending.squares == (chess.G1, chess.G8)


def test_five_moments_end_the_game():
    ending = explain_ending(after("e4 " + "Nf6 Nf3 Ng8 Ng1 " * 4))
    assert [detail.ply for detail in ending.details] == [1, 5, 9, 13, 17]
    assert ending.details[0].text == "The first time: after White's move 1."


@pytest.mark.parametrize(
    ("moves", "plies"),
    [
        ("e4 Nf6 e5 d5 " + "Nf3 Nc6 Ng1 Nb8 " * 3, [8, 12, 16]),
        ("Nf3 Nf6 " + "Rg1 Rg8 Rh1 Rh8 " * 3, [6, 10, 14]),
        (SHUFFLE * 3, [0, 4, 8, 12]),
    ],
    ids=["en passant was possible", "castling was allowed", "claimed late"],
)
def test_which_moments_count(moves, plies):
    assert [detail.ply for detail in claimed(after(moves)).details] == plies


def test_moments_in_random_games_agree_with_python_chess():
    claims = 0
    for seed in range(scaled(30)):
        for board in random_game(seed):
            if board.is_repetition(3):
                claims += 1
                boards, details = replay(board), claimed(board).details
                same = [ply for ply, old in enumerate(boards) if old.epd() == boards[-1].epd()]
                assert [detail.ply for detail in details] == same
                for detail in filter(lambda detail: detail.ply, details):
                    side, number = re.search(r"(\w+)'s move (\d+)", detail.text).groups()
                    before = boards[detail.ply - 1]
                    assert (side == "White", int(number)) == (before.turn, before.fullmove_number)
                break
    assert claims >= scaled(30) // 10


@pytest.mark.parametrize(
    ("opening", "said"),
    [
        ("e4 d5 exd5", "after move 2, when White's pawn took the pawn on d5."),
        ("e4 d5 exd5 Qxd5", "after move 2, when Black's queen took the pawn on d5."),
        ("e4 e6 e5 d5 exd6", "after move 3, when White's pawn took the pawn on d5."),
        ("e4 e5", "after move 1, when Black's pawn went to e5."),
    ],
)
def test_the_count_began_with_the_last_capture_or_pawn_move(opening, said):
    start = after(opening)
    last = start.peek()
    (detail,) = claimed(drift(start, 100), EndingKind.FIFTY_MOVES).details
    assert detail.text == f"The count began {said}"
    assert detail.ply == len(opening.split())
    assert detail.arrows == ((last.from_square, last.to_square),)


def test_seventy_five_moves_end_the_game():
    board = drift(after("e4 d5 exd5"), 150)
    ending = explain_ending(board)
    assert ending.text.endswith("The last one was White's move 2.")
    assert board.move_stack[ending.details[0].ply - 1] == Move(E4, D5)


def test_a_game_that_never_made_progress_points_to_its_start():
    board = drift(Board("r3k3/8/8/8/8/8/8/R3K3 w"), 100)
    (detail,) = claimed(board, EndingKind.FIFTY_MOVES).details
    assert (detail.ply, detail.arrows) == (0, ())


@pytest.mark.parametrize(("clock", "plies"), [(150, 0), (140, 10)])
def test_a_count_from_a_fen_has_no_moment(clock, plies):
    ending = explain_ending(drift(Board(f"r3k3/8/8/8/8/8/8/R3K3 w - - {clock} 90"), plies))
    assert "The last one" not in ending.text
    assert [(detail.ply, "not known" in detail.text) for detail in ending.details] == [(None, True)]
