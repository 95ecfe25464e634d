"""Ways to lead a game towards a theme that plain games show too seldom."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import kibitz
from kibitz import BISHOP, F2, F7, KNIGHT, PAWN, QUEEN, ROOK, Board, Color, Move, PieceType
from kibitz.reasons.board_queries import between, offset
from training.puzzles.positions import (
    OFFICERS,
    king_square,
    open_neighbours,
    successors,
    threat_against,
)

_HOME_RANKS = {True: kibitz.SquareSet(range(8)), False: kibitz.SquareSet(range(56, 64))}


class Steering(NamedTuple):
    plies: int = 70
    tried_moves: int = 16
    appeal: Callable[[Board, Color], float] | None = None
    """Scores a position for the attacker. Each point makes the move to it e times as likely."""
    kept: tuple[Sequence[PieceType], Sequence[PieceType]] | None = None
    """The attacker's and the defender's pieces in an ending, which is played on from the game."""
    pawns: tuple[int, int] = (0, 8)
    """The fewest and the most pawns that the attacker keeps in that ending."""
    takes_back: bool = True
    is_near: Callable[[Board], bool] | None = None
    """Rules out most positions for the theme before any search, which makes a game far cheaper."""


def _knight_hops(start: int) -> dict[int, int]:
    hops, queue = {start: 0}, [start]
    for square in queue:
        for other in kibitz.SQUARES:
            if other not in hops and sorted(map(abs, offset(square, other))) == [1, 2]:
                hops[other] = hops[square] + 1
                queue.append(other)
    return hops


_KNIGHT_HOPS = [_knight_hops(square) for square in kibitz.SQUARES]


def smothering(board: Board, attacker: Color) -> float:
    """Prefers a king that is shut in, best of all in a corner, with a knight closing in."""
    king = king_square(board, not attacker)
    hops = [_KNIGHT_HOPS[king][one] for one in board.pieces(KNIGHT, attacker)]
    nearest = min((abs(count - 2) for count in hops), default=6)
    neighbours = len(board.attacks(king))
    return -2.5 * open_neighbours(board, not attacker) - 1.5 * nearest - 1.2 * neighbours


def battery(board: Board, attacker: Color) -> float:
    """Prefers a line to the king with one piece of the attacker's on it, which could check too."""
    king, best = king_square(board, not attacker), 0.0
    for slider in board.attackers(attacker, king, kibitz.SquareSet()):
        blockers = [one for one in between(slider, king) if board.piece_at(one)]
        own = [one for one in blockers if board.color_at(one) == attacker]
        if len(own) == 1 and board.piece_type_at(own[0]) != PAWN and len(blockers) <= 2:
            best = max(best, 3 if len(blockers) == 1 else 1)
    if best == 3 and any(
        len(after.checkers()) > 1 for _, after in _attackers_moves(board, attacker)
    ):
        return 7
    return best


def mate_threat(board: Board, attacker: Color) -> float:
    """Prefers a threat of mate by the attacker, and until then pieces that bear on the king."""
    near = board.attacks(king_square(board, not attacker))
    pressure = 0.6 * min(5, sum(len(board.attackers(attacker, one)) for one in near))
    if board.turn == attacker or pressure < 1:
        return pressure
    return pressure + 4 * any(
        after.is_checkmate() for _, after in _attackers_moves(board, attacker)
    )


def _attackers_moves(board: Board, attacker: Color) -> Iterator[tuple[Move, Board]]:
    """Yields the attacker's moves with the positions after them, whoever's turn it is."""
    if board.turn != attacker:
        if board.is_check():
            return
        board = board.copy(stack=False)
        board.push(Move.null())
    yield from successors(board)


def cramped_piece(board: Board, attacker: Color) -> float:
    """Prefers a piece of the defender's that has left home, and has few safe squares."""
    fewest = 3
    for piece in (KNIGHT, BISHOP, QUEEN):
        for square in board.pieces(piece, not attacker) - _HOME_RANKS[not attacker]:
            exits = (one for one in board.attacks(square) if board.color_at(one) != (not attacker))
            fewest = min(fewest, sum(not board.is_attacked_by(attacker, one) for one in exits))
    return (3.5, 3, 1.5, 0)[fewest]


