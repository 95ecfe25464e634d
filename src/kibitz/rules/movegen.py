"""Generates a position's legal moves directly from its checks and pins.

This is the only judge of legality: testing one move is generating with a one-square origin and
target. Given NO_LIST, the generator counts whole sets of targets and writes nothing.
"""

import cython

if not cython.compiled:
    from kibitz.rules.attacks import (
        BETWEEN,
        BISHOP_RAYS,
        KING_ATTACKS,
        KNIGHT_ATTACKS,
        LINE,
        PAWN_ATTACKS,
        ROOK_RAYS,
        bishop_attacks,
        rook_attacks,
        span,
    )
    from kibitz.rules.constants import (
        BISHOP,
        CASTLING,
        EVERY_SQUARE,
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
        MoveCode,
    )
    from kibitz.rules.move_code import encode_move, encode_promotion
    from kibitz.rules.native import NO_LIST, bit, lowest, popcount
    from kibitz.rules.position import Position, castled_king, castled_rook


def attackers_of(position: Position, color: int, square: int, occupied: Bitboard) -> Bitboard:
    """Returns the pieces of a colour that attack a square, pinned or not (Article 3.1.3)."""
    side = position.by_color[color]
    found = side & (
        KING_ATTACKS[square] & position.by_type[KING] | _leapers(position, color, square)
    )
    snipers = _snipers(position, color, square)
    while snipers:
        if not BETWEEN[square][lowest(snipers)] & occupied:
            found |= bit(lowest(snipers))
        snipers &= snipers - 1
    return found


def checkers_of(position: Position, color: int) -> Bitboard:
    """Returns the pieces that attack this colour's king."""
    kings = position.by_type[KING] & position.by_color[color]
    return attackers_of(position, color ^ 1, lowest(kings), _occupied(position)) if kings else 0


def count_moves(position: Position) -> int:
    return generate(position, NO_LIST, EVERY_SQUARE, EVERY_SQUARE)


def can_take_en_passant(position: Position) -> bool:
    if not position.ep_square:
        return False
    return _en_passant(position, NO_LIST, 0, EVERY_SQUARE) > 0


def generate(
    position: Position, moves: list[MoveCode], origins: Bitboard, targets: Bitboard
) -> int:
    """Lists the legal moves from some squares to others, and returns how many there are.

    The target of castling is the rook. The list must have room for MAX_MOVES.
    """
    us = position.turn
    ours = position.by_color[us]
    kings = position.by_type[KING] & ours
    origins &= ours
    allowed = targets & ~ours
    count = king = 0
    checking = pinned = 0
    if kings:
        king = lowest(kings)
        checking, pinned = _checks_and_pins(position, king)
        if origins & kings:
            count = _king_steps(position, moves, king, allowed)
            if position.castling & ours & targets and not checking:
                count = _castlings(position, moves, count, king, targets)
    if checking:
        if checking & (checking - 1):
            allowed = 0
        allowed &= checking | BETWEEN[king][lowest(checking)]
    count = _piece_moves(position, moves, count, origins & ~pinned, allowed)
    pinned &= origins
    while pinned:
        origin = lowest(pinned)
        count = _piece_moves(position, moves, count, bit(origin), allowed & LINE[king][origin])
        pinned &= pinned - 1
    if position.ep_square and targets & bit(position.ep_square):
        count = _en_passant(position, moves, count, origins)
    return count


def _occupied(position: Position) -> Bitboard:
    return position.by_color[0] | position.by_color[1]


def _leapers(position: Position, color: int, square: int) -> Bitboard:
    """Returns the knights and pawns that attack a square."""
    return position.by_color[color] & (
        KNIGHT_ATTACKS[square] & position.by_type[KNIGHT]
        | PAWN_ATTACKS[color ^ 1][square] & position.by_type[PAWN]
    )


def _snipers(position: Position, color: int, square: int) -> Bitboard:
    """Returns the rooks, bishops and queens that would attack a square if nothing stood between."""
    return position.by_color[color] & (
        ROOK_RAYS[square] & (position.by_type[ROOK] | position.by_type[QUEEN])
        | BISHOP_RAYS[square] & (position.by_type[BISHOP] | position.by_type[QUEEN])
    )


def _checks_and_pins(position: Position, king: int) -> tuple[Bitboard, Bitboard]:
    """Returns the pieces that check the king, and those that alone shield it from a check."""
    checking = _leapers(position, position.turn ^ 1, king)
    pinned = 0
    snipers = _snipers(position, position.turn ^ 1, king)
    while snipers:
        between = BETWEEN[king][lowest(snipers)] & _occupied(position)
        if not between:
            checking |= bit(lowest(snipers))
        elif not between & (between - 1):
            pinned |= between
        snipers &= snipers - 1
    return checking, pinned


