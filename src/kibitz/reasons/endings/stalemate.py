"""Why nothing can move: the king, then each pinned piece, then the rest in groups."""

from kibitz.reasons.endings.ending import Account, Detail, arrows_of, point
from kibitz.reasons.endings.flights import explain_flights
from kibitz.reasons.endings.sentences import STUCK
from kibitz.reasons.explain import explain
from kibitz.reasons.geometry import side_pieces
from kibitz.reasons.names import culprit, name_at, pieces_on, side_name, squares_named
from kibitz.reasons.refusal import Reason
from kibitz.rules.constants import PAWN, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name


def explain_stalemate(board: BoardCore) -> Account:
    king = board.king(board.turn)
    if king is None or not board.is_stalemate():
        return Account()
    others = side_pieces(board, board.turn) - [king]
    pins = {origin: pin for origin in others if (pin := _pin(board, origin))}
    blocked = others - list(pins)
    pawns = board.pieces(PAWN, board.turn)
    net = [*explain_flights(board, king), *pins.values()]
    details = [point(STUCK["no_check"], [king], at=square_name(king)), *net]
    if blocked & pawns:
        details.append(_blocked_pawns(board, list(blocked & pawns)))
    if blocked - pawns:
        details.append(_shut_in(board, list(blocked - pawns)))
    if not others:
        details.append(point(STUCK["alone"], side=side_name(board.turn)))
    return Account(None, [king, *others], arrows_of(net), details)


def _pin(board: BoardCore, origin: Square) -> Detail | None:
    """For a piece that would have a move, but for its king."""
    targets = board.attacks(origin)
    if board.piece_type_at(origin) == PAWN:
        targets |= [_ahead(board, origin)]
    # En passant comes last, since its sentence says that the pawn has nothing else.
    for move in sorted((Move(origin, target) for target in targets), key=board.is_en_passant):
        refusal = explain(board, move)
        if refusal and refusal.reason == Reason.PINNED:
            return point(
                STUCK["en_passant" if board.is_en_passant(move) else "pinned"],
                [origin],
                refusal.arrows[:1],
                piece=name_at(board, origin),
                origin=square_name(origin),
                **culprit(board, refusal.squares[0]),
            )
    return None


def _blocked_pawns(board: BoardCore, pawns: list[Square]) -> Detail:
    return point(
        STUCK["pawns" if len(pawns) > 1 else "pawn"],
        pawns,
        [(pawn, _ahead(board, pawn)) for pawn in pawns],
        origins=squares_named(pawns, "and"),
    )


def _shut_in(board: BoardCore, pieces: list[Square]) -> Detail:
    side = side_name(board.turn)
    return point(STUCK["shut_in"], pieces, side=side, pieces=pieces_on(board, pieces))


def _ahead(board: BoardCore, pawn: Square) -> Square:
    return pawn + 8 if board.turn else pawn - 8
