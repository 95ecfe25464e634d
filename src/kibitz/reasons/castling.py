"""Refuses castling when the right is lost, a piece is in the way, or the king meets a check."""

from kibitz.reasons import cases
from kibitz.reasons.board_queries import between, earlier_positions, occupied, offset
from kibitz.reasons.explanation import culprit_arguments
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import ROOK, Color, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import pieces_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.piece import Piece
from kibitz.rules.position import castled_king, castled_rook
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square, square_file, square_rank

_FILE_A, _FILE_C, _FILE_E, _FILE_G, _FILE_H = 0, 2, 4, 6, 7


def castling_rook(board: BoardCore, color: Color, kingside: bool) -> Square | None:
    """Returns the square of the rook that still has the right to castle on that wing."""
    king = board.king(color)
    for rook in board.pieces(ROOK, color) & board.castling_rights:
        if king is not None and (rook > king) == kingside:
            return rook
    return None


def is_castling_attempt(board: BoardCore, king: Square, target: Square) -> bool:
    """Returns whether the player means to castle by this move of the king."""
    if not square_rank(king) == square_rank(target) == _home_rank(board):
        return False
    onto_rook = board.piece_at(target) == Piece(ROOK, board.turn)
    if board.chess960:
        return onto_rook
    if abs(target - king) == 1:  # In standard chess this is an ordinary move, even onto a rook.
        return False
    if square_file(target) in (_FILE_A, _FILE_H):
        return onto_rook
    return square_file(king) == _FILE_E and square_file(target) in (_FILE_C, _FILE_G)


def castling_refusal(board: BoardCore, king: Square, target: Square) -> Refusal | None:
    """Returns why a move that `is_castling_attempt` is illegal, or None if it is legal."""
    rook = castling_rook(board, board.turn, target > king)
    if rook is None:
        return _explain_lost_right(board, target > king)
    if board.chess960 and rook != target:
        return cases.CASTLE_ONTO_ROOK.refuse(rook=square_arg(rook))
    return _blocked_refusal(board, king, rook) or _attacked_refusal(board, king, rook)


def castling_move(board: BoardCore, kingside: bool) -> Move | Refusal:
    """Returns the move that castles on a wing, as O-O asks for, or why it is illegal."""
    king, rook = board.king(board.turn), castling_rook(board, board.turn, kingside)
    if king is None or rook is None:
        return _explain_lost_right(board, kingside)
    return castling_refusal(board, king, rook) or board.find_move(king, rook)


def chess960_slide_refusal(board: BoardCore, king: Square, target: Square) -> Refusal | None:
    """Says how to castle in Chess960, if the king slides along his rank as in standard chess."""
    rook = castling_rook(board, board.turn, target > king)
    files, ranks = offset(king, target)
    if rook is None or not board.chess960 or ranks or abs(files) < 2:
        return None
    if abs(files) > 2 and target != castled_king(king, rook):
        return None
    return cases.CASTLE_ONTO_ROOK.refuse(rook=square_arg(rook))


def _home_rank(board: BoardCore) -> int:
    return 0 if board.turn else 7


def _explain_lost_right(board: BoardCore, kingside: bool) -> Refusal:
    color = board.turn
    for before, move in earlier_positions(board):
        rook = castling_rook(before, color, kingside)
        if rook is None:
            continue
        if move.from_square == before.king(color):
            case = "castled" if before.is_castling(move) else "king_moved"
        else:
            case = "rook_moved" if move.from_square == rook else "rook_taken"
        return cases.CASTLING_RIGHT_LOST[case].refuse(
            rook=square_arg(rook), number=before.fullmove_number
        )
    return _explain_missing_right(board, kingside)


def _explain_missing_right(board: BoardCore, kingside: bool) -> Refusal:
    """Explains, from the position alone, a right that was gone before the known moves began."""
    king, home = board.king(board.turn), _home_rank(board)
    corner = square(_FILE_H if kingside else _FILE_A, home)
    if king is None:
        case = "no_king"
    elif square_rank(king) != home or (not board.chess960 and square_file(king) != _FILE_E):
        case = "king_away"
    elif not board.chess960 and board.piece_at(corner) != Piece(ROOK, board.turn):
        return cases.CASTLING_RIGHT_LOST["no_rook"].refuse(rook=square_arg(corner))
    else:
        case = "unknown"
    return cases.CASTLING_RIGHT_LOST[case].refuse()


def _blocked_refusal(board: BoardCore, king: Square, rook: Square) -> Refusal | None:
    king_to, rook_to = castled_king(king, rook), castled_rook(king, rook)
    needed = SquareSet([*between(king, king_to), king_to, *between(rook, rook_to), rook_to])
    blockers = needed & occupied(board) - [king, rook]
    if not blockers:
        return None
    return cases.CASTLING_BLOCKED.refuse(blockers, culprits=pieces_arg(board, blockers))


def _attacked_refusal(board: BoardCore, king: Square, rook: Square) -> Refusal | None:
    target = castled_king(king, rook)
    everything = occupied(board)
    stages = [
        (cases.CASTLING_IN_CHECK, [king], everything),
        (cases.CASTLING_THROUGH_CHECK, between(king, target), everything),
        (cases.CASTLING_INTO_CHECK, [target], everything - [king, rook]),
    ]
    for case, path, blockers in stages:
        arrows = [
            (attacker, attacked)
            for attacked in path
            for attacker in board.attackers(not board.turn, attacked, blockers)
        ]
        if arrows:
            attacker, attacked = arrows[0]
            attackers = SquareSet(tail for tail, _ in arrows)
            return case.refuse(
                attackers, arrows, square=square_arg(attacked), **culprit_arguments(board, attacker)
            )
    return None
