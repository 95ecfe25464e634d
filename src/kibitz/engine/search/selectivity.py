"""Decides what the search prunes, reduces and extends, and how wide its aspiration window is.

Each technique is a function of its own, so that a match can measure it by leaving it out. Depths
are in plies, and scores and margins in centipawns. `lead` is how far a node's evaluation lies above
beta, and `tried` is how many of its moves have been searched. `entry` is its entry in the
transposition table, and the table's move is the best move stored there.
"""

from math import log

import cython

if not cython.compiled:
    from kibitz.engine.constants import INFINITE, MATE_THRESHOLD
    from kibitz.engine.search.move_picker import is_quiet, loses_material
    from kibitz.engine.search.state import SearchState
    from kibitz.engine.search.transposition import allows_cutoff, move_of, score_of
    from kibitz.rules.constants import KING, NULL_MOVE, PAWN, MoveCode

    _LOGARITHMS = [0] * 64  # At index n, 32 * ln(n), rounded.

_LOGARITHMS[:] = [round(32 * log(max(number, 1))) for number in range(64)]


def aspiration_window(depth: int, guess: int) -> int:
    """Returns how far from the last depth's score the next one is first looked for."""
    return 16 if depth >= 5 and abs(guess) < 1000 else 2 * INFINITE


def reverse_futility_prunes(state: SearchState, depth: int, lead: int) -> bool:
    """Reverse futility pruning: near the horizon, a large lead over beta is unlikely to be lost."""
    return depth <= 7 and lead >= 80 * depth - (55 if state.is_improving() else 0)


def may_try_null_move(state: SearchState, depth: int, lead: int) -> bool:
    """Returns whether to try null move pruning.

    Zugzwang is too common with pawns alone, and in the composed problems of a mate search.
    """
    if state.mate_search or depth < 3 or lead < 0:
        return False
    return state.played[state.ply - 1] != NULL_MOVE and _has_pieces(state)


def null_move_depth(depth: int, lead: int) -> int:
    """Returns the depth of the search after a null move, which a larger lead makes shallower."""
    return depth - 4 - depth // 4 - min(2, lead // 200)


def internal_iterative_reduction(depth: int, entry: int) -> int:
    """Returns the plies to take off the depth. A node without a table's move seldom matters."""
    return 1 if depth >= 4 and not move_of(entry) else 0


def may_be_singular(state: SearchState, depth: int, entry: int) -> bool:
    """Returns whether to test if the table's move is the only good one, and so worth extending.

    Its score must be exact or a lower bound, far from mate, and from a search at most three plies
    shallower than this one.
    """
    if depth < 6 or state.ply >= 2 * state.root_depth or not move_of(entry):
        return False
    score = score_of(entry, state.ply)
    return abs(score) < MATE_THRESHOLD // 2 and allows_cutoff(entry, depth - 3, score, state.ply)


def check_extension(state: SearchState) -> int:
    """Check extension: a check leaves few replies, so it is cheap to look one ply further."""
    return 1 if state.in_check[state.ply] else 0


def may_prune_moves(state: SearchState, depth: int, best: int) -> bool:
    """Moves are pruned only near the horizon, and only once some move is known to escape mate."""
    if depth > 8 or best <= -MATE_THRESHOLD:
        return False
    return state.ply > 0 and not state.in_check[state.ply] and _has_pieces(state)


def quiet_moves_are_futile(state: SearchState, depth: int, alpha: int, tried: int) -> bool:
    """Late move pruning and futility pruning: enough moves failed, or none could reach alpha."""
    enough = 3 + depth * depth if state.is_improving() else 2 + depth * depth // 2
    return tried >= enough or state.static_eval[state.ply] + 90 + 80 * depth <= alpha


def history_prunes(state: SearchState, move: MoveCode, depth: int) -> bool:
    """History pruning: a quiet move that has failed too often is skipped near the horizon."""
    if depth > 4 or state.mate_search or not is_quiet(state.position, move):
        return False
    return state.history.quiet_score(state.position, move, state.ply) < -2500 * depth


def see_prunes(state: SearchState, move: MoveCode, depth: int) -> bool:
    """SEE pruning: a move is skipped if it loses more material than the depth could justify."""
    margin = 50 * depth if is_quiet(state.position, move) else 100 * depth
    return loses_material(state.position, move, margin)


def late_move_reduction(
    state: SearchState, move: MoveCode, depth: int, tried: int, pv_node: bool
) -> int:
    """Returns the plies by which late move reductions (LMR) shorten a move's search.

    A late move that is quiet or loses material is seldom best.
    """
    if depth < 3 or tried < (2 if pv_node else 1):
        return 0
    if not is_quiet(state.position, move):
        return 0 if pv_node or not loses_material(state.position, move, 0) else 1 + (depth >= 7)
    # The amount is in 1024ths of a ply.
    amount = 700 + _LOGARITHMS[min(depth, 63)] * _LOGARITHMS[min(tried, 63)] * 7 // 16
    amount -= state.history.quiet_score(state.position, move, state.ply) // 10
    amount -= 1024 if pv_node else 0
    amount += 1024 if state.cut_node[state.ply] else 0
    amount += 0 if state.is_improving() else 512
    # Where a capture has been best, a quiet move seldom beats it.
    tt_move = state.skipped[state.ply]
    amount += 768 if tt_move and not is_quiet(state.position, tt_move) else 0
    return max(0, min(depth - 2, amount // 1024))


def _has_pieces(state: SearchState) -> bool:
    """Returns whether the side to move has anything besides its king and pawns."""
    others = state.position.by_type[PAWN] | state.position.by_type[KING]
    return state.position.by_color[state.position.turn] & ~others != 0
