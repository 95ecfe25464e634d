"""Explains the draws in which one side, or both, could never give checkmate.

The mate finder proves one of three causes: too little material, a locked position, or that every
line of play ends first. Each cause has its own details.
"""

from collections.abc import Iterator
from itertools import islice

from kibitz.mate import Cause, Lock, Verdict, can_mate, find_lock, is_dead
from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import is_light, occupied, side_pieces, taken_square
from kibitz.reasons.endings.ending import Detail, Evidence, arrows_of, make_detail
from kibitz.reasons.endings.timeout import VIEW_NODES
from kibitz.rules.constants import BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Color
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import (
    piece_at_arg,
    pieces_arg,
    side_arg,
    square_arg,
    squares_arg,
)
from kibitz.rules.move import Move
from kibitz.rules.squares import square_file

_MOST_MOVES_SHOWN = 4
_MOST_PLIES_FOLLOWED = 8
_MOST_LINES_FOLLOWED = 100
_MIXED_ENDS = MessageKey("detail-lines-mixed")


def explain_dead_position(board: BoardCore) -> Evidence:
    message = Message("ending-locked") if is_dead(board) is Cause.LOCKED else None
    return _evidence(board, message, _verdicts(board, WHITE, BLACK))


def explain_drawn_timeout(board: BoardCore) -> Evidence:
    return _evidence(board, None, _verdicts(board, not board.turn))


def explain_drawn_resignation(board: BoardCore) -> Evidence:
    """Names who resigned, which is not recorded, if just one side can mate: it was that side."""
    verdicts = _verdicts(board, WHITE, BLACK)
    able = [side for side, verdict in verdicts.items() if verdict.possible]
    message = Message("ending-drawn-resignation-by", **_sides(able[0])) if len(able) == 1 else None
    return _evidence(board, message, verdicts)


def _sides(color: Color) -> dict[str, Message]:
    return {"side": side_arg(color), "opponent": side_arg(not color)}


def _verdicts(board: BoardCore, *sides: Color) -> dict[Color, Verdict]:
    return {side: can_mate(board, side, nodes=VIEW_NODES) for side in sides}


def _evidence(
    board: BoardCore, message: Message | None, verdicts: dict[Color, Verdict]
) -> Evidence:
    """Explains the causes that were proved just now. A detail that both sides share comes once."""
    by_cause = {Cause.MATERIAL: _material, Cause.LOCKED: _lock, Cause.EXHAUSTED: _forced_lines}
    causes = {side: verdict.cause for side, verdict in verdicts.items() if verdict.cause}
    found = [detail for side, cause in causes.items() for detail in by_cause[cause](board, side)]
    details = list(dict.fromkeys(found))
    # Marking all that a king can reach would bury the pieces, so only that detail shows it.
    squares = [
        square
        for detail in details
        if all(board.piece_at(square) for square in detail.squares)
        for square in detail.squares
    ]
    return Evidence(message, squares, arrows_of(details), details)


def _material(board: BoardCore, color: Color) -> list[Detail]:
    """Explains a side that has nothing but its king, one knight, or bishops on one colour."""
    if len(occupied(board)) == 2:
        return [make_detail(Message("detail-material-only-kings"), occupied(board))]
    king = board.pieces(KING, color)
    pieces = list(side_pieces(board, color) - king)
    if not pieces:
        return [make_detail(Message("detail-material-king", **_sides(color)), king)]
    majors = board.pieces(QUEEN, not color) | board.pieces(ROOK, not color)
    if board.piece_type_at(pieces[0]) == KNIGHT:
        if majors:
            key = MessageKey("detail-material-knight-against-queen")
        else:
            key = MessageKey("detail-material-knight")
        return [make_detail(key(**_sides(color)), pieces)]
    if majors:
        key = MessageKey("detail-material-bishop-against-major")
    elif len(pieces) > 1:
        key = MessageKey("detail-material-bishops")
    else:
        key = MessageKey("detail-material-bishop")
    shade = "light" if is_light(pieces[0]) else "dark"
    return [make_detail(key(shade=shade, **_sides(color)), pieces)]


