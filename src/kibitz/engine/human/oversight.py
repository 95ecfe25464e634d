"""Takes the weakest levels below the players in the data, by letting them overlook pieces."""

import random

from kibitz.board import Board
from kibitz.engine.levels import Level
from kibitz.engine.material import material_lead
from kibitz.rules.constants import KING, PAWN
from kibitz.rules.setups import placement
from kibitz.rules.square_set import SquareSet

_PLIES_THAT_SET_THE_FORM = 6
_MOST_OVERSIGHT = 0.9


def oversight_now(level: Level, board: Board) -> float:
    """Returns the level's oversight on this turn.

    Like a child, it has good games and bad ones, and it grows careless when ahead and attentive
    when behind. Without that, each weak level would win nearly every game against the one below.
    A game's first moves decide the form, since an engine may be asked for only one of its moves.
    """
    if not level.oversight:
        return 0
    opening = " ".join(map(str, board.move_stack[:_PLIES_THAT_SET_THE_FORM]))
    form = 1 + level.unevenness * random.Random(f"{level.number} {opening}").choice([-1, 1])
    carelessness = min(2.2, max(0.4, 1 + material_lead(board) / 5))
    return min(_MOST_OVERSIGHT, level.oversight * form * carelessness)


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
