"""Mate with the queen: shrink the box by knight's moves, hold the edge, and bring the king."""

from collections.abc import Iterator

from kibitz.board import Board
from kibitz.course.mating.view import EDGE, Spot, Step, View, all_views, views
from kibitz.course.scene import after
from kibitz.rules.move import Move

_SHRINK = "Shrink the box: put your queen a knight's move from his king."
_FOLLOW = "Follow him: put your queen a knight's move from his king."
_BOX = "Shrink the box: move your queen so that her lines leave him less room, without a check."
_HOLD = "Keep him on the edge: put your queen on {line}, and leave him room to walk."
_ROOM = "Beware of stalemate: he has no square to walk to. Move your queen away along {line}."
_APPROACH = "Bring your king: the queen holds him on the edge from {line}, so leave her there."
_ROUND = "Bring your king round: it must come at him from the other side of {line}."
_WAIT = "Keep him on the edge: shift your queen along {line}, and let him move."
_REGROUP = "Get ready for the box: first bring your queen to another line, without a check."


def steps(board: Board) -> Iterator[Step]:
    edges = [view for view in all_views(board) if view.enemy.y == EDGE]
    # In a corner there are two edges, and the queen may already hold one of them.
    for view in sorted(edges, key=lambda it: (it.pieces[0].y != EDGE - 1, it.king.y >= EDGE - 1)):
        yield from (it for it in _on_the_edge(board, view) if _holds(board, view, it.move))
    view = views(board)[0]
    [queen], enemy = view.pieces, view.enemy
    quiet = sorted(_quiet(board, view), key=lambda at: (_box(view, at), enemy.squared_distance(at)))
    for at in (at for at in quiet if at.is_knights_move_from(enemy)):
        if _box(view, at) <= _box(view, queen):
            sentence = _SHRINK if _box(view, at) < _box(view, queen) else _FOLLOW
            yield from view.steps(queen, [at], sentence, at.y)
    for at in quiet:
        if at.is_knights_move_from(enemy):
            yield from view.steps(queen, [at], _FOLLOW, at.y)
    for at in quiet:
        sentence = _BOX if _box(view, at) < _box(view, queen) else _REGROUP
        yield from view.steps(queen, [at], sentence, at.y)


def _on_the_edge(board: Board, view: View) -> Iterator[Step]:
    [queen], king, enemy, y = view.pieces, view.king, view.enemy, EDGE - 1
    on_line = [at for at in _quiet(board, view) if at.y == y]
    nearest = sorted(on_line, key=lambda at: (enemy.squared_distance(at), _box(view, at)))
    if queen.y != y:
        yield from view.steps(queen, nearest, _HOLD, y)
        return
    if enemy.x in (0, EDGE) and queen.is_knights_move_from(enemy):
        yield from view.steps(queen, nearest, _ROOM, y)
    facing = Spot(enemy.x, EDGE - 2)
    targets = sorted(view.moves(king), key=facing.squared_distance)
    if king.y >= y:
        yield from view.steps(king, [at for at in targets if at.y < king.y], _ROUND, y)
        return
    closer = [at for at in targets if at.squared_distance(enemy) < king.squared_distance(enemy)]
    yield from view.steps(king, [at for at in closer if at.y < y], _APPROACH, y)
    yield from view.steps(queen, nearest, _WAIT, y)


def _holds(board: Board, view: View, move: Move) -> bool:
    """Whether the bare king must stay on the edge after it."""
    return all(view.spot(reply.to_square).y == EDGE for reply in after(board, move).legal_moves)


def _quiet(board: Board, view: View) -> list[Spot]:
    """Where the queen can go without giving check, and without standing beside the bare king."""
    moves = view.moves(view.pieces[0]).items()
    return [at for at, move in moves if at.steps_to(view.enemy) > 1 and not board.gives_check(move)]


def _box(view: View, queen: Spot) -> int:
    """The squares on the bare king's side of both the queen's rank and her file."""
    enemy = view.enemy
    width = 8 if queen.x == enemy.x else queen.x if enemy.x < queen.x else EDGE - queen.x
    height = 8 if queen.y == enemy.y else queen.y if enemy.y < queen.y else EDGE - queen.y
    return width * height
