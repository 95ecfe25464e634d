"""Principal variation search: fail-soft alpha-beta, with scores for the side to move.

A score between alpha and beta is exact, and any other is a bound. Once the budget is spent every
call returns at once, with a score that must not be used. Depths are in plies. "The table" is the
transposition table, and its move (`tt_move`) is the best one that an earlier search found.
"""

import cython

if not cython.compiled:
    from kibitz.engine.constants import (
        INFINITE,
        LOWER_BOUND,
        MATE,
        MATE_THRESHOLD,
        MAX_PLY,
        UPPER_BOUND,
    )
    from kibitz.engine.search import selectivity
    from kibitz.engine.search.move_picker import first_move, is_quiet, next_move, skip_plain_quiets
    from kibitz.engine.search.quiescence import quiesce
    from kibitz.engine.search.state import SearchState
    from kibitz.engine.search.transposition import (
        adjust_mate_score,
        allows_cutoff,
        bound_for,
        move_of,
        refine_eval,
        score_of,
    )
    from kibitz.rules.constants import NULL_MOVE, MoveCode

    _MAX_FAILED_MOVES = 32  # How many of a node's failed moves get a history penalty.


def search_root(state: SearchState, depth: int, guess: int) -> None:
    """Searches with aspiration windows, and leaves the best line and its score in the state.

    The first root move is searched first.
    """
    state.root_depth = depth
    state.pv_end[0] = 0
    state.static_eval[0] = state.evaluate()
    width = selectivity.aspiration_window(depth, guess)
    alpha = max(-INFINITE, guess - width)
    beta = min(INFINITE, guess + width)
    while not state.budget.spent:
        first = state.pv[0][0] if state.pv_end[0] else state.root_moves[0]
        score = _search_moves(state, depth, alpha, beta, first, 0)
        width *= 2
        if score <= alpha:
            alpha = max(-INFINITE, score - width)
            depth = state.root_depth
        elif score >= beta:
            beta = min(INFINITE, score + width)
            depth = max(depth - 1, state.root_depth - 3)  # A move that fails high needs less depth.
        else:
            return


def _search(state: SearchState, depth: int, alpha: int, beta: int, cut_node: bool) -> int:
    """Searches one node. A cut node is one that is expected to fail high."""
    ply = state.ply
    state.pv_end[ply] = ply
    if state.budget.spent or state.is_drawn():
        return 0
    if depth <= 0 or ply >= MAX_PLY - 1:
        return quiesce(state, alpha, beta)
    if alpha >= MATE - ply - 1:  # Mate distance pruning: a shorter mate is known already.
        return alpha
    entry = state.table.probe(state.key())
    non_pv_node = beta - alpha == 1
    # The table does not know how near the fifty-move rule is.
    if (
        non_pv_node
        and state.position.halfmove_clock < 90
        and allows_cutoff(entry, depth, beta, ply)
    ):
        return score_of(entry, ply)
    state.static_eval[ply] = -INFINITE if state.in_check[ply] else state.evaluate()
    state.cut_node[ply] = cut_node
    state.history.killers[ply + 1] = NULL_MOVE
    if non_pv_node and not state.in_check[ply] and abs(beta) < MATE_THRESHOLD:
        lead = refine_eval(entry, state.static_eval[ply]) - beta
        if selectivity.reverse_futility_prunes(state, depth, lead):
            return beta + lead // 2
        if selectivity.may_try_null_move(state, depth, lead) and _null_move_fails_high(
            state, depth, beta, lead
        ):
            return beta
    if selectivity.may_be_singular(state, depth, entry):
        return _search_with_singular_extension(state, depth, alpha, beta, entry)
    depth -= selectivity.internal_iterative_reduction(depth, entry)
    return _search_moves(state, depth, alpha, beta, move_of(entry), 0)


def _null_move_fails_high(state: SearchState, depth: int, beta: int, lead: int) -> bool:
    """Null move pruning: if even passing reaches beta, some move almost surely does."""
    state.make_move(NULL_MOVE)
    score = -_search(state, selectivity.null_move_depth(depth, lead), -beta, 1 - beta, False)
    state.unmake_move()
    return score >= beta or state.budget.spent


def _search_with_singular_extension(
    state: SearchState, depth: int, alpha: int, beta: int, entry: int
) -> int:
    """Extends the table's move if a shallow search finds no other move that comes near it."""
    ply = state.ply
    singular_beta = score_of(entry, ply) - depth
    state.excluded[ply] = move_of(entry)
    best_other = _search_moves(
        state, (depth - 1) // 2, singular_beta - 1, singular_beta, NULL_MOVE, 0
    )
    state.excluded[ply] = NULL_MOVE
    state.pv_end[ply] = ply
    if best_other >= singular_beta >= beta or state.budget.spent:  # Multi-cut pruning.
        return singular_beta
    extension = 0
    if best_other < singular_beta:
        extension = (
            2
            if best_other < singular_beta - 25 and beta - alpha == 1 and depth < state.root_depth
            else 1
        )
    elif singular_beta + depth >= beta:
        extension = -1
    return _search_moves(state, depth, alpha, beta, move_of(entry), extension)


