"""Mate with the queen: shrink the box by knight's moves, hold the edge, and bring the king.

The box is the rectangle in which the queen's rank and file confine the bare king.
"""

from collections.abc import Iterator

from kibitz.board import Board
from kibitz.course.boards import after
from kibitz.course.mating.rotation import (
    EDGE,
    MethodStep,
    Point,
    RotatedBoard,
    all_rotations,
    usable_rotations,
)
from kibitz.messages import MessageKey
from kibitz.rules.move import Move

_SHRINK = MessageKey("mating-queen-shrink")
_FOLLOW = MessageKey("mating-queen-follow")
_BOX = MessageKey("mating-queen-box")
_HOLD = MessageKey("mating-queen-hold")
_ROOM = MessageKey("mating-queen-room")
_APPROACH = MessageKey("mating-queen-approach")
_ROUND = MessageKey("mating-queen-round")
_WAIT = MessageKey("mating-queen-wait")
_REGROUP = MessageKey("mating-queen-regroup")


def steps(board: Board) -> Iterator[MethodStep]:
    edges = [rotated for rotated in all_rotations(board) if rotated.enemy.y == EDGE]
    # In a corner there are two edges, and the queen may already hold one of them.
    for rotated in sorted(
        edges, key=lambda it: (it.pieces[0].y != EDGE - 1, it.king.y >= EDGE - 1)
    ):
        yield from (it for it in _on_the_edge(board, rotated) if _holds(board, rotated, it.move))
    rotated = usable_rotations(board)[0]
    [queen], enemy = rotated.pieces, rotated.enemy
    quiet = sorted(
        _quiet_squares(board, rotated),
        key=lambda at: (_box_size(rotated, at), enemy.squared_distance(at)),
    )
    for at in (at for at in quiet if at.is_knights_move_from(enemy)):
        if _box_size(rotated, at) <= _box_size(rotated, queen):
            sentence = _SHRINK if _box_size(rotated, at) < _box_size(rotated, queen) else _FOLLOW
            yield from rotated.steps(queen, [at], sentence, at.y)
    for at in quiet:
        if at.is_knights_move_from(enemy):
            yield from rotated.steps(queen, [at], _FOLLOW, at.y)
    for at in quiet:
        sentence = _BOX if _box_size(rotated, at) < _box_size(rotated, queen) else _REGROUP
        yield from rotated.steps(queen, [at], sentence, at.y)


def _on_the_edge(board: Board, rotated: RotatedBoard) -> Iterator[MethodStep]:
    [queen], king, enemy, y = rotated.pieces, rotated.king, rotated.enemy, EDGE - 1
    on_line = [at for at in _quiet_squares(board, rotated) if at.y == y]
    nearest = sorted(on_line, key=lambda at: (enemy.squared_distance(at), _box_size(rotated, at)))
    if queen.y != y:
        yield from rotated.steps(queen, nearest, _HOLD, y)
        return
    if enemy.x in (0, EDGE) and queen.is_knights_move_from(enemy):
        yield from rotated.steps(queen, nearest, _ROOM, y)
    facing = Point(enemy.x, EDGE - 2)
    targets = sorted(rotated.moves(king), key=facing.squared_distance)
    if king.y >= y:
        yield from rotated.steps(king, [at for at in targets if at.y < king.y], _ROUND, y)
        return
    closer = [at for at in targets if at.squared_distance(enemy) < king.squared_distance(enemy)]
    yield from rotated.steps(king, [at for at in closer if at.y < y], _APPROACH, y)
    yield from rotated.steps(queen, nearest, _WAIT, y)


def _holds(board: Board, rotated: RotatedBoard, move: Move) -> bool:
    """Returns whether the bare king must stay on the edge after the move."""
    return all(rotated.point(reply.to_square).y == EDGE for reply in after(board, move).legal_moves)


def _quiet_squares(board: Board, rotated: RotatedBoard) -> list[Point]:
    """Returns where the queen can go without giving check or standing beside the bare king."""
    moves = rotated.moves(rotated.pieces[0]).items()
    return [
        at
        for at, move in moves
        if at.king_distance(rotated.enemy) > 1 and not board.gives_check(move)
    ]


def _box_size(rotated: RotatedBoard, queen: Point) -> int:
    """Counts the squares on the bare king's side of both the queen's rank and her file."""
    enemy = rotated.enemy
    width = 8 if queen.x == enemy.x else queen.x if enemy.x < queen.x else EDGE - queen.x
    height = 8 if queen.y == enemy.y else queen.y if enemy.y < queen.y else EDGE - queen.y
    return width * height
