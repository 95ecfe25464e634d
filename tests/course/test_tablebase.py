"""The tablebase agrees with python-chess, move by move."""

import random

import chess
import pytest

from kibitz import Board
from kibitz.course import tablebase
from tests.course.solver import after
from tests.support import scaled


def positions(pieces, count):
    chance = random.Random(pieces)
    while count:
        board = chess.Board(None)
        for square, letter in zip(chance.sample(range(64), len(pieces)), pieces, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = pieces.isupper() or pieces[-1].isupper()
        if board.is_valid() and not board.is_game_over():
            count -= 1
            yield board


def needed(board):
    return tablebase.best_attack(Board(board.fen()))[0]


def needed_after(board):
    """Returns the moves to mate with the bare king to move, from the values one move on."""
    if board.is_checkmate():
        return 0
    if board.is_stalemate() or any(map(board.is_capture, board.legal_moves)):
        return tablebase.NEVER
    return max(needed(after(board, reply)) for reply in board.legal_moves)


@pytest.mark.parametrize("pieces", ["kKQ", "kKR", "Kkr", "kKRR"])
def test_each_value_follows_from_the_next_ones_by_the_moves_of_python_chess(pieces):
    for board in positions(pieces, scaled(25)):
        best = min(needed_after(after(board, move)) for move in board.legal_moves)
        assert needed(board) == min(best + 1, tablebase.NEVER), board.fen()


@pytest.mark.parametrize("pieces", ["kKQ", "kKR", "kKRR"])
def test_the_king_holds_out_as_long_as_can_be(pieces):
    for start in positions(pieces, scaled(20)):
        board, promised = Board(start.fen()), needed(start)
        for _ in range(promised - 1):
            board.push(tablebase.best_attack(board)[1])
            board.push(tablebase.best_defence(board))
        board.push(tablebase.best_attack(board)[1])
        assert board.is_checkmate(), start.fen()


def test_the_king_takes_a_piece_that_hangs():
    board = Board("8/8/8/3Rk3/8/8/8/K6R b - - 0 1")
    assert tablebase.best_defence(board).uci() == "e5d5"
