"""Proves that no mate can be built from the squares that the pieces can reach.

A mate needs a net: the king's square attacked, and each square around it attacked or filled by
one of its own pieces. That the check might be blocked or the checker taken is ignored, which can
only find more mates than there are.
"""

import cython

if not cython.compiled:
    from kibitz.mate.flood_fill import step
    from kibitz.mate.reachability import Reachability
    from kibitz.rules.attacks import KING_ATTACKS, piece_attacks
    from kibitz.rules.constants import KING, Bitboard
    from kibitz.rules.native import bit, lowest
    from kibitz.rules.position import Position


def is_locked(position: Position, winner: int, reach: Reachability) -> bool:
    """Returns True only if the winner can never mate. The other side must have a king."""
    if not reach.grow(position):
        return False
    attackable = attackable_by(position, winner, reach)
    closable = attackable | reach.stands[winner ^ 1]
    if position.pieces(KING, winner):
        closable |= step(KING, winner, reach.squares[position.king(winner)])
    kings = reach.squares[position.king(winner ^ 1)] & attackable
    while kings:
        king = lowest(kings)
        net = KING_ATTACKS[king] & ~(reach.fixed & position.by_color[winner ^ 1]) | bit(king)
        if not net & ~closable and _can_close_net(position, winner, reach, king, net):
            return False
        kings &= kings - 1
    return True


def attackable_by(position: Position, winner: int, reach: Reachability) -> Bitboard:
    """Returns all that the winner's checking pieces can attack, behind the other king too."""
    attacked = 0
    pieces = position.by_color[winner] & ~position.by_type[KING]
    while pieces:
        origin = lowest(pieces)
        attacked |= step(position.types[origin], winner, reach.squares[origin])
        pieces &= pieces - 1
    # A king that never moves counts as a wall, yet a check passes through it.
    king = position.pieces(KING, winner ^ 1)
    return attacked | step(KING, winner, king) if king & reach.fixed & attacked else attacked


def _can_close_net(
    position: Position, winner: int, reach: Reachability, king: int, net: Bitboard
) -> bool:
    """Returns whether the pieces cover the whole net at once, each from just one of its squares."""
    if not cython.compiled:
        patterns, known = [0] * 512, [0] * 512
    for at in range(512):
        known[at] = 0
    # The parts of the net that the pieces tried so far can cover together.
    patterns[0], known[0], count = 0, 1, 1
    pieces = position.occupied() & ~position.pieces(KING, winner ^ 1)
    while pieces:
        origin = lowest(pieces)
        without = count
        squares = reach.squares[origin] & ~bit(king)
        if position.types[origin] == KING:
            squares &= ~KING_ATTACKS[king]
        while squares:
            covered = _covered(position, winner, reach, origin, lowest(squares)) & net
            for at in range(without if covered else 0):
                pattern = patterns[at] | _pattern(covered, king)
                if not known[pattern]:
                    patterns[count], known[pattern] = pattern, 1
                    count += 1
            reach.work += 1 + (without >> 4)
            squares &= squares - 1
        if known[_pattern(net, king)]:
            return True
        pieces &= pieces - 1
    return False


def _covered(
    position: Position, winner: int, reach: Reachability, origin: int, square: int
) -> Bitboard:
    """Returns the squares that the piece now on `origin` would deny the king from `square`."""
    if position.color_at(origin) != winner:
        return bit(square)
    walls = reach.fixed & ~position.pieces(KING, winner ^ 1)
    return piece_attacks(position.types[origin], winner, square, walls)


def _pattern(squares: Bitboard, king: int) -> int:
    """Packs a part of the three by three squares around the king into nine bits."""
    squares = squares >> (king - 9) if king >= 9 else squares << (9 - king)
    return squares & 0o7 | squares >> 5 & 0o70 | squares >> 10 & 0o700