def _search_moves(
    state: SearchState, depth: int, alpha: int, beta: int, tt_move: MoveCode, tt_extension: int
) -> int:
    """Searches a node's moves. The table's move comes first, and is extended by `tt_extension`."""
    if not cython.compiled:
        failed = [0] * _MAX_FAILED_MOVES
    best = -INFINITE
    best_move = NULL_MOVE
    tried = 0
    move = first_move(state, tt_move)
    while move:
        score = _search_move(
            state, move, depth, max(alpha, best), beta, tried, tt_extension * (move == tt_move)
        )
        if state.budget.spent:
            return 0
        if score > max(alpha, best):
            best_move = move
            _update_pv(state, move, score)
        best = max(best, score)
        if best >= beta:
            _update_history(state, move, depth, failed, min(tried, _MAX_FAILED_MOVES))
            break
        failed[min(tried, _MAX_FAILED_MOVES - 1)] = move
        tried += 1
        move = _next_unpruned_move(state, depth, alpha, best, tried)
    if best == -INFINITE:
        return alpha if state.excluded[state.ply] else _score_without_moves(state)
    if state.ply and not state.excluded[state.ply]:  # Otherwise some moves may be left out.
        _store_result(state, best_move, best, depth, bound_for(best, alpha, beta))
    return best


def _search_move(
    state: SearchState,
    move: MoveCode,
    depth: int,
    alpha: int,
    beta: int,
    tried: int,
    tt_extension: int,
) -> int:
    """Searches one move. After the first, a null window cheaply proves most of them no better."""
    pv_node = beta - alpha > 1
    cut_node = not state.cut_node[state.ply]
    reduction = selectivity.late_move_reduction(state, move, depth, tried, pv_node)
    state.make_move(move)
    if state.in_check[state.ply]:
        reduction = max(0, reduction - 1)
    depth += (tt_extension if tt_extension else selectivity.check_extension(state)) - 1
    score = alpha + 1
    if reduction:
        score = -_search(state, depth - reduction, -alpha - 1, -alpha, True)
        depth += score > alpha + 50  # A reduced move that does this well is searched deeper.
    if score > alpha and tried:
        score = -_search(state, depth, -alpha - 1, -alpha, cut_node)
    if alpha < score < beta or not tried:
        score = -_search(state, depth, -beta, -alpha, cut_node and not pv_node)
    state.unmake_move()
    return score


def _next_unpruned_move(
    state: SearchState, depth: int, alpha: int, best: int, tried: int
) -> MoveCode:
    if not selectivity.may_prune_moves(state, depth, best):
        return next_move(state)
    if selectivity.quiet_moves_are_futile(state, depth, max(alpha, best), tried):
        skip_plain_quiets(state)
    move = next_move(state)
    while move and (
        selectivity.history_prunes(state, move, depth) or selectivity.see_prunes(state, move, depth)
    ):
        move = next_move(state)
    return move


def _update_pv(state: SearchState, move: MoveCode, score: int) -> None:
    state.update_pv(move)
    if not state.ply:
        state.root_score = score


def _update_history(
    state: SearchState, cutoff_move: MoveCode, depth: int, failed: list[int], count: int
) -> None:
    """Rewards the move that caused a beta cutoff, and penalises those that failed before it."""
    bonus = min(1600, 180 * depth - 80)
    quiet = is_quiet(state.position, cutoff_move)
    if quiet:
        state.history.killers[state.ply] = cutoff_move
        state.history.update_quiet(state.position, cutoff_move, state.ply, bonus)
    else:
        state.history.update_capture(state.position, cutoff_move, bonus)
    for at in range(count):
        if not is_quiet(state.position, failed[at]):
            state.history.update_capture(state.position, failed[at], -bonus)
        elif quiet:
            state.history.update_quiet(state.position, failed[at], state.ply, -bonus)


def _store_result(state: SearchState, move: MoveCode, score: int, depth: int, bound: int) -> None:
    """Stores a node's result in the transposition table and in the correction history."""
    state.table.store(state.key(), move, adjust_mate_score(score, state.ply), depth, bound)
    # What a capture gains is no fault of the evaluation's.
    if not state.in_check[state.ply] and (not move or is_quiet(state.position, move)):
        error = score - state.static_eval[state.ply]
        if bound & (LOWER_BOUND if error > 0 else UPPER_BOUND):
            state.history.update_correction(state.position, error, depth)


def _score_without_moves(state: SearchState) -> int:
    return state.ply - MATE if state.in_check[state.ply] else 0
