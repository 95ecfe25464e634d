"""Explains a checkmate: the check, the king's flight squares, and each defence that fails."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import between, offset, side_pieces, square_ahead
from kibitz.reasons.endings.ending import Detail, Evidence, arrows_of, make_detail
from kibitz.reasons.endings.flights import explain_flights
from kibitz.reasons.explanation import culprit_arguments
from kibitz.reasons.legality import find_refusal
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import KNIGHT, PAWN, ROOK, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import (
    piece_at_arg,
    pieces_arg,
    side_arg,
    square_arg,
    squares_arg,
)
from kibitz.rules.move import Move


class _Failure(NamedTuple):
    """Why a defence fails. The moves that fail in the same way share one detail."""

    key: MessageKey
    checker: Square
    culprit: Square
    origin: Square | None = None
    """The defender's square, if the message names it."""


def explain_checkmate(board: BoardCore) -> Evidence:
    king = board.king(board.turn)
    if king is None or not board.is_checkmate():
        return Evidence()
    checkers = list(board.checkers())
    mating_net = [_check(board, king, checkers), *explain_flights(board, king)]
    message = Message(
        "ending-checkmate-by",
        winner=side_arg(not board.turn),
        loser=side_arg(board.turn),
        checkers=pieces_arg(board, checkers),
    )
    defences = [*_castling(board, king), *_defences(board, king), *_no_en_passant(board)]
    return Evidence(message, checkers, arrows_of(mating_net), mating_net + defences)


def _check(board: BoardCore, king: Square, checkers: list[Square]) -> Detail:
    culprit = culprit_arguments(board, checkers[0])
    if len(checkers) > 1:
        message = Message("detail-check-double", checkers=pieces_arg(board, checkers))
    elif board.piece_type_at(checkers[0]) == KNIGHT:
        message = Message("detail-check-by-knight", **culprit)
    elif between(checkers[0], king):
        message = Message("detail-check-from-afar", **culprit)
    else:
        message = Message("detail-check-adjacent", **culprit)
    return make_detail(message, checkers, [(checker, king) for checker in checkers])


def _castling(board: BoardCore, king: Square) -> list[Detail]:
    rooks = [
        rook
        for rook in board.pieces(ROOK, board.turn) & board.castling_rights
        if (refusal := find_refusal(board, Move(king, rook)))
        and refusal.reason == Reason.CASTLING_IN_CHECK
    ]
    return [make_detail(Message("detail-flight-castling"), [king, *rooks])] if rooks else []


def _defences(board: BoardCore, king: Square) -> list[Detail]:
    """Explains the captures and blocks that look as if they would answer the check."""
    groups: dict[_Failure, list[Move]] = defaultdict(list)
    for checker, move in _captures_and_blocks(board, king):
        refusal = find_refusal(board, move)
        if refusal and (failure := _failure(board, checker, move, refusal)):
            groups[failure].append(move)
    return [_defence(board, king, failure, moves) for failure, moves in groups.items()]


def _captures_and_blocks(board: BoardCore, king: Square) -> Iterator[tuple[Square, Move]]:
    """Yields each checker with every move onto it or its line, however the piece really moves."""
    checkers = board.checkers()
    for origin in side_pieces(board, board.turn) - [king]:
        for checker in checkers:
            for target in [checker, *between(checker, king)]:
                if not board.is_en_passant(Move(origin, target)):
                    yield checker, Move(origin, target)
        if board.ep_square and board.is_en_passant(Move(origin, board.ep_square)):
            yield min(checkers), Move(origin, board.ep_square)


def _failure(board: BoardCore, checker: Square, move: Move, refusal: Refusal) -> _Failure | None:
    """Returns None for a move that would tempt nobody, since the piece does not go that way."""
    origin, takes = move.from_square, move.to_square == checker
    if refusal.reason == Reason.PAWN_BLOCKED and takes and abs(checker - origin) == 8:
        return _Failure(MessageKey("detail-defence-pawn-straight"), checker, checker, origin)
    if refusal.reason not in (Reason.PINNED, Reason.STILL_IN_CHECK):
        return None
    attacker = refusal.squares[0]
    if board.is_en_passant(move):
        return _Failure(MessageKey("detail-defence-en-passant"), checker, attacker)
    if refusal.reason == Reason.PINNED:
        if takes:
            return _Failure(MessageKey("detail-defence-pinned-capture"), checker, attacker, origin)
        return _Failure(MessageKey("detail-defence-pinned-block"), checker, attacker, origin)
    if takes:
        return _Failure(MessageKey("detail-defence-takes-one"), checker, attacker)
    return _Failure(MessageKey("detail-defence-blocks-one"), checker, attacker)


def _defence(board: BoardCore, king: Square, failure: _Failure, moves: list[Move]) -> Detail:
    origin = moves[0].from_square
    message = failure.key(
        piece=piece_at_arg(board, origin),
        origin=square_arg(origin),
        targets=squares_arg(sorted({move.to_square for move in moves})),
        checker=piece_at_arg(board, failure.checker),
        checker_at=square_arg(failure.checker),
        **culprit_arguments(board, failure.culprit),
    )
    arrows = [*((move.from_square, move.to_square) for move in moves), (failure.culprit, king)]
    return make_detail(message, sorted({move.from_square for move in moves}), arrows)


def _no_en_passant(board: BoardCore) -> list[Detail]:
    """Says why a checking pawn cannot be taken en passant by a pawn that stands beside it."""
    for checker in board.checkers() & board.pieces(PAWN, not board.turn):
        target = square_ahead(checker, board.turn)
        for origin in board.pieces(PAWN, board.turn):
            if offset(origin, checker) in ((1, 0), (-1, 0)):
                refusal = find_refusal(board, Move(origin, target))
                if refusal and refusal.reason == Reason.NO_EN_PASSANT:
                    return [make_detail(refusal.message, [checker], [(origin, target)])]
    return []
