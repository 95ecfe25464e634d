"""Why a check has no answer: the king can't get away, and nothing can block or capture."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kibitz.reasons.endings.ending import Account, Detail, arrows_of, point
from kibitz.reasons.endings.flights import explain_flights
from kibitz.reasons.endings.sentences import CHECK, CHECKMATE, DEFENCE, FLIGHT
from kibitz.reasons.explain import explain
from kibitz.reasons.geometry import between, offset, side_pieces
from kibitz.reasons.names import culprit, name_at, pieces_on, side_name, squares_named
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import KNIGHT, PAWN, ROOK, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name

_UNSAFE = (Reason.PINNED, Reason.STILL_IN_CHECK)


class _Failure(NamedTuple):
    """What some tries have in common, so that one sentence covers them."""

    fault: str
    checker: Square
    culprit: Square
    origin: Square | None = None


def explain_checkmate(board: BoardCore) -> Account:
    king = board.king(board.turn)
    if king is None or not board.is_checkmate():
        return Account()
    checkers = list(board.checkers())
    net = [_check(board, king, checkers), *explain_flights(board, king)]
    text = CHECKMATE.format(
        winner=side_name(not board.turn),
        loser=side_name(board.turn),
        checkers=pieces_on(board, checkers),
    )
    tries = [*_castling(board, king), *_defences(board, king), *_no_en_passant(board)]
    return Account(text, checkers, arrows_of(net), net + tries)


def _check(board: BoardCore, king: Square, checkers: list[Square]) -> Detail:
    if len(checkers) > 1:
        manner = "several"
    elif board.piece_type_at(checkers[0]) == KNIGHT:
        manner = "knight"
    else:
        manner = "blockable" if between(checkers[0], king) else "adjacent"
    return point(
        CHECK[manner],
        checkers,
        [(checker, king) for checker in checkers],
        checkers=pieces_on(board, checkers),
        **culprit(board, checkers[0]),
    )


def _castling(board: BoardCore, king: Square) -> list[Detail]:
    rooks = [
        rook
        for rook in board.pieces(ROOK, board.turn) & board.castling_rights
        if (refusal := explain(board, Move(king, rook)))
        and refusal.reason == Reason.CASTLING_IN_CHECK
    ]
    return [point(FLIGHT["castling"], [king, *rooks])] if rooks else []


def _defences(board: BoardCore, king: Square) -> list[Detail]:
    """The captures and blocks that look as if they would answer the check."""
    groups: dict[_Failure, list[Move]] = defaultdict(list)
    for checker, move in _tries(board, king):
        refusal = explain(board, move)
        if refusal and (failure := _failure(board, checker, move, refusal)):
            groups[failure].append(move)
    return [_defence(board, king, failure, moves) for failure, moves in groups.items()]


def _tries(board: BoardCore, king: Square) -> Iterator[tuple[Square, Move]]:
    checkers = board.checkers()
    for origin in side_pieces(board, board.turn) - [king]:
        for checker in checkers:
            for target in [checker, *between(checker, king)]:
                if not board.is_en_passant(Move(origin, target)):
                    yield checker, Move(origin, target)
        if board.ep_square and board.is_en_passant(Move(origin, board.ep_square)):
            yield min(checkers), Move(origin, board.ep_square)


def _failure(board: BoardCore, checker: Square, move: Move, refusal: Refusal) -> _Failure | None:
    """None for a move that would tempt nobody, since the piece does not go that way."""
    origin, takes = move.from_square, move.to_square == checker
    if refusal.reason == Reason.PAWN_BLOCKED and takes and abs(checker - origin) == 8:
        return _Failure("straight_ahead", checker, checker, origin)
    if refusal.reason not in _UNSAFE:
        return None
    attacker = refusal.squares[0]
    if board.is_en_passant(move):
        return _Failure("en_passant", checker, attacker)
    if refusal.reason == Reason.PINNED:
        return _Failure("pinned_take" if takes else "pinned_block", checker, attacker, origin)
    return _Failure("took_one" if takes else "blocked_one", checker, attacker)


def _defence(board: BoardCore, king: Square, failure: _Failure, moves: list[Move]) -> Detail:
    origin = moves[0].from_square
    return point(
        DEFENCE[failure.fault],
        sorted({move.from_square for move in moves}),
        [*((move.from_square, move.to_square) for move in moves), (failure.culprit, king)],
        piece=name_at(board, origin),
        origin=square_name(origin),
        targets=squares_named(sorted({move.to_square for move in moves}), "or"),
        checker=name_at(board, failure.checker),
        checker_at=square_name(failure.checker),
        **culprit(board, failure.culprit),
    )


def _no_en_passant(board: BoardCore) -> list[Detail]:
    """For a checking pawn with an enemy pawn beside it. The refusal knows how it came there."""
    for checker in board.checkers() & board.pieces(PAWN, not board.turn):
        behind = checker + 8 if board.turn else checker - 8
        for origin in board.pieces(PAWN, board.turn):
            if offset(origin, checker) in ((1, 0), (-1, 0)):
                refusal = explain(board, Move(origin, behind))
                if refusal and refusal.reason == Reason.NO_EN_PASSANT:
                    return [Detail(refusal.text, (checker,), ((origin, behind),))]
    return []
