"""Rotates a position so that the bare king is driven upward, and one rule serves all four edges."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kibitz.board import Board
from kibitz.course.feedback import Feedback, hint
from kibitz.messages import Message, MessageKey
from kibitz.rules.constants import QUEEN, ROOK, Square
from kibitz.rules.message_arguments import square_arg
from kibitz.rules.move import Move
from kibitz.rules.squares import square_file, square_rank

EDGE = 7


class Point(NamedTuple):
    """A square of a rotated board. `y` grows toward the edge on which the king is to be mated."""

    x: int
    y: int

    def king_distance(self, other: "Point") -> int:
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def is_knights_move_from(self, other: "Point") -> bool:
        return abs((self.x - other.x) * (self.y - other.y)) == 2

    def squared_distance(self, other: "Point") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2


class MethodStep(NamedTuple):
    """A move, and the part of the method that it carries out."""

    move: Move
    sentence: MessageKey
    line: Message | None = None
    """The rank or file of which the sentence speaks."""

    def hint(self) -> Feedback:
        origin = self.move.from_square
        line = {"line": self.line} if self.line else {}
        return hint(self.sentence(square=square_arg(origin), **line), [origin])


class RotatedBoard:
    """A position in one of its four rotations. The side to move has the queen or the rooks."""

    def __init__(self, board: Board, by_files: bool, backward: bool) -> None:
        self._by_files, self._backward = by_files, backward
        self.king = self.point(board.king(board.turn) or 0)
        self.enemy = self.point(board.king(not board.turn) or 0)
        kinds = QUEEN, ROOK
        self.pieces = [self.point(at) for kind in kinds for at in board.pieces(kind, board.turn)]
        self._moves = [move for move in board.legal_moves if not board.is_castling(move)]

    def point(self, square: Square) -> Point:
        rank, file = square_rank(square), square_file(square)
        x, y = (rank, file) if self._by_files else (file, rank)
        return Point(x, EDGE - y if self._backward else y)

    def moves(self, piece: Point) -> dict[Point, Move]:
        """Returns the piece's legal moves by their destinations."""
        mine = (move for move in self._moves if self.point(move.from_square) == piece)
        return {self.point(move.to_square): move for move in mine}

    def steps(
        self, piece: Point, targets: Iterable[Point], sentence: MessageKey, y: int
    ) -> Iterator[MethodStep]:
        """Yields the piece's legal moves to these squares, with a sentence about the line `y`."""
        moves, index = self.moves(piece), EDGE - y if self._backward else y
        if self._by_files:
            line = Message("mating-file", file="abcdefgh"[index])
        else:
            line = Message("mating-rank", rank=index + 1)
        return (MethodStep(moves[to], sentence, line) for to in targets if to in moves)

    def along(self, y: int) -> list[Point]:
        """Returns the squares of a line, the farthest from the bare king first."""
        return sorted((Point(x, y) for x in range(8)), key=lambda at: -abs(at.x - self.enemy.x))

    def clear_of_enemy(self, y: int, gap: int = 2) -> list[Point]:
        """Returns the squares of a line that are at least `gap` to one side of the bare king."""
        return [at for at in self.along(y) if abs(at.x - self.enemy.x) >= gap]

    def farther(self, piece: Point) -> list[Point]:
        """Returns the squares of the piece's line that are well away from the bare king."""
        gap = max(3, abs(piece.x - self.enemy.x) + 1)
        return self.clear_of_enemy(piece.y, gap)

    def fence(self) -> int | None:
        """Returns the highest line between the two kings that a piece guards."""
        return max((at.y for at in self.pieces if self.king.y < at.y < self.enemy.y), default=None)


def all_rotations(board: Board) -> list[RotatedBoard]:
    """Sorts by how little room the fence leaves, and then puts ranks first, as the lessons do."""
    turned = [
        RotatedBoard(board, by_files, back) for by_files in (False, True) for back in (False, True)
    ]
    return sorted(turned, key=lambda rotated: -(rotated.fence() or 0))


def usable_rotations(board: Board) -> list[RotatedBoard]:
    """Returns the rotations with the strong king two or more lines below. There always is one."""
    return [rotated for rotated in all_rotations(board) if rotated.enemy.y - rotated.king.y >= 2]
