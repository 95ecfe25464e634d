"""Random small endings, as python-chess boards."""

import random

import chess

from kibitz import Board
from kibitz.endgames import probe


def random_endings(pieces, count, spread=7):
    """Yields legal positions with either side to move. `spread` keeps the pieces near the first."""
    chance = random.Random(f"{pieces}{spread}")
    while count:
        first = chance.randrange(64)
        near = [at for at in range(64) if 0 < chess.square_distance(at, first) <= spread]
        board = chess.Board(None)
        for at, letter in zip([first, *chance.sample(near, len(pieces) - 1)], pieces, strict=True):
            board.set_piece_at(at, chess.Piece.from_symbol(letter))
        board.turn = chance.random() < 0.5
        if board.is_valid():
            count -= 1
            yield board


def result_of(board):
    return probe(Board(board.fen()))


def successors(board):
    for move in list(board.legal_moves):
        later = board.copy(stack=False)
        later.push(move)
        yield later
