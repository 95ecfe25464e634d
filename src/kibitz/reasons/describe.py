"""Describes a legal move, or the attackers of a square, in words."""

from typing import NamedTuple

from kibitz.messages import Argument, Message, MessageKey, paragraph
from kibitz.reasons.board_queries import en_passant_victim
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import PAWN, PieceType, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import (
    piece_arg,
    piece_at_arg,
    pieces_arg,
    side_arg,
    square_arg,
)
from kibitz.rules.move import Move
from kibitz.rules.piece import COLORS
from kibitz.rules.position import castled_king, castled_rook

# By whether the move promotes, whether it captures, and whether its origin must be named.
_ORDINARY_MOVES = {
    (False, False, False): MessageKey("describe-move"),
    (False, False, True): MessageKey("describe-move-from"),
    (False, True, False): MessageKey("describe-capture"),
    (False, True, True): MessageKey("describe-capture-from"),
    (True, False, False): MessageKey("describe-promotion"),
    (True, True, False): MessageKey("describe-promotion-capture"),
    (True, True, True): MessageKey("describe-promotion-capture-from"),
}


class Attackers(NamedTuple):
    """The pieces of both sides that attack or defend a square, with an arrow from each."""

    message: Message
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]


def describe(board: BoardCore, move: Move) -> str:
    """Returns a legal move in words. The board is the position before it.

    >>> describe(Board(), Move.from_uci("g1f3"))
    'White knight to f3'
    """
    return str(describe_move(board, move))


def describe_move(
    board: BoardCore, move: Move, *, tell_side: bool = True, tell_mate: bool = True
) -> Message:
    """Returns the message behind `describe`, which can leave out the side or a checkmate."""
    san = board.san(move)  # This also rejects an illegal move.
    arguments: dict[str, Argument] = {
        "side": side_arg(board.turn),
        "form": "full" if tell_side else "brief",
    }
    if not move:
        return Message("describe-pass", **arguments)
    arguments["piece"] = piece_at_arg(board, move.from_square)
    arguments["origin"] = square_arg(move.from_square)
    arguments["target"] = square_arg(move.to_square)
    if move.promotion:
        arguments["promotion"] = piece_arg(move.promotion)
    description = _key_of(board, move)(**arguments)
    if san.endswith("#") and tell_mate:
        return Message("describe-checkmate", move=description)
    return Message("describe-check", move=description) if san.endswith("+") else description


def special_move_note(board: BoardCore, move: Move) -> Message | None:
    """Explains a promotion, en passant or castling to a beginner. Other moves have no note."""
    side, origin, target = side_arg(board.turn), move.from_square, move.to_square
    if move.promotion:
        return Message("describe-note-promotion", side=side, promotion=piece_arg(move.promotion))
    if board.is_en_passant(move):
        taken = square_arg(en_passant_victim(origin, target))
        return Message(
            "describe-note-en-passant", side=side, taken=taken, target=square_arg(target)
        )
    if board.is_castling(move):
        king, rook = castled_king(origin, target), castled_rook(origin, target)
        return Message(
            "describe-note-castling", side=side, king=square_arg(king), rook=square_arg(rook)
        )
    return None


def captured_by(board: BoardCore, move: Move) -> PieceType | None:
    """Returns the type of the piece that a move takes, or None if it takes nothing."""
    return (board.piece_type_at(move.to_square) or PAWN) if board.is_capture(move) else None


def describe_attackers(board: BoardCore, square: Square) -> Attackers:
    name = square_arg(square)
    sentences, attackers = [], []
    for color in COLORS:
        if found := board.attackers(color, square):
            defends = board.color_at(square) == color
            key = MessageKey("describe-defenders") if defends else MessageKey("describe-attackers")
            sentences.append(
                key(side=side_arg(color), square=name, pieces=pieces_arg(board, found))
            )
            attackers += list(found)
    message = paragraph(*sentences) if sentences else Message("describe-no-attackers", square=name)
    return Attackers(message, tuple(attackers), tuple((origin, square) for origin in attackers))


def _key_of(board: BoardCore, move: Move) -> MessageKey:
    if board.is_castling(move):
        if move.to_square > move.from_square:
            return MessageKey("describe-castles-kingside")
        return MessageKey("describe-castles-queenside")
    if board.is_en_passant(move):
        return MessageKey("describe-en-passant")
    piece = board.piece_at(move.from_square)
    others = board.attackers(board.turn, move.to_square) - [move.from_square]
    is_ambiguous = any(
        board.piece_at(other) == piece
        and board.is_legal(Move(other, move.to_square, move.promotion))
        for other in others
    )
    return _ORDINARY_MOVES[bool(move.promotion), board.is_capture(move), is_ambiguous]