def _lock(board: BoardCore, color: Color) -> list[Detail]:
    """Explains a side whose pieces can never get to where a mate would need them."""
    lock = find_lock(board, color)
    if lock is None:
        return []
    if lock.may_check:
        key = MessageKey("detail-lock-always-escapes")
    elif len(lock.room) > 1:
        key = MessageKey("detail-lock-no-check")
    else:
        key = MessageKey("detail-lock-fixed-king")
    return [*_stuck_pieces(board, lock), make_detail(key(**_sides(color)), lock.room)]


def _stuck_pieces(board: BoardCore, lock: Lock) -> Iterator[Detail]:
    pawns = board.pieces(PAWN, WHITE) | board.pieces(PAWN, BLACK)
    kings = board.pieces(KING, WHITE) | board.pieces(KING, BLACK)
    # File by file, so that the pawns that block each other are named together.
    if wall := sorted(lock.fixed & pawns, key=square_file):
        yield make_detail(Message("detail-lock-pawns", origins=squares_arg(wall)), wall)
    if movable := pawns - lock.fixed:
        yield make_detail(Message("detail-lock-no-promotion"), movable)
    if pieces := lock.fixed - pawns - kings:
        yield make_detail(Message("detail-lock-pieces", pieces=pieces_arg(board, pieces)), pieces)


def _forced_lines(board: BoardCore, color: Color) -> list[Detail]:
    """Finds the simplest way to say what is already proved: every line ends before it can mate."""
    end = make_detail(_common_end(board.copy(stack=False), color)(**_sides(color)))
    moves = list(board.legal_moves)
    if not 0 < len(moves) <= _MOST_MOVES_SHOWN:
        return [end]
    arrows = list(dict.fromkeys((move.from_square, move.to_square) for move in moves))
    origins = sorted({origin for origin, _ in arrows})
    return [make_detail(_describe_choices(board, moves), origins, arrows), end]


def _describe_choices(board: BoardCore, moves: list[Move]) -> Message:
    """Describes the few legal moves of the side to move."""
    side, first = side_arg(board.turn), moves[0]
    piece, origin = piece_at_arg(board, first.from_square), square_arg(first.from_square)
    taken = taken_square(board, first)
    if taken is not None and all(taken_square(board, move) == taken for move in moves):
        victim, at = piece_at_arg(board, taken), square_arg(taken)
        if len(moves) > 1:
            return Message("detail-forced-captures", side=side, victim=victim, taken=at)
        return Message(
            "detail-forced-capture", side=side, piece=piece, origin=origin, victim=victim, taken=at
        )
    if first.promotion:  # A promotion is four moves by itself.
        return Message("detail-forced-promotion", side=side, origin=origin)
    if len(moves) > 1:
        return Message("detail-forced-few", side=side, count=len(moves))
    if board.is_castling(first):
        return Message("detail-forced-castling", side=side)
    target = square_arg(first.to_square)
    return Message("detail-forced-move", side=side, piece=piece, origin=origin, target=target)


def _common_end(board: BoardCore, color: Color) -> MessageKey:
    """Returns how every line ends, if they are few and short and all end alike."""
    ends = _line_ends(board, color, _MOST_PLIES_FOLLOWED)
    first = next(ends)
    if first == _MIXED_ENDS or any(end != first for end in islice(ends, _MOST_LINES_FOLLOWED)):
        return _MIXED_ENDS
    return _MIXED_ENDS if next(ends, None) else first


def _line_ends(board: BoardCore, color: Color, depth: int) -> Iterator[MessageKey]:
    if board.is_checkmate():
        yield MessageKey("detail-lines-mated")
    elif board.is_stalemate():
        yield MessageKey("detail-lines-stalemate")
    elif board.has_insufficient_material(color):
        yield MessageKey("detail-lines-material")
    elif can_mate(board, color, nodes=0).cause is Cause.LOCKED:
        yield MessageKey("detail-lines-locked")
    elif not depth:
        yield _MIXED_ENDS
    else:
        for move in list(board.legal_moves):
            board.push(move)
            yield from _line_ends(board, color, depth - 1)
            board.pop()
