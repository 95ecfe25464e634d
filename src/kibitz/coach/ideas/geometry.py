"""Questions about pieces and lines that several families of ideas ask."""

from collections.abc import Iterator, Sequence

from kibitz.board import Board
from kibitz.coach.proofs import after_pass
from kibitz.coach.tactics.lines import Ply, value_at
from kibitz.engine.hanging import threat
from kibitz.reasons.board_queries import between, occupied, side_pieces
from kibitz.rules.constants import KING, Color, Square
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_rank


def is_in_danger(board: Board, at: Square) -> bool:
    """Tells whether a king is attacked, or any other piece can be taken at a profit."""
    if board.piece_type_at(at) == KING:
        return board.is_attacked_by(not board.color_at(at), at)
    return threat(board, at) is not None


def in_danger(board: Board, side: Color) -> list[Square]:
    """Returns the side's pieces that are in danger, the most valuable first."""
    found = [at for at in side_pieces(board, side) if is_in_danger(board, at)]
    return sorted(found, key=lambda at: -value_at(board, at))


def defenders(board: Board, at: Square) -> SquareSet:
    return board.attackers(bool(board.color_at(at)), at)


def lined_up(board: Board, front: Square) -> Iterator[tuple[Square, Square]]:
    """Yields each enemy that attacks through a piece, with that piece's friend behind it."""
    side, without = bool(board.color_at(front)), occupied(board) - SquareSet([front])
    for behind in side_pieces(board, side):
        for attacker in board.attackers(not side, behind, without):
            if front in between(attacker, behind):
                yield attacker, behind


def pin_on(board: Board, at: Square) -> tuple[Square, Square] | None:
    """Finds what pins a piece, and the more valuable piece that would be lost if it moved."""
    for pinner, behind in lined_up(board, at):
        is_loose = not defenders(board, behind) - SquareSet([at])
        worth = value_at(board, behind)
        if worth > value_at(board, at) and (is_loose or worth > value_at(board, pinner)):
            return pinner, behind
    return None


def mates_in_one(board: Board) -> Iterator[Move]:
    after = board.copy(stack=False)
    for move in board.legal_moves:
        if board.gives_check(move):
            after.push(move)
            if after.is_checkmate():
                yield move
            after.pop()


def threatened_mate(board: Board) -> Move | None:
    """Returns the mate in one that the side which has just moved would give after a pass."""
    return None if board.is_check() else next(mates_in_one(after_pass(board)), None)


def square_before(plies: Sequence[Ply], at: Square) -> Square:
    """Finds where a piece stood before these moves, from where it stands after them."""
    for ply in reversed(plies):
        if ply.target == at:
            at = ply.origin
    return at


def checking_square(ply: Ply) -> Square:
    """Finds the piece that gives the check, which need not be the one that moved."""
    checkers = list(ply.after.checkers())
    return ply.target if ply.target in checkers else checkers[0]


def relative_rank(at: Square, side: Color) -> int:
    """Counts ranks from the side's own end of the board, from 0."""
    return square_rank(at) if side else 7 - square_rank(at)
