"""Decides whether a side can still mate, whether a position is dead, and what locks it."""

import cython

from kibitz.mate.verdict import Cause, Lock, Verdict
from kibitz.rules.constants import Color
from kibitz.rules.core import valid_board

if not cython.compiled:
    from kibitz.mate.locked import attackable_by, is_locked
    from kibitz.mate.quick_proofs import quick_cause
    from kibitz.mate.reachability import Reachability
    from kibitz.mate.search import HelpmateSearch, has_mated
    from kibitz.mate.shorten import shorten
    from kibitz.rules.arguments import valid_color, valid_number
    from kibitz.rules.core import BoardCore
    from kibitz.rules.move import shared_move
    from kibitz.rules.position import Position, copy_of
    from kibitz.rules.square_set import square_set

DEFAULT_NODES = 600_000
MAX_NODES = 16_000_000  # A node takes about a hundred bytes.

# Each attempt has a cost for each move of a line, and a limit in nodes. A high cost gives a short
# line or none, so the costs fall from one attempt to the next.
_ATTEMPTS = ((15, 10_000), (5, 60_000), (2, MAX_NODES))
# Interpreted, these take about five seconds. A limit in time would let a busy machine turn a
# drawn game into a lost one.
_MOST_SEARCHED = MAX_NODES if cython.compiled else 100_000


def can_mate(board: BoardCore, color: Color, *, nodes: int = DEFAULT_NODES) -> Verdict:
    """Returns whether this side can mate by any series of legal moves, with the other's help.

    The answer is never wrong, but is None if about `nodes` positions do not settle it. Only the
    position counts, not the move counters or past repetitions. Other threads run meanwhile.

    >>> verdict = can_mate(Board("k7/8/1K6/8/8/8/8/7R w - - 0 1"), WHITE)
    >>> verdict.possible, verdict.line
    (True, [Move.from_uci('h1h8')])
    """
    position = _position_of(board)
    winner = valid_color(color)
    budget = valid_number(nodes, 0, MAX_NODES, "The budget of nodes")
    if has_mated(position, winner):
        return Verdict(True, [])
    cause = quick_cause(position, winner)
    if cause:
        return Verdict(False, [], cause)
    return _search(position, winner, min(budget, _MOST_SEARCHED), board.chess960)


def is_dead(board: BoardCore) -> Cause | None:
    """Returns why neither side can mate, or None if one can or the proof is not a quick one.

    Stalemate is dead and checkmate is not. If the sides' causes differ, EXHAUSTED is given
    before LOCKED, and that before MATERIAL.

    >>> is_dead(Board("4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w - - 0 60"))
    <Cause.LOCKED: 'locked'>
    """
    position = _position_of(board)
    if has_mated(position, position.turn ^ 1):
        return None
    white = quick_cause(position, 1)
    black = quick_cause(position, 0) if white else None
    if not black:
        return None
    return white if white is Cause.EXHAUSTED or black is Cause.MATERIAL else black


def find_lock(board: BoardCore, color: Color) -> Lock | None:
    """Returns the facts that prove this side locked out of mating, or None without such a proof."""
    position = _position_of(board)
    winner = valid_color(color)
    king = position.king(winner ^ 1)
    reach = Reachability()
    if king < 0 or not is_locked(position, winner, reach):
        return None
    room = reach.squares[king]
    may_check = room & attackable_by(position, winner, reach) != 0
    return Lock(square_set(reach.fixed), square_set(room), may_check)


def _search(position: Position, winner: int, budget: int, chess960: bool) -> Verdict:
    for step_cost, most in _ATTEMPTS:
        if budget <= 0:
            break
        search = HelpmateSearch()
        search.start(position, winner, step_cost)
        possible = search.run(min(most, budget))
        if possible:
            line = shorten(position, winner, search.line())
            return Verdict(True, [shared_move(code, chess960) for code in line])
        if possible is not None:
            return Verdict(False, [], Cause.EXHAUSTED)
        budget -= most
    return Verdict(None, [])


def _position_of(board: BoardCore) -> Position:
    """Copies the position, since other threads may move on the board meanwhile."""
    return copy_of(cython.cast(BoardCore, valid_board(board))._position)
