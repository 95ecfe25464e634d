"""A position seen so that the bare king is driven up the board, and the steps the methods share."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kibitz.board import Board
from kibitz.course.scene import Remark, Verdict, remark
from kibitz.rules.constants import QUEEN, ROOK, Square
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name

EDGE = 7
_RANK = "rank {name}"
_FILE = "file {name}"


class Spot(NamedTuple):
    """A square in a view. `y` grows toward the edge on which the king is to be mated."""

    x: int
    y: int

    def steps_to(self, other: "Spot") -> int:
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def is_knights_move_from(self, other: "Spot") -> bool:
        return abs((self.x - other.x) * (self.y - other.y)) == 2

    def squared_distance(self, other: "Spot") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2


class Step(NamedTuple):
    """A move, and the part of the method that it carries out."""

    move: Move
    sentence: str
    line: str = ""
    """The rank or file of which the sentence speaks."""

    def hint(self) -> Remark:
        origin = self.move.from_square
        return remark(Verdict.HINT, self.sentence, [origin], at=square_name(origin), line=self.line)


class View:
    """One of the four ways to turn the board. The side to move is the strong one."""

    def __init__(self, board: Board, by_files: bool, backward: bool) -> None:
        self._by_files, self._backward = by_files, backward
        self.king = self.spot(board.king(board.turn) or 0)
        self.enemy = self.spot(board.king(not board.turn) or 0)
        kinds = QUEEN, ROOK
        self.pieces = [self.spot(at) for kind in kinds for at in board.pieces(kind, board.turn)]
        self._moves = [move for move in board.legal_moves if not board.is_castling(move)]

    def spot(self, square: Square) -> Spot:
        rank, file = divmod(square, 8)
        x, y = (rank, file) if self._by_files else (file, rank)
        return Spot(x, EDGE - y if self._backward else y)

    def moves(self, piece: Spot) -> dict[Spot, Move]:
        """By where they lead."""
        mine = (move for move in self._moves if self.spot(move.from_square) == piece)
        return {self.spot(move.to_square): move for move in mine}

    def steps(self, piece: Spot, targets: Iterable[Spot], sentence: str, y: int) -> Iterator[Step]:
        """The piece's legal moves to these squares, with a sentence about the line `y`."""
        moves, index = self.moves(piece), EDGE - y if self._backward else y
        line = (
            _FILE.format(name="abcdefgh"[index]) if self._by_files else _RANK.format(name=index + 1)
        )
        return (Step(moves[to], sentence, line) for to in targets if to in moves)

    def along(self, y: int) -> list[Spot]:
        """The squares of a line, the farthest from the bare king first."""
        return sorted((Spot(x, y) for x in range(8)), key=lambda at: -abs(at.x - self.enemy.x))

    def clear_of_enemy(self, y: int, gap: int = 2) -> list[Spot]:
        """Those of them that are at least so far to one side of the bare king."""
        return [at for at in self.along(y) if abs(at.x - self.enemy.x) >= gap]

    def farther(self, piece: Spot) -> list[Spot]:
        """Where it can slide to along its line so as to be well away from the bare king."""
        gap = max(3, abs(piece.x - self.enemy.x) + 1)
        return self.clear_of_enemy(piece.y, gap)

    def fence(self) -> int | None:
        """The most advanced line between the two kings that a piece guards."""
        return max((at.y for at in self.pieces if self.king.y < at.y < self.enemy.y), default=None)


def all_views(board: Board) -> list[View]:
    """First the one whose fence leaves the least room, and else ranks first, as in the lessons."""
    turned = [View(board, by_files, back) for by_files in (False, True) for back in (False, True)]
    return sorted(turned, key=lambda view: -(view.fence() or 0))


def views(board: Board) -> list[View]:
    """Those with a line between the kings, the strong one behind it. There always is one."""
    return [view for view in all_views(board) if view.enemy.y - view.king.y >= 2]
