"""Checks that a position read from a FEN can be played, and drops rights that cannot apply."""

import cython

from kibitz.messages import Message
from kibitz.rules.errors import value_error
from kibitz.rules.message_arguments import piece_arg, side_arg, square_arg

if not cython.compiled:
    from kibitz.rules.attacks import PAWN_ATTACKS
    from kibitz.rules.constants import FILE_A, FILE_H, KING, PAWN, RANK_1, RANK_8, ROOK, Bitboard
    from kibitz.rules.movegen import checkers_of
    from kibitz.rules.native import bit, highest, lowest, popcount
    from kibitz.rules.position import Position, home_rank


def accept(position: Position, chess960: bool, kings_required: bool) -> None:
    """Raises ValueError for what cannot be played, and drops the rights that cannot apply."""
    _require_one_king(position, 1, kings_required)
    _require_one_king(position, 0, kings_required)
    stranded = position.by_type[PAWN] & (RANK_1 | RANK_8)
    if stranded:
        square = square_arg(lowest(stranded))
        raise value_error(Message("notation-position-pawn-on-back-rank", square=square))
    _require_waiting_king_safe(position)
    position.castling = _usable_rooks(position, 1, chess960) | _usable_rooks(position, 0, chess960)
    if position.ep_square and not _en_passant_fits(position):
        position.ep_square = 0


def _require_one_king(position: Position, color: int, kings_required: bool) -> None:
    kings = popcount(position.pieces(KING, color))
    if kings > 1:
        side = side_arg(color == 1)
        raise value_error(Message("notation-position-several-kings", side=side, count=kings))
    if kings == 0 and kings_required:
        raise value_error(Message("notation-position-no-king", side=side_arg(color == 1)))


def _require_waiting_king_safe(position: Position) -> None:
    attacking = checkers_of(position, position.turn ^ 1)
    if attacking:
        square = lowest(attacking)
        raise value_error(
            Message(
                "notation-position-opposite-check",
                side=side_arg(position.turn == 1),
                opponent=side_arg(position.turn == 0),
                piece=piece_arg(position.types[square]),
                square=square_arg(square),
            )
        )


def _usable_rooks(position: Position, color: int, chess960: bool) -> Bitboard:
    kings = position.pieces(KING, color) & home_rank(color)
    rooks = position.castling & position.pieces(ROOK, color) & home_rank(color)
    if not kings or not rooks:
        return 0
    if not chess960:
        return rooks & (FILE_A | FILE_H) if kings & FILE_A << 4 else 0
    # One rook to each side of the king, at the most.
    queenside = bit(lowest(rooks)) if lowest(rooks) < lowest(kings) else 0
    kingside = bit(highest(rooks)) if highest(rooks) > lowest(kings) else 0
    return queenside | kingside


def _en_passant_fits(position: Position) -> bool:
    """Returns whether a pawn can just have crossed the square, and another is ready to take it."""
    us = position.turn
    crossed = position.ep_square
    if crossed >> 3 != (5 if us else 2):
        return False
    if position.types[crossed] or position.types[crossed + (8 if us else -8)]:
        return False
    if not position.pieces(PAWN, us ^ 1) & bit(crossed ^ 8):
        return False
    return PAWN_ATTACKS[us ^ 1][crossed] & position.pieces(PAWN, us) != 0
