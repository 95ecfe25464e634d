"""Estimates how far a position is from a helpmate, in which both sides work for the mate.

It only orders the search, so a bad guess costs time but never gives a wrong answer. The weights
were tuned for few nodes and short lines, mostly on the final positions of real games.

`winner` is the side that is to mate, and `king` is the square of the king that is to be mated.
"""

import cython

if not cython.compiled:
    from kibitz.mate.flood_fill import step
    from kibitz.rules.attacks import KING_ATTACKS, piece_attacks
    from kibitz.rules.constants import (
        BISHOP,
        DARK_SQUARES,
        FILE_A,
        FILE_H,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        RANK_1,
        RANK_8,
        ROOK,
        Bitboard,
    )
    from kibitz.rules.native import bit, lowest, popcount
    from kibitz.rules.position import Position


def mate_distance_estimate(position: Position, winner: int) -> int:
    """Returns a score that falls as the mate nears. The plan depends on the winner's best piece."""
    king = position.king(winner ^ 1)
    ours = position.by_color[winner]
    if ours & (position.by_type[QUEEN] | position.by_type[ROOK]):
        return _with_major(position, winner, king)
    if ours & position.by_type[PAWN]:
        return 30 + _with_pawns(position, winner)
    return 57 + _with_minors(position, winner, king)


def _with_major(position: Position, winner: int, king: int) -> int:
    """Scores the plan with a queen or rook: the king at the edge, attackers near, no defenders."""
    queens = position.pieces(QUEEN, winner)
    defenders = position.by_color[winner ^ 1] & ~position.by_type[PAWN]
    return (
        _open_squares(position, winner, king)
        + 2 * _distance(king, FILE_A | FILE_H | RANK_1 | RANK_8)
        + 2 * max(2, _distance(king, position.pieces(KING, winner)))
        + _distance(king, queens if queens else position.pieces(ROOK, winner))
        + 3 * popcount(defenders)
        + (0 if queens else 8)
    )


def _with_pawns(position: Position, winner: int) -> int:
    """Scores the plan with pawns: promote one, and meanwhile bring the kings together."""
    king = position.king(winner ^ 1)
    return (
        3 * _to_promote(position, winner)
        + 3 * max(2, _distance(king, position.pieces(KING, winner)))
        + popcount(position.by_color[winner ^ 1])
        + _open_squares(position, winner, king)
    )


def _with_minors(position: Position, winner: int, king: int) -> int:
    """Scores the plan with only knights and bishops: the king shut into a corner.

    A lone knight, or bishops of one colour, also need one of the loser's pieces beside the king, of
    a type that cannot parry the check.
    """
    ours = position.by_color[winner] & ~position.by_type[KING]
    theirs = position.by_color[winner ^ 1] & ~position.by_type[KING]
    corners = (FILE_A | FILE_H) & (RANK_1 | RANK_8)
    blockers = theirs & ~(position.by_type[PAWN] | position.by_type[QUEEN])
    alone = popcount(ours) == 1
    if not ours & position.by_type[KNIGHT] and not (ours & DARK_SQUARES and ours & ~DARK_SQUARES):
        shade = DARK_SQUARES if ours & DARK_SQUARES else ~DARK_SQUARES
        corners &= shade
        blockers &= position.by_type[KNIGHT] | position.by_type[BISHOP] & ~shade
        alone = True
    score = (
        2 * _open_squares(position, winner, king)
        + 6 * _distance(king, corners)
        + 2 * max(2, _distance(king, position.pieces(KING, winner)))
        + 2 * popcount(theirs & ~position.by_type[PAWN])
        + _distance(king, ours & position.by_type[KNIGHT])
    )
    if not alone:
        return score
    if blockers:
        return score + _distance(king, blockers)
    return score + 7 + 2 * _to_promote(position, winner ^ 1)


def _open_squares(position: Position, winner: int, king: int) -> int:
    """Returns how many of the squares on and around the king a mate has still to close."""
    occupied = position.occupied() ^ bit(king)
    squares = KING_ATTACKS[king] & ~position.by_color[winner ^ 1] | bit(king)
    squares &= ~step(PAWN, winner, position.pieces(PAWN, winner))
    pieces = position.by_color[winner] & ~position.by_type[PAWN]
    while pieces:
        origin = lowest(pieces)
        squares &= ~piece_attacks(position.types[origin], winner, origin, occupied)
        pieces &= pieces - 1
    return popcount(squares)


def _to_promote(position: Position, color: int) -> int:
    """Returns the moves that this side's best pawn needs to promote, or 16 without a pawn.

    Each piece in its way adds one, or two if it is an enemy pawn.
    """
    best = 16
    pawns = position.pieces(PAWN, color)
    while pawns:
        square = lowest(pawns)
        file = FILE_A << (square & 7) & ~bit(square)
        ahead = file & ~(bit(square) - 1) if color else file & (bit(square) - 1)
        moves = popcount(ahead) + popcount(ahead & position.occupied())
        best = min(best, moves + popcount(ahead & position.pieces(PAWN, color ^ 1)))
        pawns &= pawns - 1
    return best


def _distance(square: int, targets: Bitboard) -> int:
    """Returns the king's steps to the nearest target, and 0 if there is none."""
    steps = 0
    near = bit(square)
    while targets and not near & targets:
        near |= step(KING, 0, near)
        steps += 1
    return steps