def lone_guard(board: Board, attacker: Color) -> float:
    """Prefers an attacked piece with a single guard, best of all if that is attacked as well."""
    best = 0.0
    for piece in OFFICERS:
        for square in board.pieces(piece, not attacker):
            guards = board.attackers(not attacker, square)
            if len(guards) == 1 and board.is_attacked_by(attacker, square):
                best = max(best, 4 if board.is_attacked_by(attacker, *guards) else 1.5)
    return best


def pressure_on_f7(board: Board, attacker: Color) -> float:
    return 1.5 * min(2, len(board.attackers(attacker, F7 if attacker else F2)))


def cramped_king(board: Board, attacker: Color) -> float:
    king = king_square(board, not attacker)
    flights = sum(not board.is_attacked_by(attacker, one) for one in board.attacks(king))
    return -flights - 0.7 * kibitz.square_distance(king, king_square(board, attacker))


def _is_nearly_smothered(board: Board) -> bool:
    hops = _KNIGHT_HOPS[king_square(board, not board.turn)]
    has_check = any(hops[square] == 2 for square in board.pieces(KNIGHT, board.turn))
    return has_check and open_neighbours(board, not board.turn) <= 1


def _has_double_check(board: Board) -> bool:
    return battery(board, board.turn) > 3


def _is_threatened_with_mate(board: Board) -> bool:
    if board.is_check():
        return threat_against(board) == "mate"
    return any(after.is_checkmate() for _, after in _attackers_moves(board, not board.turn))


def _has_cramped_target(board: Board) -> bool:
    return cramped_piece(board, board.turn) >= 3


def _can_take_on_f7(board: Board) -> bool:
    return board.is_attacked_by(board.turn, F7 if board.turn else F2)


# The steerings that make each rare theme likely. All other themes come from plain games.
STEERINGS = {
    "smotheredMate": [Steering(60, 25, smothering, is_near=_is_nearly_smothered)],
    "doubleCheck": [Steering(80, 25, battery, is_near=_has_double_check)],
    "stoppingMate": [Steering(80, 20, mate_threat, is_near=_is_threatened_with_mate)],
    "trappedPiece": [Steering(56, 16, cramped_piece, is_near=_has_cramped_target)],
    "capturingDefender": [Steering(64, 14, lone_guard)],
    "deflection": [Steering(70, 14, lone_guard)],
    "attackingF2F7": [Steering(26, 20, pressure_on_f7, is_near=_can_take_on_f7)],
    "backRankMate": [
        Steering(20, 8, kept=([ROOK, ROOK, QUEEN], [ROOK, ROOK, QUEEN]), pawns=(5, 8))
    ],
    "skewer": [Steering(30, 10, kept=([ROOK, BISHOP], [ROOK, ROOK]), pawns=(2, 5))],
    "avoidingStalemate": [
        Steering(50, 3, cramped_king, (pieces, []), (0, 2), takes_back=False)
        for pieces in ([QUEEN], [QUEEN, ROOK], [QUEEN, BISHOP], [ROOK, KNIGHT])
    ],
    "pawnEndgame": [Steering(40, 3, kept=([], []), pawns=(2, 5))],
    "promotion": [
        Steering(50, 5, kept=([piece], [piece]), pawns=(3, 6)) for piece in (BISHOP, ROOK)
    ],
    "opposition": [Steering(40, 3, kept=([], []), pawns=(1, 2))],
    "equality": [Steering(40, 3, kept=([], []), pawns=(1, 3))],
    "rookEndgame": [Steering(40, 6, kept=([ROOK], rooks), pawns=(0, 3)) for rooks in ([], [ROOK])],
    "queenEndgame": [Steering(30, 8, kept=([QUEEN], [QUEEN]), pawns=(1, 4))],
}
