"""Static exchange evaluation (SEE): what a move wins after the captures on its square."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import CASTLING, KING, PAWN, Bitboard, MoveCode
    from kibitz.rules.move_code import from_sq, promotion_type, to_sq
    from kibitz.rules.movegen import attackers_of
    from kibitz.rules.native import bit, lowest
    from kibitz.rules.position import Position

    SEE_VALUES = [0] * 7

SEE_VALUES[:] = [0, 100, 300, 300, 500, 900, 0]


def victim(position: Position, move: MoveCode) -> int:
    """Returns the type of the piece that a move takes, or 0."""
    target = to_sq(move)
    if move & CASTLING:
        return 0
    if (
        position.ep_square
        and target == position.ep_square
        and position.types[from_sq(move)] == PAWN
    ):
        return PAWN
    return position.types[target]


def gain(position: Position, move: MoveCode) -> int:
    """Returns the centipawns that a move wins at once, by capture and by promotion."""
    promotion = promotion_type(move)
    return SEE_VALUES[victim(position, move)] + (
        SEE_VALUES[promotion] - SEE_VALUES[PAWN] if promotion else 0
    )


def exchange(position: Position, move: MoveCode) -> int:
    """Returns the move's SEE in centipawns. It is a quick estimate, which ignores pins."""
    if move & CASTLING:
        return 0
    target = to_sq(move)
    occupied = (position.by_color[0] | position.by_color[1]) ^ bit(from_sq(move))
    if not position.types[target] and victim(position, move):
        occupied ^= bit(target ^ 8)
    mover = promotion_type(move) if promotion_type(move) else position.types[from_sq(move)]
    return gain(position, move) - capture_gain(position, position.turn ^ 1, target, mover, occupied)


def capture_gain(
    position: Position, color: int, square: int, victim_type: int, occupied: Bitboard
) -> int:
    """Returns what a side wins by taking with its cheapest piece, or 0 if that would lose."""
    attackers = attackers_of(position, color, square, occupied) & occupied
    if not attackers:
        return 0
    attacker_type = PAWN
    while not attackers & position.by_type[attacker_type]:
        attacker_type += 1
    occupied ^= bit(lowest(attackers & position.by_type[attacker_type]))
    if attacker_type == KING:
        return (
            0
            if attackers_of(position, color ^ 1, square, occupied) & occupied
            else SEE_VALUES[victim_type]
        )
    return max(
        0,
        SEE_VALUES[victim_type]
        - capture_gain(position, color ^ 1, square, attacker_type, occupied),
    )
