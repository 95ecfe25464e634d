"""Explains a stalemate: why the king cannot move, then each pinned piece, then the rest."""

from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import side_pieces, square_ahead
from kibitz.reasons.endings.ending import Detail, Evidence, arrows_of, make_detail
from kibitz.reasons.endings.flights import explain_flights
from kibitz.reasons.explanation import culprit_arguments
from kibitz.reasons.legality import find_refusal
from kibitz.reasons.refusal import Reason
from kibitz.rules.constants import PAWN, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import (
    piece_at_arg,
    pieces_arg,
    side_arg,
    square_arg,
    squares_arg,
)
from kibitz.rules.move import Move


def explain_stalemate(board: BoardCore) -> Evidence:
    king = board.king(board.turn)
    if king is None or not board.is_stalemate():
        return Evidence()
    others = side_pieces(board, board.turn) - [king]
    pins = {origin: pin for origin in others if (pin := _pin(board, origin))}
    blocked = others - list(pins)
    pawns = board.pieces(PAWN, board.turn)
    attacks = [*explain_flights(board, king), *pins.values()]
    no_check = Message("detail-stalemate-no-check", king=square_arg(king))
    details = [make_detail(no_check, [king]), *attacks]
    if blocked & pawns:
        details.append(_blocked_pawns(board, list(blocked & pawns)))
    if blocked - pawns:
        details.append(_shut_in(board, list(blocked - pawns)))
    if not others:
        lone_king = Message("detail-stalemate-lone-king", side=side_arg(board.turn))
        details.append(make_detail(lone_king))
    return Evidence(None, [king, *others], arrows_of(attacks), details)


def _pin(board: BoardCore, origin: Square) -> Detail | None:
    """Returns a detail if the piece would have a move but for its king's safety."""
    targets = board.attacks(origin)
    if board.piece_type_at(origin) == PAWN:
        targets |= [square_ahead(origin, board.turn)]
    # En passant comes last, since its message says that the pawn has no other move.
    for move in sorted((Move(origin, target) for target in targets), key=board.is_en_passant):
        refusal = find_refusal(board, move)
        if refusal and refusal.reason == Reason.PINNED:
            if board.is_en_passant(move):
                key = MessageKey("detail-stalemate-en-passant")
            else:
                key = MessageKey("detail-stalemate-pinned")
            message = key(
                piece=piece_at_arg(board, origin),
                origin=square_arg(origin),
                **culprit_arguments(board, refusal.squares[0]),
            )
            return make_detail(message, [origin], refusal.arrows[:1])
    return None


def _blocked_pawns(board: BoardCore, pawns: list[Square]) -> Detail:
    arrows = [(pawn, square_ahead(pawn, board.turn)) for pawn in pawns]
    return make_detail(Message("detail-stalemate-pawns", origins=squares_arg(pawns)), pawns, arrows)


def _shut_in(board: BoardCore, squares: list[Square]) -> Detail:
    side, pieces = side_arg(board.turn), pieces_arg(board, squares)
    return make_detail(Message("detail-stalemate-shut-in", side=side, pieces=pieces), squares)
