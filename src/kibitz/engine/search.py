"""Principal-variation search. Scores are for the side to move.

A score between alpha and beta is exact, and any other is a bound. Once the budget is spent
every call returns at once, with a score that must not be used.
"""

import cython

if not cython.compiled:
    from kibitz.engine import selectivity
    from kibitz.engine.constants import DECISIVE, INFINITE, MATE, MAX_PLY
    from kibitz.engine.ordering import first_move, is_quiet, next_forcing_move, next_move
    from kibitz.engine.quiescence import quiesce
    from kibitz.engine.table import bound_for, from_node, move_of, score_of, settles
    from kibitz.engine.tree import Tree
    from kibitz.rules.constants import NULL_MOVE, MoveCode
    from kibitz.rules.movegen import count_moves

    _REMEMBERED = 32  # How many of a node's failed moves lose credit.


def search_root(tree: Tree, depth: int) -> None:
    """Leaves the best line and its score in the tree. The first root move is searched first."""
    tree.line_end[0] = 0
    tree.standing[0] = tree.static_score()
    _try_moves(tree, depth, -INFINITE, INFINITE, tree.root_moves[0])


def _search(tree: Tree, depth: int, alpha: int, beta: int) -> int:
    ply = tree.ply
    tree.line_end[ply] = ply
    if tree.budget.spent or tree.is_drawn():
        return 0
    if depth <= 0 or ply >= MAX_PLY - 1:
        return quiesce(tree, alpha, beta)
    if alpha >= MATE - ply - 1:  # A shorter mate is known than any from here.
        return alpha
    # The evaluation comes first, so that it fills the wait for the table's memory.
    tree.standing[ply] = -INFINITE if tree.in_check[ply] else tree.static_score()
    entry = tree.table.find(tree.key())
    scouting = beta - alpha == 1
    # The table does not know how near the fifty-move rule is.
    if scouting and tree.position.halfmove_clock < 90 and settles(entry, depth, beta, ply):
        return score_of(entry, ply)
    if scouting and not tree.in_check[ply] and abs(beta) < DECISIVE:
        if selectivity.is_far_ahead(tree, depth, beta):
            return (tree.standing[ply] + beta) // 2
        if selectivity.may_pass(tree, depth, beta) and _holds_after_pass(tree, depth, beta):
            return beta
    return _try_moves(tree, depth, alpha, beta, move_of(entry))


def _holds_after_pass(tree: Tree, depth: int, beta: int) -> bool:
    """Null-move pruning: if even doing nothing is good enough, some move surely is."""
    remaining = selectivity.depth_after_pass(tree, depth, beta)
    tree.play(NULL_MOVE)
    score = -_search(tree, remaining, -beta, 1 - beta)
    tree.take_back()
    return score >= beta or tree.budget.spent


def _try_moves(tree: Tree, depth: int, alpha: int, beta: int, hint: MoveCode) -> int:
    if not cython.compiled:
        failed = [0] * _REMEMBERED
    best = -INFINITE
    best_move = NULL_MOVE
    tried = 0
    move = first_move(tree, hint)
    while move:
        score = _try_move(tree, move, depth, max(alpha, best), beta, tried)
        if tree.budget.spent:
            return 0
        if score > max(alpha, best):
            best_move = move
            _adopt(tree, move, score)
        best = max(best, score)
        if best >= beta:
            _learn(tree, move, depth, failed, min(tried, _REMEMBERED))
            break
        failed[min(tried, _REMEMBERED - 1)] = move
        tried += 1
        move = _next_worth_trying(tree, move, depth, alpha, best, tried)
    if best == -INFINITE:
        return _score_without_moves(tree)
    if tree.ply:  # The root may have been denied some of its moves.
        bound = bound_for(best, alpha, beta)
        tree.table.store(tree.key(), best_move, from_node(best, tree.ply), depth, bound)
    return best


def _try_move(tree: Tree, move: MoveCode, depth: int, alpha: int, beta: int, tried: int) -> int:
    """After the first move, a narrow window cheaply proves most of the others no better."""
    reduction = selectivity.reduction(tree, move, depth, tried, beta - alpha > 1)
    tree.play(move)
    if tree.in_check[tree.ply]:
        reduction = max(0, reduction - 1)
    depth += selectivity.extension(tree)
    score = alpha + 1
    if reduction:
        score = -_search(tree, depth - 1 - reduction, -alpha - 1, -alpha)
    if score > alpha and tried:
        score = -_search(tree, depth - 1, -alpha - 1, -alpha)
    if alpha < score < beta or not tried:
        score = -_search(tree, depth - 1, -beta, -alpha)
    tree.take_back()
    return score


def _next_worth_trying(
    tree: Tree, last: MoveCode, depth: int, alpha: int, best: int, tried: int
) -> MoveCode:
    if not selectivity.may_prune_moves(tree, depth, best):
        return next_move(tree, last)
    futile = selectivity.quiet_moves_are_futile(tree, depth, max(alpha, best), tried)
    move = next_forcing_move(tree, last) if futile else next_move(tree, last)
    while move and selectivity.gives_too_much(tree, move, depth):
        move = next_move(tree, move)
    return move


def _adopt(tree: Tree, move: MoveCode, score: int) -> None:
    tree.adopt(move)
    if not tree.ply:
        tree.root_score = score


def _learn(tree: Tree, refutation: MoveCode, depth: int, failed: list[int], count: int) -> None:
    if not is_quiet(tree.position, refutation):
        return
    reward = min(1600, 180 * depth - 80)
    tree.experience.killers[tree.ply] = refutation
    tree.experience.learn(tree.position, refutation, tree.ply, reward)
    for at in range(count):
        if is_quiet(tree.position, failed[at]):
            tree.experience.learn(tree.position, failed[at], tree.ply, -reward)


def _score_without_moves(tree: Tree) -> int:
    if tree.in_check[tree.ply]:
        return tree.ply - MATE
    # A weak level may have overlooked every move, which is no stalemate.
    return tree.standing[tree.ply] if count_moves(tree.position) else 0
