"""Finds hanging pieces and what captures win, for the coach.

Unlike the search's static exchange evaluation, it plays legal moves and so respects pins. Amounts
are in centipawns: 100 for a pawn, 300 for a knight or bishop, 500 for a rook and 900 for a queen.
"""

import cython

from kibitz.rules.core import valid_board

if not cython.compiled:
    from kibitz.engine.search.exchange import exchange, gain, victim
    from kibitz.rules.arguments import valid_square
    from kibitz.rules.constants import EVERY_SQUARE, KING, MAX_MOVES, NULL_MOVE, MoveCode
    from kibitz.rules.core import BoardCore
    from kibitz.rules.move import Move, shared_move
    from kibitz.rules.move_code import from_sq, to_sq
    from kibitz.rules.movegen import checkers_of, generate
    from kibitz.rules.native import bit
    from kibitz.rules.position import Position, copy_of


def material_gain(board: BoardCore, move: Move) -> int:
    """Returns what a legal move wins once the captures on its target are played out.

    A loss is negative.
    """
    checked = cython.cast(BoardCore, valid_board(board))
    code = checked._playable(move)
    return _outcome(copy_of(checked._position), code) if code else 0


def threat(board: BoardCore, square: int) -> tuple[Move, int] | None:
    """Returns the capture that wins most from the piece on a square, and how much.

    Returns None if no capture wins anything. If it is the turn of the piece's own side, the answer
    is what would happen after a pass.
    """
    checked = cython.cast(BoardCore, valid_board(board))
    target = valid_square(square)
    position = copy_of(checked._position)
    if not 0 < position.types[target] < KING:
        return None
    # A side that passed in check could seldom take back legally, so the exchange is then estimated.
    estimating = False
    if position.color_at(target) == position.turn:
        estimating = checkers_of(position, position.turn) != 0
        position.make(NULL_MOVE)
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    targets = bit(target)
    if position.ep_square and position.ep_square == target ^ 8:
        targets |= bit(position.ep_square)
    best = most = 0
    for at in range(generate(position, moves, EVERY_SQUARE, targets)):
        if victim(position, moves[at]):
            won = exchange(position, moves[at]) if estimating else _outcome(position, moves[at])
            if won > most:
                best, most = moves[at], won
    return (shared_move(best, False), most) if best else None


def _outcome(position: Position, move: MoveCode) -> int:
    """Returns what a move wins if each side then takes back with its cheapest piece, or stops."""
    won = gain(position, move)
    undo = position.make(move)
    reply = _cheapest_capture(position, to_sq(move))
    lost = max(0, _outcome(position, reply)) if reply else 0
    position.unmake(move, undo)
    return won - lost


def _cheapest_capture(position: Position, square: int) -> MoveCode:
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    targets = bit(square) | (bit(position.ep_square) if position.ep_square else 0)
    cheapest = NULL_MOVE
    for at in range(generate(position, moves, EVERY_SQUARE, targets)):
        cheaper = (
            not cheapest or position.types[from_sq(moves[at])] < position.types[from_sq(cheapest)]
        )
        if cheaper and victim(position, moves[at]):
            cheapest = moves[at]
    return cheapest
