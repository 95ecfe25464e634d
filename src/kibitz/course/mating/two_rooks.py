"""The ladder mate with two rooks: one guards a line, and the other checks on the next."""

from collections.abc import Iterator
from itertools import permutations

from kibitz.board import Board
from kibitz.course.boards import after
from kibitz.course.mating.rotation import (
    MethodStep,
    Point,
    RotatedBoard,
    all_rotations,
    usable_rotations,
)
from kibitz.messages import MessageKey

_GUARD = MessageKey("mating-two-rooks-guard")
_CHECK = MessageKey("mating-two-rooks-check")
_SAVE = MessageKey("mating-two-rooks-save")
_ASIDE = MessageKey("mating-two-rooks-aside")
_PROTECT = MessageKey("mating-two-rooks-protect")
_BLOCKED = MessageKey("mating-two-rooks-blocked")
_REGROUP = MessageKey("mating-two-rooks-regroup")


def steps(board: Board) -> Iterator[MethodStep]:
    """Yields the steps of a ladder that leads away from the strong king, so he never blocks it."""
    for rotated in usable_rotations(board):
        yield from _steps(rotated, rotated.fence())
    yield from _last_resorts(usable_rotations(board)[0])


def steps_past_own_king(board: Board) -> Iterator[MethodStep]:
    """Yields the steps of a ladder that the learner has begun toward their own king."""
    reached = usable_rotations(board)[0].fence() or 0
    for rotated in sorted(all_rotations(board), key=lambda rotated: -rotated.enemy.y):
        y = rotated.enemy.y - 1
        if y > reached and rotated.king.y >= y and any(at.y == y for at in rotated.pieces):
            yield from (
                step for step in _steps(rotated, y) if _gives_no_ground(board, rotated, step)
            )
    yield from steps(board)


def _gives_no_ground(board: Board, rotated: RotatedBoard, step: MethodStep) -> bool:
    """Returns False if the bare king could come back, as when the strong king blocks a rook."""
    least = rotated.enemy.y + (step.sentence == _CHECK)
    return all(rotated.point(it.to_square).y >= least for it in after(board, step.move).legal_moves)


def _steps(rotated: RotatedBoard, fence: int | None) -> Iterator[MethodStep]:
    enemy = rotated.enemy
    # The rook that is not needed as the guard comes first.
    rooks = sorted(rotated.pieces, key=lambda at: (at.y == fence, at.y))
    is_guarded = fence == enemy.y - 1
    free = rooks if fence is None or rooks[0].y == rooks[1].y else rooks[:1]
    if is_guarded:
        for rook in free:
            yield from rotated.steps(rook, rotated.clear_of_enemy(enemy.y), _CHECK, enemy.y - 1)
    for rook in (rook for rook in reversed(rooks) if rook.king_distance(enemy) == 1):
        yield from rotated.steps(
            rook, _unblocked(rotated, rook, rotated.farther(rook)), _SAVE, rook.y
        )
    if not is_guarded:
        for rook in rooks:
            yield from rotated.steps(rook, rotated.clear_of_enemy(enemy.y - 1), _GUARD, enemy.y - 1)
    for rook in free:
        if abs(rook.x - enemy.x) < 2:
            yield from rotated.steps(
                rook, _unblocked(rotated, rook, rotated.farther(rook)), _ASIDE, rook.y
            )
        elif _is_blocked(rotated, rook):
            targets = _unblocked(rotated, rook, rotated.clear_of_enemy(rook.y, 3))
            yield from rotated.steps(rook, targets, _BLOCKED, rook.y)


def _last_resorts(rotated: RotatedBoard) -> Iterator[MethodStep]:
    """Yields steps for rooks that cannot slide away: both are attacked, or one blocks the other."""
    enemy = rotated.enemy
    for rook, other in permutations(sorted(rotated.pieces, key=enemy.squared_distance)):
        targets = sorted(rotated.moves(rook), key=enemy.squared_distance, reverse=True)
        if other.king_distance(enemy) == 1:
            beside = [at for at in targets if _protects(rotated, at, other)]
            yield from rotated.steps(rook, beside, _PROTECT, rook.y)
        far = [at for at in targets if at.king_distance(enemy) > rook.king_distance(enemy)]
        yield from rotated.steps(rook, far, _REGROUP, rook.y)


def _unblocked(rotated: RotatedBoard, rook: Point, targets: list[Point]) -> list[Point]:
    """Keeps the targets from which no other piece blocks the rook's way up the board."""
    taken = {at.x for at in rotated.pieces if at != rook}
    return [
        at
        for at in targets
        if at.x not in taken and (at.x != rotated.king.x or at.y > rotated.king.y)
    ]


def _protects(rotated: RotatedBoard, one: Point, other: Point) -> bool:
    """Returns whether two rooks share a line on which no king stands between them."""
    low, high = sorted((one, other))
    between = (
        low.x <= at.x <= high.x and low.y <= at.y <= high.y for at in (rotated.king, rotated.enemy)
    )
    return (one.x == other.x or one.y == other.y) and not any(between)


def _is_blocked(rotated: RotatedBoard, rook: Point) -> bool:
    low, high = sorted((rook.y, rotated.enemy.y))
    return any(at.x == rook.x and low < at.y < high for at in (rotated.king, *rotated.pieces))
