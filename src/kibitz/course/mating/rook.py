"""Mate with one rook: cut the bare king off, and check when the kings face each other.

The lesson calls the rank or file on which the rook cuts him off a fence.
"""

from collections.abc import Iterator

from kibitz.board import Board
from kibitz.course.mating.rotation import MethodStep, Point, RotatedBoard, usable_rotations
from kibitz.messages import MessageKey

_FENCE = MessageKey("mating-rook-fence")
_ADVANCE = MessageKey("mating-rook-advance")
_CHECK = MessageKey("mating-rook-check")
_SAVE = MessageKey("mating-rook-save")
_ASIDE = MessageKey("mating-rook-aside")
_WAIT = MessageKey("mating-rook-wait")
_FOLLOW = MessageKey("mating-rook-follow")
_APPROACH = MessageKey("mating-rook-approach")
_REGROUP = MessageKey("mating-rook-regroup")


def steps(board: Board) -> Iterator[MethodStep]:
    rotations = usable_rotations(board)
    for rotated in rotations:
        yield from _steps(rotated)
    for rotated in rotations:
        [rook] = rotated.pieces
        far = [at for at in rotated.moves(rook) if at.king_distance(rotated.enemy) > 2]
        far.sort(key=lambda at: (at.x == rotated.king.x, -abs(at.x - rotated.enemy.x)))
        yield from rotated.steps(rook, far, _REGROUP, rook.y)


def _steps(rotated: RotatedBoard) -> Iterator[MethodStep]:
    [rook], enemy, fence = rotated.pieces, rotated.enemy, rotated.fence()
    if fence != enemy.y - 1:
        sentence = _FENCE if fence is None else _ADVANCE
        yield from rotated.steps(rook, rotated.clear_of_enemy(enemy.y - 1), sentence, enemy.y - 1)
    if fence is None:
        return
    facing = Point(enemy.x, enemy.y - 2)
    if rotated.king == facing:
        yield from rotated.steps(rook, rotated.clear_of_enemy(enemy.y), _CHECK, enemy.y)
    if abs(rook.x - enemy.x) < 2:
        sentence = _SAVE if rook.king_distance(enemy) == 1 else _ASIDE
        yield from rotated.steps(rook, rotated.farther(rook), sentence, fence)
    elif rotated.king.y == facing.y and abs(rotated.king.x - facing.x) == 1:
        yield from rotated.steps(rook, _waiting_squares(rotated, rook), _WAIT, fence)
    else:
        yield from _walk(rotated, facing, fence)


def _waiting_squares(rotated: RotatedBoard, rook: Point) -> list[Point]:
    """Returns the squares of its line that are safe from the bare king, the adjacent first."""
    targets = rotated.clear_of_enemy(rook.y, 3)
    return sorted(targets, key=lambda at: abs(at.x - rook.x) != 1)


def _walk(rotated: RotatedBoard, facing: Point, fence: int) -> Iterator[MethodStep]:
    """Yields king moves, but none to the facing square, from which the other would step aside."""
    king, enemy = rotated.king, rotated.enemy
    behind = [at for at in rotated.moves(king) if at.y < fence and at != facing]
    for at in sorted(behind, key=facing.squared_distance):
        if at.y == facing.y and at.is_knights_move_from(enemy):
            yield from rotated.steps(king, [at], _FOLLOW, fence)
    for at in sorted(behind, key=facing.squared_distance):
        if at.squared_distance(enemy) < king.squared_distance(enemy):
            yield from rotated.steps(king, [at], _APPROACH, fence)
