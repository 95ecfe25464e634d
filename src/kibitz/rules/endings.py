"""The rules that end a game, or let a player claim a draw."""

import cython

from kibitz.rules.outcome import Outcome, Termination

if not cython.compiled:
    from kibitz.rules.constants import (
        BISHOP,
        DARK_SQUARES,
        EVERY_SQUARE,
        KING,
        KNIGHT,
        MAX_MOVES,
        PAWN,
        QUEEN,
        ROOK,
    )
    from kibitz.rules.history import History
    from kibitz.rules.movegen import checkers_of, count_moves, generate
    from kibitz.rules.native import popcount
    from kibitz.rules.position import Position


def find_outcome(position: Position, history: History, claim_draw: bool) -> Outcome | None:
    """Returns how the game has ended, or None. With `claim_draw`, a claimable draw counts."""
    stuck = count_moves(position) == 0
    if stuck and checkers_of(position, position.turn):
        return Outcome(Termination.CHECKMATE, position.turn == 0)
    if lacks_mating_material(position, 0) and lacks_mating_material(position, 1):
        return Outcome(Termination.INSUFFICIENT_MATERIAL, None)
    if stuck:
        return Outcome(Termination.STALEMATE, None)
    if position.halfmove_clock >= 150:
        return Outcome(Termination.SEVENTYFIVE_MOVES, None)
    if history.has_occurred(position, 5):
        return Outcome(Termination.FIVEFOLD_REPETITION, None)
    if claim_draw and fifty_moves_claimable(position):
        return Outcome(Termination.FIFTY_MOVES, None)
    if claim_draw and repetition_claimable(position, history):
        return Outcome(Termination.THREEFOLD_REPETITION, None)
    return None


def lacks_mating_material(position: Position, color: int) -> bool:
    """Returns whether this side could never mate, wherever all the pieces stood."""
    ours = position.by_color[color] & ~position.by_type[KING]
    if not ours:
        return True
    if ours & (position.by_type[PAWN] | position.by_type[ROOK] | position.by_type[QUEEN]):
        return False
    if ours & position.by_type[KNIGHT]:
        # A lone knight needs the enemy's own piece to shut the king in. A queen would take it.
        blockers = position.by_color[color ^ 1] & ~(
            position.by_type[KING] | position.by_type[QUEEN]
        )
        return popcount(ours) == 1 and not blockers
    # Bishops of one colour need a blocker on the other, and a rook or queen there would interpose.
    if position.by_type[PAWN] | position.by_type[KNIGHT]:
        return False
    bishops = position.by_type[BISHOP]
    return not bishops & DARK_SQUARES or not bishops & ~DARK_SQUARES


def has_lasted(position: Position, half_moves: int) -> bool:
    """Returns whether the halfmove clock has reached that count, and the game is not over."""
    return position.halfmove_clock >= half_moves and count_moves(position) > 0


def fifty_moves_claimable(position: Position) -> bool:
    if position.halfmove_clock != 99:
        return has_lasted(position, 100)
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    for at in range(generate(position, moves, EVERY_SQUARE, EVERY_SQUARE)):
        undo = position.make(moves[at])
        reached = has_lasted(position, 100)
        position.unmake(moves[at], undo)
        if reached:
            return True
    return False


def repetition_claimable(position: Position, history: History) -> bool:
    if history.has_occurred(position, 3):
        return True
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    for at in range(generate(position, moves, EVERY_SQUARE, EVERY_SQUARE)):
        history.play(position, moves[at])
        repeated = history.has_occurred(position, 3)
        history.undo(position)
        if repeated:
            return True
    return False
