"""Quiescence search: at the horizon, captures are played out before a position is evaluated."""

import cython

if not cython.compiled:
    from kibitz.engine.constants import MATE, MATE_THRESHOLD, MAX_PLY
    from kibitz.engine.search.exchange import gain
    from kibitz.engine.search.move_picker import (
        first_capture,
        first_move,
        loses_material,
        next_capture,
        next_move,
    )
    from kibitz.engine.search.state import SearchState
    from kibitz.engine.search.transposition import (
        adjust_mate_score,
        allows_cutoff,
        bound_for,
        score_of,
    )
    from kibitz.rules.constants import NULL_MOVE, MoveCode


def quiesce(state: SearchState, alpha: int, beta: int) -> int:
    """Returns a node's score once the captures are played out.

    The side to move may stand pat, which is to settle for the static evaluation, unless it is in
    check.
    """
    if state.ply >= MAX_PLY - 1 or state.budget.spent:
        return state.evaluate()
    static_eval = state.ply - MATE if state.in_check[state.ply] else state.evaluate()
    if static_eval >= beta:
        return static_eval
    entry = state.table.probe(state.key())
    if beta - alpha == 1 and allows_cutoff(entry, 0, beta, state.ply):
        return score_of(entry, state.ply)
    state.static_eval[state.ply] = static_eval
    if state.in_check[state.ply]:
        return _search_moves(state, first_move(state, NULL_MOVE), static_eval, alpha, beta)
    return _search_moves(state, first_capture(state), static_eval, alpha, beta)


def _search_moves(state: SearchState, move: MoveCode, best: int, alpha: int, beta: int) -> int:
    best_move = NULL_MOVE
    while move and best < beta:
        if _delta_prunes(state, move, alpha):
            move = next_capture(state)
            continue
        state.make_move(move)
        score = 0 if state.is_drawn() else -quiesce(state, -beta, -max(alpha, best))
        state.unmake_move()
        if state.budget.spent:
            return 0
        if score > max(alpha, best):
            best_move = move
            state.update_pv(move)
        best = max(best, score)
        move = _next_unpruned_move(state, best)
    bound = bound_for(best, alpha, beta)
    state.table.store(state.key(), best_move, adjust_mate_score(best, state.ply), 0, bound)
    return best


def _delta_prunes(state: SearchState, move: MoveCode, alpha: int) -> bool:
    """Delta pruning: skips a capture that cannot reach alpha even if free, or is only a trade."""
    deficit = alpha - state.static_eval[state.ply] - 100
    if deficit < 0 or state.in_check[state.ply]:
        return False
    return gain(state.position, move) * 3 // 2 <= deficit or loses_material(
        state.position, move, -1
    )


def _next_unpruned_move(state: SearchState, best: int) -> MoveCode:
    """Returns the next capture, or the next move of any kind while no escape from mate is known."""
    return next_move(state) if best <= -MATE_THRESHOLD else next_capture(state)
