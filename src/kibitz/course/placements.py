"""Sets of ways to put a few pieces on the board, for `tablebase`.

A set is one large integer with a bit for each placement, at the index that has the pieces' squares
for its digits in base 64. Moving a piece in all placements at once is then a shift, so this is
quick without the compiled core.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_

from kibitz.rules.constants import ROOK, PieceType, Square
from kibitz.rules.squares import square_file, square_rank

Placements = int
Direction = tuple[int, int]

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_ALL_DIRECTIONS = (*_STRAIGHT, (1, 1), (1, -1), (-1, 1), (-1, -1))


def index_of(squares: Iterable[Square]) -> int:
    return sum(at << 6 * digit for digit, at in enumerate(squares))


def union(sets: Iterable[Placements]) -> Placements:
    return reduce(or_, sets, 0)


class PlacementSpace:
    """All the placements of some kings, queens and rooks. A piece is known by its digit."""

    def __init__(self, kinds: tuple[PieceType, ...]) -> None:
        self.pieces = range(len(kinds))
        self.size: int = 64 ** len(kinds)
        self.all: Placements = (1 << self.size) - 1
        self._bits = [[self._with_bit(piece, bit) for bit in range(6)] for piece in self.pieces]
        self._landings = [
            {
                direction: self._landing(piece, *direction)
                for direction in (_STRAIGHT if kind == ROOK else _ALL_DIRECTIONS)
            }
            for piece, kind in enumerate(kinds)
        ]

    def where(self, piece: int, holds: Callable[[Square], bool]) -> Placements:
        """Returns the placements in which this piece's square passes a test."""
        if piece == 0:
            pattern = sum(1 << at for at in range(64) if holds(at)).to_bytes(8, "little")
        else:
            width = 64**piece // 8
            pattern = b"".join((b"\xff" if holds(at) else b"\0") * width for at in range(64))
        return int.from_bytes(pattern * (self.size // 8 // len(pattern)), "little")

    def together(self, one: int, other: int) -> Placements:
        """Returns the placements in which two pieces share a square."""
        pairs = zip(self._bits[one], self._bits[other], strict=True)
        return self.all ^ union(mine ^ theirs for mine, theirs in pairs)

    def alone(self, piece: int, excluded: Square) -> Placements:
        """Returns the placements in which a piece has a square to itself, other than `excluded`."""
        shared = union(self.together(piece, other) for other in self.pieces if other != piece)
        return self.where(piece, lambda at: at != excluded) & ~shared

    def steps(self, piece: int, start: Placements) -> Placements:
        """Returns the placements that are one step of this piece away, whatever stands there."""
        landings = self._landings[piece].items()
        return union(
            _shifted(start, piece, direction) & on_board for direction, on_board in landings
        )

    def slides(self, piece: int, start: Placements, free: Placements) -> Placements:
        """Returns the placements that this queen or rook reaches in one move through `free`."""
        found = 0
        for direction, on_board in self._landings[piece].items():
            sliding, passable = start, on_board & free
            while sliding := _shifted(sliding, piece, direction) & passable:
                found |= sliding
        return found

    def mirrored(self, placements: Placements, mirror: int) -> Placements:
        """Returns the placements with every piece moved from its square to `square ^ mirror`."""
        for bit in (bit for bit in range(6) if mirror >> bit & 1):
            for piece in self.pieces:
                high, distance = placements & self._bits[piece][bit], 1 << 6 * piece + bit
                placements = high >> distance | (placements ^ high) << distance
        return placements

    def _with_bit(self, piece: int, bit: int) -> Placements:
        return self.where(piece, lambda at: at >> bit & 1 == 1)

    def _landing(self, piece: int, files: int, ranks: int) -> Placements:
        """Returns the placements that a step in this direction reaches from on the board."""
        return self.where(
            piece, lambda at: 0 <= square_file(at) - files < 8 and 0 <= square_rank(at) - ranks < 8
        )


def _shifted(placements: Placements, piece: int, direction: Direction) -> Placements:
    distance = (direction[0] + 8 * direction[1]) << 6 * piece
    return placements << distance if distance > 0 else placements >> -distance
