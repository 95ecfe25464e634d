"""Mate with one rook: make a fence, follow with the king, and check when the kings face."""

from collections.abc import Iterator

from kibitz.board import Board
from kibitz.course.mating.view import Spot, Step, View, views

_FENCE = "Make a fence: put your rook on {line}, between the two kings."
_ADVANCE = "Tighten the fence: there is room to put your rook on {line}, nearer to his king."
_CHECK = "Check now: the kings face each other, so a check along {line} pushes him back."
_SAVE = "Slide away: his king attacks your rook. Move it far along the fence, on {line}."
_ASIDE = "Slide away: take your rook along the fence on {line}, far to one side of his king."
_WAIT = (
    "Make a waiting move: your king is already a knight's move from his. "
    "Shift the rook along the fence, on {line}."
)
_FOLLOW = "Follow him: put your king a knight's move from his, behind the fence on {line}."
_APPROACH = "Bring your king: the rook holds the fence on {line}, so walk closer behind it."
_REGROUP = "Get ready for the fence: first move your rook, keeping it well away from his king."


def steps(board: Board) -> Iterator[Step]:
    turned = views(board)
    for view in turned:
        yield from _steps(view)
    for view in turned:
        [rook] = view.pieces
        far = [at for at in view.moves(rook) if at.steps_to(view.enemy) > 2]
        far.sort(key=lambda at: (at.x == view.king.x, -abs(at.x - view.enemy.x)))
        yield from view.steps(rook, far, _REGROUP, rook.y)


def _steps(view: View) -> Iterator[Step]:
    [rook], enemy, fence = view.pieces, view.enemy, view.fence()
    if fence != enemy.y - 1:
        sentence = _FENCE if fence is None else _ADVANCE
        yield from view.steps(rook, view.clear_of_enemy(enemy.y - 1), sentence, enemy.y - 1)
    if fence is None:
        return
    facing = Spot(enemy.x, enemy.y - 2)
    if view.king == facing:
        yield from view.steps(rook, view.clear_of_enemy(enemy.y), _CHECK, enemy.y)
    if abs(rook.x - enemy.x) < 2:
        sentence = _SAVE if rook.steps_to(enemy) == 1 else _ASIDE
        yield from view.steps(rook, view.farther(rook), sentence, fence)
    elif view.king.y == facing.y and abs(view.king.x - facing.x) == 1:
        yield from view.steps(rook, _waiting_squares(view, rook), _WAIT, fence)
    else:
        yield from _walk(view, facing, fence)


def _waiting_squares(view: View, rook: Spot) -> list[Spot]:
    """One square along if that will do, and never where he could chase the rook at once."""
    targets = view.clear_of_enemy(rook.y, 3)
    return sorted(targets, key=lambda at: abs(at.x - rook.x) != 1)


def _walk(view: View, facing: Spot, fence: int) -> Iterator[Step]:
    """The king never steps in front of the other, who would only step aside."""
    king, enemy = view.king, view.enemy
    behind = [at for at in view.moves(king) if at.y < fence and at != facing]
    for at in sorted(behind, key=facing.squared_distance):
        if at.y == facing.y and at.is_knights_move_from(enemy):
            yield from view.steps(king, [at], _FOLLOW, fence)
    for at in sorted(behind, key=facing.squared_distance):
        if at.squared_distance(enemy) < king.squared_distance(enemy):
            yield from view.steps(king, [at], _APPROACH, fence)