def _king_steps(position: Position, moves: list[MoveCode], king: int, allowed: Bitboard) -> int:
    # The king is lifted first, or it would shelter the square behind it from a checking piece.
    occupied = _occupied(position) ^ bit(king)
    steps = KING_ATTACKS[king] & allowed
    safe = 0
    while steps:
        if not attackers_of(position, position.turn ^ 1, lowest(steps), occupied):
            safe |= bit(lowest(steps))
        steps &= steps - 1
    return _add(moves, 0, king, safe)


def _castlings(
    position: Position, moves: list[MoveCode], count: int, king: int, targets: Bitboard
) -> int:
    rooks = position.castling & position.by_color[position.turn] & targets
    while rooks:
        rook = lowest(rooks)
        if not BETWEEN[king][rook] & _occupied(position) and _can_castle(position, king, rook):
            count = _add_one(moves, count, encode_move(king, rook) | CASTLING)
        rooks &= rooks - 1
    return count


def _can_castle(position: Position, king: int, rook: int) -> bool:
    # The rook is lifted too: in Chess960 it may be all that shields the king's target.
    others = _occupied(position) ^ bit(king) ^ bit(rook)
    path = span(king, castled_king(king, rook))
    if others & (path | span(rook, castled_rook(king, rook))):
        return False
    while path:
        if attackers_of(position, position.turn ^ 1, lowest(path), others):
            return False
        path &= path - 1
    return True


def _piece_moves(
    position: Position, moves: list[MoveCode], count: int, origins: Bitboard, allowed: Bitboard
) -> int:
    occupied = _occupied(position)
    pieces = origins & position.by_type[KNIGHT]
    while pieces:
        origin = lowest(pieces)
        count = _add(moves, count, origin, KNIGHT_ATTACKS[origin] & allowed)
        pieces &= pieces - 1
    pieces = origins & (position.by_type[BISHOP] | position.by_type[QUEEN])
    while pieces:
        origin = lowest(pieces)
        count = _add(moves, count, origin, bishop_attacks(origin, occupied) & allowed)
        pieces &= pieces - 1
    pieces = origins & (position.by_type[ROOK] | position.by_type[QUEEN])
    while pieces:
        origin = lowest(pieces)
        count = _add(moves, count, origin, rook_attacks(origin, occupied) & allowed)
        pieces &= pieces - 1
    pieces = origins & position.by_type[PAWN]
    return _pawn_moves(position, moves, count, pieces, allowed) if pieces else count


def _pawn_moves(
    position: Position, moves: list[MoveCode], count: int, pawns: Bitboard, allowed: Bitboard
) -> int:
    empty = ~_occupied(position)
    victims = position.by_color[position.turn ^ 1] & allowed
    if position.turn:
        forward = 8
        ahead = pawns << 8
        double = (ahead & empty & RANK_1 << 16) << 8
    else:
        forward = -8
        ahead = pawns >> 8
        double = (ahead & empty & RANK_8 >> 16) >> 8
    count = _add_pawns(moves, count, forward, ahead & empty & allowed)
    count = _add_pawns(moves, count, 2 * forward, double & empty & allowed)
    count = _add_pawns(moves, count, forward - 1, (ahead & ~FILE_A) >> 1 & victims)
    return _add_pawns(moves, count, forward + 1, (ahead & ~FILE_H) << 1 & victims)


def _en_passant(position: Position, moves: list[MoveCode], count: int, origins: Bitboard) -> int:
    """Adds the legal captures en passant, and returns the new count.

    Two pawns leave their squares, which the pins do not foresee, so each capture is tried.
    """
    us = position.turn
    target = position.ep_square
    victim = bit(target ^ 8)
    kings = position.pieces(KING, us)
    pawns = PAWN_ATTACKS[us ^ 1][target] & position.pieces(PAWN, us) & origins
    while pawns:
        after = _occupied(position) ^ bit(lowest(pawns)) ^ victim ^ bit(target)
        if not kings or not attackers_of(position, us ^ 1, lowest(kings), after) & ~victim:
            count = _add_one(moves, count, encode_move(lowest(pawns), target))
        pawns &= pawns - 1
    return count


def _add_one(moves: list[MoveCode], count: int, move: MoveCode) -> int:
    if moves:
        moves[count] = move
    return count + 1


def _add(moves: list[MoveCode], count: int, origin: int, targets: Bitboard) -> int:
    if not moves:
        return count + popcount(targets)
    while targets:
        moves[count] = encode_move(origin, lowest(targets))
        count += 1
        targets &= targets - 1
    return count


def _add_pawns(moves: list[MoveCode], count: int, step: int, targets: Bitboard) -> int:
    promoting = targets & (RANK_1 | RANK_8)
    if not moves:
        return count + popcount(targets) + 3 * popcount(promoting)
    targets ^= promoting
    while targets:
        moves[count] = encode_move(lowest(targets) - step, lowest(targets))
        count += 1
        targets &= targets - 1
    while promoting:
        for piece_type in range(QUEEN, PAWN, -1):
            moves[count] = encode_promotion(lowest(promoting) - step, lowest(promoting), piece_type)
            count += 1
        promoting &= promoting - 1
    return count
