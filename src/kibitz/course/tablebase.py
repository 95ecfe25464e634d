"""Perfect play for a king with a queen or rook, or two of them, against a bare king.

It is found by retrograde analysis, with a table for each square of the strong king. By
symmetry a quarter of the board serves for all of it, which keeps two rooks to a few megabytes.

Losing a piece counts as failure, even where the other could still mate.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import and_
from threading import Condition

from cachetools import cached

from kibitz.board import Board
from kibitz.course.boards import after
from kibitz.course.placements import Placements, PlacementSpace, index_of, union
from kibitz.rules.constants import KING, QUEEN, ROOK, Color, PieceType, Square
from kibitz.rules.move import Move
from kibitz.rules.squares import SQUARES, square_distance, square_file, square_rank

NEVER = 1000
_BARE_KING = 0


def covers(board: Board) -> bool:
    """Returns whether the side to move has such pieces, and the other a bare king."""
    heavy = len(_heavy_pieces(board, board.turn))
    kings = board.king(True) is not None and board.king(False) is not None
    return kings and 1 <= heavy <= 2 and len(board.piece_map()) == heavy + 2


def moves_to_mate(board: Board, move: Move) -> int:
    """Counts the moves to mate against the best defence, this one included, or returns NEVER."""
    return _rated(board, [move])[0][0]


def best_attack(board: Board) -> tuple[int, Move]:
    """Returns the number of moves in the quickest mate, and the first of them."""
    return min(_rated(board, board.legal_moves), key=lambda pair: (pair[0], pair[1].uci()))


def best_defence(board: Board) -> Move:
    """Returns a capture if there is one, or else the most central move that lasts longest."""
    return _best_defence(board.epd())


@lru_cache(maxsize=4096)
def _best_defence(epd: str) -> Move:
    """This is cached because an attempt is replayed from its start for each new entry."""
    board = Board(epd)

    def merit(move: Move) -> tuple[int, float, str]:
        if board.is_capture(move):
            return NEVER + 1, 0, move.uci()
        board.push(move)
        needed, _ = best_attack(board)
        board.pop()
        rank, file = square_rank(move.to_square), square_file(move.to_square)
        return needed, -abs(rank - 3.5) - abs(file - 3.5), move.uci()

    return max(board.legal_moves, key=merit)


def _rated(board: Board, moves: Iterable[Move]) -> list[tuple[int, Move]]:
    heavy = _heavy_pieces(board, board.turn)
    losses = _losses(tuple(kind for kind, _ in heavy))
    squares = [board.king(board.turn) or 0, board.king(not board.turn) or 0]
    squares += [at for _, at in heavy]
    rated = []
    for move in moves:
        king, *others = (move.to_square if at == move.from_square else at for at in squares)
        if board.is_castling(move):
            later = after(board, move)
            king = later.king(board.turn) or 0
            others[1:] = [at for _, at in _heavy_pieces(later, board.turn)]
        mirror = _mirror_of(king)
        byte, bit = divmod(index_of(at ^ mirror for at in others), 8)
        found = (n for n, lost in enumerate(losses[king ^ mirror], 1) if lost[byte] >> bit & 1)
        rated.append((next(found, NEVER), move))
    return rated


def _heavy_pieces(board: Board, color: Color) -> list[tuple[PieceType, Square]]:
    return [(kind, at) for kind in (QUEEN, ROOK) for at in board.pieces(kind, color)]


def _mirror_of(king: Square) -> int:
    """Returns the mask for which `king ^ mask` lies in the quarter from a1 to d4."""
    return (7 if square_file(king) > 3 else 0) | (56 if square_rank(king) > 3 else 0)


@cached({}, condition=Condition())
def _losses(heavy: tuple[PieceType, ...]) -> dict[Square, list[bytes]]:
    """Maps the strong king's square to bitmaps: the placements that are mate, mate in 1, and so on.

    Whoever asks while it is being built waits for that result, so a class builds it once.
    """
    space = PlacementSpace((KING, *heavy))
    tables = {king: _KingSquareTable(space, king) for king in SQUARES if not _mirror_of(king)}
    while any((fresh := {king: table.lose() for king, table in tables.items()}).values()):
        for king, table in tables.items():
            steps = [(at, _mirror_of(at)) for at in SQUARES if square_distance(at, king) == 1]
            by_king = union(space.mirrored(fresh[at ^ mirror], mirror) for at, mirror in steps)
            table.win(fresh[king], by_king)
    return {king: table.losses for king, table in tables.items()}


class _KingSquareTable:
    """The placements of the other pieces, while the strong king stands on one square."""

    def __init__(self, space: PlacementSpace, king: Square) -> None:
        self._space = space
        self._alone = [space.alone(piece, king) for piece in space.pieces]
        self._heavy = space.pieces[1:]
        touching = space.where(_BARE_KING, lambda at: square_distance(at, king) <= 1)
        check = touching | union(
            space.slides(piece, space.together(piece, _BARE_KING), self._alone[piece])
            for piece in self._heavy
        )
        self._no_check = space.all ^ check
        self._apart = reduce(and_, self._alone) & ~touching
        self._not_stalemate = self._apart & (check | space.steps(_BARE_KING, self._no_check))
        self._lost = self._won = 0
        self.losses: list[bytes] = []

    def lose(self) -> Placements:
        """Adds and returns the placements in which the bare king, to move, now has no way out."""
        ways_out = self._space.steps(_BARE_KING, self._no_check ^ self._won)
        before, self._lost = self._lost, self._not_stalemate & ~ways_out
        self.losses.append(self._lost.to_bytes(self._space.size // 8, "little"))
        return self._lost ^ before

    def win(self, lost_here: Placements, lost_after_king_move: Placements) -> None:
        """Adds the placements from which a move of the strong side reaches one that is lost."""
        slides = (self._space.slides(piece, lost_here, self._alone[piece]) for piece in self._heavy)
        self._won |= (union(slides) | lost_after_king_move) & self._apart & self._no_check
