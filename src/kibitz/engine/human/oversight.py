"""Takes the weakest levels below the players in the data, by letting them overlook pieces."""

import random

from kibitz.board import Board
from kibitz.rules.constants import KING, PAWN
from kibitz.rules.setups import placement
from kibitz.rules.square_set import SquareSet


def board_as_noticed(board: Board, oversight: float, rng: random.Random) -> Board:
    """Returns the board without those of the opponent's pieces that the mover fails to notice.

    A move that is natural on that board may leave a piece hanging or pass up a capture, as a
    child's does. `oversight` is the chance for each piece that is in play. It is halved for pawns
    and for the piece that has just moved, and nobody overlooks a check.
    """
    if not oversight or board.is_check():
        return board
    just_moved = board.peek().to_square if board.move_stack else None
    pieces = board.piece_map()
    contested = SquareSet(move.to_square for move in board.legal_moves)
    contested |= SquareSet(square for square in pieces if pieces[square].color == board.turn)
    missed = set()
    for square, piece in pieces.items():
        if piece.color == board.turn or piece.piece_type == KING:
            continue
        is_in_play = square in contested or board.attacks(square) & contested
        is_obvious = square == just_moved or piece.piece_type == PAWN
        if is_in_play and rng.random() < oversight * (0.5 if is_obvious else 1):
            missed.add(square)
    if not missed:
        return board
    noticed = placement({square: pieces[square] for square in pieces.keys() - missed})
    _, *rights = board.fen(shredder=board.chess960).split()
    try:
        return Board(" ".join([noticed, *rights]), chess960=board.chess960)
    except ValueError:  # Without those pieces, the opponent's king would stand in check.
        return board
