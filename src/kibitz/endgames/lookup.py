"""Looks a board up in the tables, and builds those that it needs."""

from threading import Condition
from typing import NamedTuple

from cachetools import cached

from kibitz.board import Board
from kibitz.endgames.table import Table, is_basic_mate
from kibitz.rules.constants import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    Color,
    PieceType,
    Square,
)
from kibitz.rules.core import COMPILED

_NO_PIECE = 0


class Result(NamedTuple):
    """How a position ends with best play. The fifty-move count and repetitions are ignored."""

    winner: Color | None
    """None for a draw."""
    moves: int = 0
    """How many moves the winner needs to mate, or to have a safe queen or rook against a bare
    king. It is 0 where that is so already."""


def fits_tables(board: Board) -> bool:
    """Returns whether each side has a king and at most one other piece, and nobody may castle.

    A pawn may face only a bare king, a queen or a rook.
    """
    if len(board.piece_map()) > 4 or any(board.king(color) is None for color in (WHITE, BLACK)):
        return False
    white, black = _pieces(board, WHITE), _pieces(board, BLACK)
    if len(white) > 1 or len(black) > 1 or any(map(board.has_castling_rights, (WHITE, BLACK))):
        return False
    kinds = sorted(kind for kind, _ in white + black)
    return len(kinds) < 2 or kinds[0] != PAWN or kinds[1] >= ROOK


def covers(board: Board) -> bool:
    """Returns whether `probe` has an answer. Tables of four pieces need the compiled core."""
    return fits_tables(board) and (COMPILED or len(board.piece_map()) < 4)


def probe(board: Board) -> Result | None:
    """Returns the exact result, or None for a position that the tables do not cover.

    The first probe with four pieces builds tables, which takes a second or two.
    """
    if not covers(board):
        return None
    # The side with the better piece is likelier to win, which saves building the other's table.
    for attacker in sorted((WHITE, BLACK), key=lambda color: _pieces(board, color), reverse=True):
        if (moves := moves_to_win(board, attacker)) is not None:
            return Result(attacker, moves)
    return Result(None)


def moves_to_win(board: Board, attacker: Color) -> int | None:
    """Returns `Result.moves` if this side wins, or else None. The tables must cover the board."""
    pieces, enemies = _pieces(board, attacker), _pieces(board, not attacker)
    if not pieces:
        return None
    flip = 0 if attacker == WHITE else 56
    kind, piece = pieces[0]
    enemy_kind, enemy = enemies[0] if enemies else (_NO_PIECE, 0)
    king, enemy_king = (board.king(color) or 0 for color in (attacker, not attacker))
    if kind != PAWN and not enemies:
        if board.turn == attacker:
            return 0 if kind >= ROOK else None
        return 0 if is_basic_mate(kind, king, piece, enemy_king) else None
    squares = king ^ flip, piece ^ flip, enemy ^ flip, enemy_king ^ flip
    moves = table_for(kind, enemy_kind).depth(*squares, board.turn == attacker)
    return None if moves < 0 else moves


@cached({}, condition=Condition())
def table_for(attacker: PieceType, defender: PieceType) -> Table:
    """Whoever asks while a table is being built waits for it, so a class builds it once."""
    if not defender or PAWN not in (attacker, defender):
        return Table(attacker, defender)
    kinds = KNIGHT, BISHOP, ROOK, QUEEN
    if defender == PAWN:
        return Table(attacker, PAWN, tuple(table_for(attacker, kind) for kind in kinds))
    promotions = tuple(table_for(kind, defender) for kind in kinds)
    return Table(PAWN, defender, promotions, table_for(PAWN, _NO_PIECE))


def _pieces(board: Board, color: Color) -> list[tuple[PieceType, Square]]:
    return [(kind, at) for kind in range(PAWN, KING) for at in board.pieces(kind, color)]
