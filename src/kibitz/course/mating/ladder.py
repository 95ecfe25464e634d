"""Mate with two rooks: one guards a line, the other checks on the next, and so on to the edge."""

from collections.abc import Iterator
from itertools import permutations

from kibitz.board import Board
from kibitz.course.mating.view import Spot, Step, View, all_views, views
from kibitz.course.scene import after

_GUARD = "Guard a line: bring the rook on {at} to {line}, so that the king can't cross it."
_CHECK = "Climb a rung: one rook guards {line}. Check with the other, to push the king back."
_SAVE = "Slide away: the king attacks the rook on {at}. Move it far from him, along {line}."
_ASIDE = "Slide away: take the rook on {at} along {line}, far to one side of the king."
_PROTECT = "Save your rooks: move the one on {at} so that each protects the other."
_BLOCKED = "Clear the way: your own piece blocks the rook on {at}. Slide that rook along {line}."
_REGROUP = "Get ready: take the rook on {at} farther from the king, so that it can join the ladder."


def steps(board: Board) -> Iterator[Step]:
    """With the strong king behind the ladder, where he is never in its way."""
    for view in views(board):
        yield from _steps(view, view.fence())
    yield from _last_resorts(views(board)[0])


def steps_past_own_king(board: Board) -> Iterator[Step]:
    """Carries on a ladder that a learner has begun in the direction of their own king."""
    reached = views(board)[0].fence() or 0
    for view in sorted(all_views(board), key=lambda view: -view.enemy.y):
        y = view.enemy.y - 1
        if y > reached and view.king.y >= y and any(at.y == y for at in view.pieces):
            yield from (step for step in _steps(view, y) if _gives_no_ground(board, view, step))
    yield from steps(board)


def _gives_no_ground(board: Board, view: View, step: Step) -> bool:
    """The strong king may block a rook's line, and so leave a gap in it."""
    least = view.enemy.y + (step.sentence == _CHECK)
    return all(view.spot(it.to_square).y >= least for it in after(board, step.move).legal_moves)


def _steps(view: View, fence: int | None) -> Iterator[Step]:
    enemy = view.enemy
    # The rook that is not needed as the guard comes first.
    rooks = sorted(view.pieces, key=lambda at: (at.y == fence, at.y))
    is_guarded = fence == enemy.y - 1
    free = rooks if fence is None or rooks[0].y == rooks[1].y else rooks[:1]
    if is_guarded:
        for rook in free:
            yield from view.steps(rook, view.clear_of_enemy(enemy.y), _CHECK, enemy.y - 1)
    for rook in (rook for rook in reversed(rooks) if rook.steps_to(enemy) == 1):
        yield from view.steps(rook, _apart(view, rook, view.farther(rook)), _SAVE, rook.y)
    if not is_guarded:
        for rook in rooks:
            yield from view.steps(rook, view.clear_of_enemy(enemy.y - 1), _GUARD, enemy.y - 1)
    for rook in free:
        if abs(rook.x - enemy.x) < 2:
            yield from view.steps(rook, _apart(view, rook, view.farther(rook)), _ASIDE, rook.y)
        elif _is_blocked(view, rook):
            targets = _apart(view, rook, view.clear_of_enemy(rook.y, 3))
            yield from view.steps(rook, targets, _BLOCKED, rook.y)


def _last_resorts(view: View) -> Iterator[Step]:
    """For rooks that cannot slide away, because both are attacked or one blocks the other."""
    enemy = view.enemy
    for rook, other in permutations(sorted(view.pieces, key=enemy.squared_distance)):
        targets = sorted(view.moves(rook), key=enemy.squared_distance, reverse=True)
        if other.steps_to(enemy) == 1:
            beside = [at for at in targets if _protects(view, at, other)]
            yield from view.steps(rook, beside, _PROTECT, rook.y)
        far = [at for at in targets if at.steps_to(enemy) > rook.steps_to(enemy)]
        yield from view.steps(rook, far, _REGROUP, rook.y)


def _apart(view: View, rook: Spot, targets: list[Spot]) -> list[Spot]:
    """The targets from which the rook's way up the board is not shared with another piece."""
    taken = {at.x for at in view.pieces if at != rook}
    return [
        at for at in targets if at.x not in taken and (at.x != view.king.x or at.y > view.king.y)
    ]


def _protects(view: View, one: Spot, other: Spot) -> bool:
    """Whether two rooks share a line on which no king stands between them."""
    low, high = sorted((one, other))
    between = (
        low.x <= at.x <= high.x and low.y <= at.y <= high.y for at in (view.king, view.enemy)
    )
    return (one.x == other.x or one.y == other.y) and not any(between)


def _is_blocked(view: View, rook: Spot) -> bool:
    low, high = sorted((rook.y, view.enemy.y))
    return any(at.x == rook.x and low < at.y < high for at in (view.king, *view.pieces))
