"""The goals that a "move" exercise can set.

Each is a function that says why a legal move misses the goal, or returns None if it meets it.
"""

from collections.abc import Callable
from functools import partial

from kibitz.board import Board
from kibitz.course import checks
from kibitz.course.boards import (
    after,
    arrow,
    best_capture,
    exchange_gain,
    king_to_move,
    placed_piece_arg,
    value_taken,
)
from kibitz.course.feedback import Feedback, miss
from kibitz.course.fields import FieldError, did_you_mean
from kibitz.messages import Message, paragraph
from kibitz.reasons.board_queries import between
from kibitz.reasons.describe import captured_by
from kibitz.rules.constants import BISHOP, KNIGHT, PAWN, QUEEN, ROOK, Square
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import piece_arg, piece_at_arg, side_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.squares import D4, D5, E4, E5, square, square_file, square_rank

Goal = Callable[[Board, Move], Feedback | None]

CENTRE = (D4, E4, D5, E5)
_OTHER_EVASION: dict[checks.Evasion, Message] = {
    "away": Message("goal-escaped-by-moving-away"),
    "block": Message("goal-escaped-by-blocking"),
    "capture": Message("goal-escaped-by-capturing"),
}


def _mover(board: Board, move: Move) -> Message:
    return piece_at_arg(board, move.from_square)


def _show_reply(message: Message, reply: Move) -> Feedback:
    return miss(message, [reply.to_square], [arrow(reply)])


def capture(board: Board, move: Move) -> Feedback | None:
    return None if board.is_capture(move) else _nothing_taken(board, move)


def _nothing_taken(board: Board, move: Move) -> Feedback:
    target = square_arg(move.to_square)
    return miss(Message("goal-nothing-taken", piece=_mover(board, move), target=target))


