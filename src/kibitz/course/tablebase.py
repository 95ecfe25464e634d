"""Perfect play for a king with a queen or rook, or two of them, against a bare king.

It is worked out backward from the mates. A set of positions is one large integer with a bit for
each, at the index that has the pieces' squares for its digits in base 64. Moving a piece in all
positions at once is then a shift, so this is quick without the compiled core.

Losing a piece counts as failure, even where the other could still mate.
"""

import threading
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import and_, or_

from kibitz.board import Board
from kibitz.rules.constants import KING, QUEEN, ROOK, Color, PieceType, Square
from kibitz.rules.move import Move

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_ANY_WAY = (*_STRAIGHT, (1, 1), (1, -1), (-1, 1), (-1, -1))
_BARE_KING, _KING = 0, 1
NEVER = 1000
# Two heavy pieces take seconds and 200 MB to work out, which threads must not do side by side.
_WORKING = threading.Lock()


def covers(board: Board) -> bool:
    """Whether the side to move has such pieces, and the other a bare king."""
    heavy = len(_heavy_pieces(board, board.turn))
    kings = board.king(True) is not None and board.king(False) is not None
    return kings and 1 <= heavy <= 2 and len(board.piece_map()) == heavy + 2


def moves_to_mate(board: Board, move: Move) -> int:
    """For the strong side: how many moves it needs against the best defence, this one included."""
    strong = board.turn
    board.push(move)
    heavy = _heavy_pieces(board, strong)
    squares = [board.king(not strong) or 0, board.king(strong) or 0, *(at for _, at in heavy)]
    board.pop()
    byte, bit = divmod(sum(at << 6 * digit for digit, at in enumerate(squares)), 8)
    with _WORKING:
        tables = _losses(tuple(kind for kind, _ in heavy))
    return next((n for n, lost in enumerate(tables, 1) if lost[byte] >> bit & 1), NEVER)


def best_attack(board: Board) -> tuple[int, Move]:
    """The moves still needed, and the first of them."""
    rated = [(moves_to_mate(board, move), move) for move in board.legal_moves]
    return min(rated, key=lambda pair: (pair[0], pair[1].uci()))


def best_defence(board: Board) -> Move:
    """Takes a piece if it can, and else holds out longest, as near the centre as may be."""

    def merit(move: Move) -> tuple[int, float, str]:
        if board.is_capture(move):
            return NEVER + 1, 0, move.uci()
        board.push(move)
        needed, _ = best_attack(board)
        board.pop()
        rank, file = divmod(move.to_square, 8)
        return needed, -abs(rank - 3.5) - abs(file - 3.5), move.uci()

    return max(board.legal_moves, key=merit)


def _heavy_pieces(board: Board, color: Color) -> list[tuple[PieceType, Square]]:
    return [(kind, at) for kind in (QUEEN, ROOK) for at in board.pieces(kind, color)]


@lru_cache(maxsize=4)
def _losses(heavy: tuple[PieceType, ...]) -> list[bytes]:
    """Where the bare king, to move, is mated already, or within one move, two, and so on."""
    space = _Space((KING, KING, *heavy))
    strong = range(_KING, len(space.kinds))
    attacks = [space.origins(piece, space.together(piece, _BARE_KING)) for piece in strong]
    check = reduce(or_, attacks)
    no_check = space.all ^ check
    playable = reduce(and_, space.alone) & ~attacks[0]
    not_stalemate = playable & (check | space.steps(_BARE_KING, no_check))
    tables: list[bytes] = []
    lost = won = 0
    while (more := not_stalemate & ~space.steps(_BARE_KING, no_check ^ won)) != lost:
        fresh, lost = more ^ lost, more
        tables.append(lost.to_bytes(space.size // 8, "little"))
        won |= reduce(or_, (space.origins(piece, fresh) for piece in strong)) & no_check
    return tables


class _Space:
    """All the ways to put some pieces on the board. A piece is known by its digit."""

    def __init__(self, kinds: tuple[PieceType, ...]) -> None:
        self.kinds = kinds
        self.size: int = 64 ** len(kinds)
        self.all: int = (1 << self.size) - 1
        pieces = range(len(kinds))
        self._bits = [[self._with_bit(piece, bit) for bit in range(6)] for piece in pieces]
        self._landings = [
            {way: self._landing(piece, *way) for way in (_STRAIGHT if kind == ROOK else _ANY_WAY)}
            for piece, kind in enumerate(kinds)
        ]
        self.alone: list[int] = [
            self.all ^ reduce(or_, (self.together(one, other) for other in pieces if other != one))
            for one in pieces
        ]

    def together(self, one: int, other: int) -> int:
        """The positions in which two pieces share a square."""
        pairs = zip(self._bits[one], self._bits[other], strict=True)
        apart: int = reduce(or_, (mine ^ theirs for mine, theirs in pairs))
        return self.all ^ apart

    def steps(self, piece: int, positions: int) -> int:
        """The positions that are one step of this piece away, whatever stands there."""
        ways = self._landings[piece].items()
        return reduce(or_, (_shifted(positions, piece, way) & on_board for way, on_board in ways))

    def origins(self, piece: int, positions: int) -> int:
        """The positions from which one move of this piece leads to these."""
        if self.kinds[piece] == KING:
            return self.steps(piece, positions) & self.alone[piece]
        found = 0
        for way, on_board in self._landings[piece].items():
            free, sliding = on_board & self.alone[piece], positions
            while sliding := _shifted(sliding, piece, way) & free:
                found |= sliding
        return found

    def _with_bit(self, piece: int, bit: int) -> int:
        return self._where(piece, lambda at: at >> bit & 1 == 1)

    def _landing(self, piece: int, files: int, ranks: int) -> int:
        """Where a step in this direction can end without having left the board."""
        return self._where(piece, lambda at: 0 <= at % 8 - files < 8 and 0 <= at // 8 - ranks < 8)

    def _where(self, piece: int, holds: Callable[[Square], bool]) -> int:
        if piece == 0:
            pattern = sum(1 << at for at in range(64) if holds(at)).to_bytes(8, "little")
        else:
            width = 64**piece // 8
            pattern = b"".join((b"\xff" if holds(at) else b"\0") * width for at in range(64))
        return int.from_bytes(pattern * (self.size // 8 // len(pattern)), "little")


def _shifted(positions: int, piece: int, way: tuple[int, int]) -> int:
    distance = (way[0] + 8 * way[1]) << 6 * piece
    return positions << distance if distance > 0 else positions >> -distance
