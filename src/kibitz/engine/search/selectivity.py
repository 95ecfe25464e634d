"""The search's pruning, reductions and extensions.

Each technique is a function of its own, so that a match can measure it by leaving it out.
"""

from math import log

import cython

if not cython.compiled:
    from kibitz.engine.constants import INFINITE, MATE_THRESHOLD
    from kibitz.engine.search.move_picker import is_quiet, loses_material
    from kibitz.engine.search.state import SearchState
    from kibitz.engine.search.transposition import allows_cutoff, move_of, score_of
    from kibitz.rules.constants import KING, NULL_MOVE, PAWN, MoveCode

    _LOGARITHMS = [0] * 64  # In 32nds.

_LOGARITHMS[:] = [round(32 * log(max(number, 1))) for number in range(64)]


def aspiration_window(depth: int, guess: int) -> int:
    """Returns how far from the last depth's score the next one is first looked for."""
    return 16 if depth >= 5 and abs(guess) < 1000 else 2 * INFINITE


def reverse_futility_prunes(state: SearchState, depth: int, lead: int) -> bool:
    """Reverse futility pruning: so few moves are unlikely to undo so large a lead over beta."""
    return depth <= 7 and lead >= 80 * depth - (55 if state.is_improving() else 0)


def may_try_null_move(state: SearchState, depth: int, lead: int) -> bool:
    """Returns whether to try null move pruning.

    Zugzwang is too common with pawns alone, and in the composed problems of a mate search.
    """
    if state.mate_search or depth < 3 or lead < 0:
        return False
    return state.played[state.ply - 1] != NULL_MOVE and _has_pieces(state)


def null_move_depth(depth: int, lead: int) -> int:
    return depth - 4 - depth // 4 - min(2, lead // 200)


def internal_iterative_reduction(depth: int, entry: int) -> int:
    """Internal iterative reduction: a node without a table move seldom matters, so loses a ply."""
    return 1 if depth >= 4 and not move_of(entry) else 0


def may_be_singular(state: SearchState, depth: int, entry: int) -> bool:
    """Returns whether the table's move has proved enough to be tested for a singular extension."""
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
    """Late move reductions (LMR): a late move that is quiet or loses material is seldom best."""
    if depth < 3 or tried < (2 if pv_node else 1):
        return 0
    if not is_quiet(state.position, move):
        return 0 if pv_node or not loses_material(state.position, move, 0) else 1 + (depth >= 7)
    amount = 700 + _LOGARITHMS[min(depth, 63)] * _LOGARITHMS[min(tried, 63)] * 7 // 16
    amount -= state.history.quiet_score(state.position, move, state.ply) // 10
    amount -= 1024 if pv_node else 0
    amount += 1024 if state.cut_node[state.ply] else 0
    amount += 0 if state.is_improving() else 512
    tt_move = state.skipped[
        state.ply
    ]  # Where a capture has been best, a quiet move seldom beats it.
    amount += 768 if tt_move and not is_quiet(state.position, tt_move) else 0
    return max(0, min(depth - 2, amount // 1024))


def _has_pieces(state: SearchState) -> bool:
    others = state.position.by_type[PAWN] | state.position.by_type[KING]
    return state.position.by_color[state.position.turn] & ~others != 0