def check(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    if later.is_check():
        return None
    if blockers := _blockers(later, move.to_square):
        blocker = placed_piece_arg(later, blockers[0])
        message = Message("goal-king-shielded", blocker=blocker, piece=_mover(board, move))
        return miss(message, blockers[:1])
    return checks.show_checkers(later)


def _blockers(board: Board, attacker: Square) -> list[Square]:
    """Returns the pieces that keep one from attacking the king of the side to move."""
    king = king_to_move(board)
    if attacker not in board.attackers(not board.turn, king, [attacker]):
        return []
    return [at for at in between(attacker, king) if board.piece_at(at)]


def double_check(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    checkers = list(later.checkers())
    if len(checkers) == 1:
        checker = placed_piece_arg(later, checkers[0])
        return miss(Message("goal-single-check", checker=checker), checkers)
    return check(board, move)


def checkmate(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    if later.is_checkmate():
        return None
    if later.is_stalemate():
        return show_stalemate(later)
    return check(board, move) or checks.show_evasion(later)


def show_stalemate(board: Board) -> Feedback:
    return miss(Message("goal-stalemated", side=side_arg(board.turn)), [king_to_move(board)])


def stalemate(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    if later.is_stalemate():
        return None
    return checks.show_checkers(later) if later.is_check() else checks.show_legal_move(later)


def escape(wanted: checks.Evasion, board: Board, move: Move) -> Feedback | None:
    played = checks.evasion_of(board, move)
    return None if played == wanted else miss(_OTHER_EVASION[played])


def pin(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    blockers, king = _blockers(later, move.to_square), king_to_move(later)
    if len(blockers) == 1 and later.color_at(blockers[0]) == later.turn:
        return None
    piece, target = _mover(board, move), square_arg(move.to_square)
    return miss(Message("goal-no-pin", piece=piece, target=target, king=square_arg(king)), [king])


def castle(kingside: bool | None, board: Board, move: Move) -> Feedback | None:
    """Accepts castling on either side if `kingside` is None."""
    if not board.is_castling(move):
        if move.from_square == board.king(board.turn):
            return miss(Message("goal-only-king-moved"))
        return miss(Message("goal-not-castling", piece=_mover(board, move)))
    went_kingside = move.to_square > move.from_square
    if kingside in (None, went_kingside):
        return None
    return miss(Message("goal-went-kingside") if went_kingside else Message("goal-went-queenside"))


def en_passant(board: Board, move: Move) -> Feedback | None:
    if board.is_en_passant(move):
        return None
    victim = square(square_file(board.ep_square or 0), 4 if board.turn else 3)
    return miss(Message("goal-en-passant-gone", square=square_arg(victim)), [victim])


def promote(board: Board, move: Move) -> Feedback | None:
    if move.promotion:
        return None
    target = square_arg(move.to_square)
    return miss(Message("goal-not-promoted", piece=_mover(board, move), target=target))


def win_most(board: Board, move: Move) -> Feedback | None:
    richest = best_capture(board)
    if richest is None or not board.is_capture(move):
        return _nothing_taken(board, move)
    gain, best = exchange_gain(board, move), exchange_gain(board, richest)
    if gain == best:
        return None
    if gain == value_taken(board, move):
        return miss(Message("goal-smaller-capture", gain=gain, best=best))
    later = after(board, move)
    replies = [reply for reply in later.legal_moves if reply.to_square == move.to_square]
    reply = max(replies, key=lambda reply: exchange_gain(later, reply))
    attacker = placed_piece_arg(later, reply.from_square)
    return _show_reply(Message("goal-taken-back", attacker=attacker, gain=gain, best=best), reply)


def safe(board: Board, move: Move) -> Feedback | None:
    """Accepts a move that allows no mate in one, and no capture that wins more than it took."""
    later = after(board, move)
    for reply in later.legal_moves:
        if later.gives_check(reply) and after(later, reply).is_checkmate():
            attacker = placed_piece_arg(later, reply.from_square)
            target = square_arg(reply.to_square)
            return _show_reply(Message("goal-allows-mate", attacker=attacker, target=target), reply)
    threat = best_capture(later)
    if threat is None or exchange_gain(later, threat) <= value_taken(board, move):
        return None
    message = Message(
        "goal-loses-material",
        attacker=placed_piece_arg(later, threat.from_square),
        victim=piece_arg(captured_by(later, threat)),
        target=square_arg(threat.to_square),
        side=side_arg(later.turn),
    )
    return _show_reply(message, threat)


def no_mate_possible(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    if later.is_insufficient_material():
        return None
    side = later.turn if not later.has_insufficient_material(later.turn) else board.turn
    kinds = (QUEEN, ROOK, PAWN, BISHOP, KNIGHT)
    strongest = next(at for kind in kinds for at in later.pieces(kind, side))
    piece = placed_piece_arg(later, strongest)
    return miss(Message("goal-mate-still-possible", side=side_arg(side), piece=piece), [strongest])


def repetition(board: Board, move: Move) -> Feedback | None:
    later = after(board, move)
    if later.is_repetition(3):
        return None
    is_repeated = later.is_repetition(2)
    return miss(Message("goal-second-time") if is_repeated else Message("goal-first-time"))


def restart_count(board: Board, move: Move) -> Feedback | None:
    if not after(board, move).halfmove_clock:
        return None
    return miss(Message("goal-count-goes-on", piece=_mover(board, move)))


def centre(board: Board, move: Move) -> Feedback | None:
    if board.piece_type_at(move.from_square) == PAWN and move.to_square in CENTRE:
        return safe(board, move)
    return miss(Message("goal-no-centre-pawn"), CENTRE)


def develop(board: Board, move: Move) -> Feedback | None:
    kind, piece = board.piece_type_at(move.from_square), _mover(board, move)
    if kind not in (KNIGHT, BISHOP):
        return miss(Message("goal-not-a-minor-piece", piece=piece))
    if square_rank(move.from_square) != (0 if board.turn else 7):
        return miss(Message("goal-already-developed", piece=piece))
    if kind == KNIGHT and square_file(move.to_square) in (0, 7):
        return miss(Message("goal-knight-on-edge"), [move.to_square])
    return safe(board, move)


GOALS: dict[str, Goal] = {
    "legal": lambda _board, _move: None,
    "capture": capture,
    "check": check,
    "double-check": double_check,
    "checkmate": checkmate,
    "stalemate": stalemate,
    "escape-away": partial(escape, "away"),
    "escape-block": partial(escape, "block"),
    "escape-capture": partial(escape, "capture"),
    "pin": pin,
    "castle": partial(castle, None),
    "castle-kingside": partial(castle, True),
    "castle-queenside": partial(castle, False),
    "en-passant": en_passant,
    "promote": promote,
    "win-most": win_most,
    "safe": safe,
    "no-mate-possible": no_mate_possible,
    "repetition": repetition,
    "restart-count": restart_count,
    "centre": centre,
    "develop": develop,
}
NEED_ENEMY_KING = {"check", "double-check", "checkmate", "stalemate", "pin"}


def check_goal(goal: str, board: Board) -> None:
    """Raises FieldError unless there is such a goal, and the position has what it needs."""
    if goal not in GOALS:
        advice = did_you_mean(goal, GOALS, Message("lesson-file-goals-are", goals=tuple(GOALS)))
        unknown = Message("lesson-file-unknown-goal", goal=quoted(goal))
        raise FieldError("goal", paragraph(unknown, advice))
    if goal in NEED_ENEMY_KING and board.king(not board.turn) is None:
        raise FieldError("goal", Message("lesson-file-goal-needs-king"))
    if goal.startswith("escape") and not board.is_check():
        raise FieldError("goal", Message("lesson-file-goal-needs-check", side=side_arg(board.turn)))
