"""Hands out a node's moves, the most promising first, since a refutation spares all the rest.

The order is: the table's move, sound captures, the killer, safe checks, the other quiet moves
by their credit, and losing captures.
"""

import cython

if not cython.compiled:
    from kibitz.engine.exchange import WORTH, exchange, gain
    from kibitz.engine.tree import Tree
    from kibitz.rules.attacks import KNIGHT_ATTACKS, PAWN_ATTACKS, bishop_attacks, rook_attacks
    from kibitz.rules.constants import (
        BISHOP,
        CASTLING,
        EVERY_SQUARE,
        KING,
        KNIGHT,
        NULL_MOVE,
        PAWN,
        QUEEN,
        RANK_1,
        RANK_8,
        ROOK,
        Bitboard,
        MoveCode,
    )
    from kibitz.rules.legal_moves import legal_code
    from kibitz.rules.movegen import generate
    from kibitz.rules.native import bit
    from kibitz.rules.position import Position

    _CAPTURE = 1_000_000
    _KILLER = 200_000
    _CHECK = 100_000
    _UNLISTED = -1


def is_quiet(position: Position, move: MoveCode) -> bool:
    return gain(position, move) == 0


def loses_material(position: Position, move: MoveCode, margin: int) -> bool:
    """Whether the exchange on the move's square costs more than the margin."""
    at_risk = WORTH[position.types[move & 63]]
    return gain(position, move) - at_risk < -margin and exchange(position, move) < -margin


def first_move(tree: Tree, hint: MoveCode) -> MoveCode:
    """The table's move, if it is legal. Often it refutes, and no others need be listed."""
    if hint and legal_code(tree.position, hint & ~CASTLING, True) == hint:
        tree.waiting[tree.ply] = _UNLISTED
        return hint
    _list_moves(tree, NULL_MOVE)
    return _pick(tree)


def next_move(tree: Tree, last: MoveCode) -> MoveCode:
    """NULL_MOVE when none is left."""
    if tree.waiting[tree.ply] == _UNLISTED:
        _list_moves(tree, last)
    return _pick(tree)


def first_capture(tree: Tree) -> MoveCode:
    """Begins a list of captures and promotions to a queen."""
    us = tree.position.turn
    ply = tree.ply
    targets = tree.position.by_color[us ^ 1]
    if tree.position.ep_square:
        targets |= bit(tree.position.ep_square)
    if tree.position.pieces(PAWN, us) & (RANK_8 >> 8 if us else RANK_1 << 8):
        targets |= RANK_8 if us else RANK_1
    tree.waiting[ply] = 0
    for at in range(generate(tree.position, tree.moves[ply], EVERY_SQUARE, targets)):
        move = tree.moves[ply][at]
        if not is_quiet(tree.position, move) and not PAWN < move >> 12 < QUEEN:
            _offer(tree, move, _capture_merit(tree.position, move))
    return _pick(tree)


def next_forcing_move(tree: Tree, last: MoveCode) -> MoveCode:
    """Like `next_move`, once all is dropped but the captures, the killer and the safe checks."""
    ply = tree.ply
    if tree.waiting[ply] == _UNLISTED:
        _list_moves(tree, last)
    count = tree.waiting[ply]
    tree.waiting[ply] = 0
    for at in range(count):
        if abs(tree.merits[ply][at]) >= _CHECK:
            _offer(tree, tree.moves[ply][at], tree.merits[ply][at])
    return _pick(tree)


def _list_moves(tree: Tree, tried: MoveCode) -> None:
    ply = tree.ply
    if ply:
        count = generate(tree.position, tree.moves[ply], EVERY_SQUARE, EVERY_SQUARE)
    else:
        count = tree.root_count
        for at in range(count):
            tree.moves[0][at] = tree.root_moves[at]
    if not cython.compiled:
        checks = [0] * 7
    _find_checks(tree.position, checks)
    tree.waiting[ply] = 0
    for at in range(count):
        move = tree.moves[ply][at]
        if move != tried:
            _offer(tree, move, _merit(tree, move, checks))


def _find_checks(position: Position, checks: list[Bitboard]) -> None:
    """Notes for each type of piece the squares from which it would give check."""
    king = position.king(position.turn ^ 1)
    checks[PAWN] = PAWN_ATTACKS[position.turn ^ 1][king]
    checks[KNIGHT] = KNIGHT_ATTACKS[king]
    checks[BISHOP] = bishop_attacks(king, position.occupied())
    checks[ROOK] = rook_attacks(king, position.occupied())
    checks[QUEEN] = checks[BISHOP] | checks[ROOK]
    checks[KING] = 0


def _merit(tree: Tree, move: MoveCode, checks: list[Bitboard]) -> int:
    if not is_quiet(tree.position, move):
        return _capture_merit(tree.position, move)
    if move == tree.experience.killers[tree.ply]:
        return _KILLER
    gives_check = checks[tree.position.types[move & 63]] & bit(move >> 6 & 63)
    if gives_check and not loses_material(tree.position, move, 0):
        return _CHECK
    return tree.experience.credit(tree.position, move, tree.ply)


def _capture_merit(position: Position, move: MoveCode) -> int:
    """The most valuable victim first, and then the cheapest attacker."""
    return _CAPTURE + gain(position, move) - position.types[move & 63]


def _offer(tree: Tree, move: MoveCode, merit: int) -> None:
    ply = tree.ply
    # The root's moves were sifted beforehand, and nobody overlooks the way out of a check.
    may_miss = tree.sight.blindness and ply and not tree.in_check[ply]
    if not may_miss or not tree.sight.overlooks(tree.position, move, ply, tree.focus):
        tree.moves[ply][tree.waiting[ply]] = move
        tree.merits[ply][tree.waiting[ply]] = merit
        tree.waiting[ply] += 1


def _pick(tree: Tree) -> MoveCode:
    """Takes out the best move. A capture's exchange is worked out only when its turn comes."""
    ply = tree.ply
    while tree.waiting[ply]:
        best = 0
        merit = tree.merits[ply][0]
        for at in range(1, tree.waiting[ply]):
            if tree.merits[ply][at] > merit:
                best = at
                merit = tree.merits[ply][at]
        move = tree.moves[ply][best]
        if merit > _KILLER and loses_material(tree.position, move, 0):
            tree.merits[ply][best] -= 2 * _CAPTURE
            continue
        tree.waiting[ply] -= 1
        tree.moves[ply][best] = tree.moves[ply][tree.waiting[ply]]
        tree.merits[ply][best] = tree.merits[ply][tree.waiting[ply]]
        tree.merits[ply][tree.waiting[ply]] = merit
        return move
    return NULL_MOVE


def was_losing_capture(tree: Tree) -> bool:
    """Whether the move last picked from the list was one."""
    return tree.merits[tree.ply][tree.waiting[tree.ply]] < -_KILLER
