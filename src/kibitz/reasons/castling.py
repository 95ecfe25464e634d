"""Why castling is barred, for good or for now."""

from kibitz.reasons import cases
from kibitz.reasons.geometry import between, occupied
from kibitz.reasons.names import culprit, pieces_on
from kibitz.reasons.past import looking_back
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import ROOK, Color, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.piece import Piece
from kibitz.rules.position import castled_king, castled_rook
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_name


def castling_rook(board: BoardCore, color: Color, kingside: bool) -> Square | None:
    """The rook that still has the right to castle on that wing."""
    king = board.king(color)
    for rook in board.pieces(ROOK, color) & board.castling_rights:
        if king is not None and (rook > king) == kingside:
            return rook
    return None


def is_try_at_castling(board: BoardCore, king: Square, target: Square) -> bool:
    """In standard chess a step of one square is an ordinary move, whatever stands there."""
    home = _home(board)
    if king & 56 != home or target & 56 != home:
        return False
    onto_rook = board.piece_at(target) == Piece(ROOK, board.turn)
    if board.chess960:
        return onto_rook
    if abs(target - king) == 1:
        return False
    return (onto_rook and target & 7 in (0, 7)) or (king & 7 == 4 and target & 7 in (2, 6))


def judge_castling(board: BoardCore, king: Square, target: Square) -> Refusal | None:
    """For a king's move that `is_try_at_castling`."""
    rook = castling_rook(board, board.turn, target > king)
    if rook is None:
        return _explain_lost_right(board, target > king)
    if board.chess960 and rook != target:
        return cases.CASTLE_ONTO_ROOK.refuse(at=square_name(rook))
    return _judge_room(board, king, rook) or _judge_attacks(board, king, rook)


def castle(board: BoardCore, kingside: bool) -> Move | Refusal:
    """For castling that is asked for by name."""
    king, rook = board.king(board.turn), castling_rook(board, board.turn, kingside)
    if king is None or rook is None:
        return _explain_lost_right(board, kingside)
    return judge_castling(board, king, rook) or board.find_move(king, rook)


def advise_chess960(board: BoardCore, king: Square, target: Square) -> Refusal | None:
    """For a king that slides along his rank, as he would to castle in standard chess."""
    rook = castling_rook(board, board.turn, target > king)
    if rook is None or not board.chess960 or king & 56 != target & 56 or abs(target - king) < 2:
        return None
    if abs(target - king) > 2 and target != castled_king(king, rook):
        return None
    return cases.CASTLE_ONTO_ROOK.refuse(at=square_name(rook))


def _home(board: BoardCore) -> Square:
    return 0 if board.turn else 56


def _explain_lost_right(board: BoardCore, kingside: bool) -> Refusal:
    color = board.turn
    for before, move in looking_back(board):
        rook = castling_rook(before, color, kingside)
        if rook is None:
            continue
        if move.from_square == before.king(color):
            fault = "castled" if before.is_castling(move) else "king_moved"
        else:
            fault = "rook_moved" if move.from_square == rook else "rook_taken"
        return cases.CASTLING_RIGHT_LOST[fault].refuse(
            at=square_name(rook), number=before.fullmove_number
        )
    return _explain_missing_right(board, kingside)


def _explain_missing_right(board: BoardCore, kingside: bool) -> Refusal:
    """The right was gone before the known moves began, so only what can be seen is said."""
    king = board.king(board.turn)
    corner = _home(board) + (7 if kingside else 0)
    if king is None:
        fault = "no_king"
    elif king & 56 != _home(board) or (not board.chess960 and king & 7 != 4):
        fault = "king_away"
    elif not board.chess960 and board.piece_at(corner) != Piece(ROOK, board.turn):
        fault = "no_rook"
    else:
        fault = "unknown"
    return cases.CASTLING_RIGHT_LOST[fault].refuse(at=square_name(corner))


def _judge_room(board: BoardCore, king: Square, rook: Square) -> Refusal | None:
    king_to, rook_to = castled_king(king, rook), castled_rook(king, rook)
    needed = SquareSet([*between(king, king_to), king_to, *between(rook, rook_to), rook_to])
    blockers = needed & occupied(board) - [king, rook]
    if not blockers:
        return None
    case = cases.CASTLING_BLOCKED["one" if len(blockers) == 1 else "several"]
    return case.refuse(blockers, culprits=pieces_on(board, blockers))


def _judge_attacks(board: BoardCore, king: Square, rook: Square) -> Refusal | None:
    target = castled_king(king, rook)
    everything = occupied(board)
    stages = [
        (cases.CASTLING_IN_CHECK, [king], everything),
        (cases.CASTLING_THROUGH_CHECK, between(king, target), everything),
        (cases.CASTLING_INTO_CHECK, [target], everything - [king, rook]),
    ]
    for case, squares, in_the_way in stages:
        arrows = [
            (attacker, square)
            for square in squares
            for attacker in board.attackers(not board.turn, square, in_the_way)
        ]
        if arrows:
            attacker, square = arrows[0]
            attackers = SquareSet(tail for tail, _ in arrows)
            return case.refuse(
                attackers, arrows, square=square_name(square), **culprit(board, attacker)
            )
    return None
