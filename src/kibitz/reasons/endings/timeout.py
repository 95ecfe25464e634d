"""Explains why running out of time loses even against very few pieces, by showing a mate."""

from kibitz.mate import can_mate
from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import side_pieces
from kibitz.reasons.endings.ending import Detail, Evidence, make_detail
from kibitz.rules.constants import KING, QUEEN, ROOK, Color
from kibitz.rules.core import COMPILED, BoardCore
from kibitz.rules.message_arguments import (
    piece_arg,
    piece_at_arg,
    pieces_arg,
    side_arg,
    square_arg,
)
from kibitz.rules.move import Move

VIEW_NODES = 40_000 if COMPILED else 1_000
"""The budget of a mate search that runs each time a finished game is shown."""

_FEW_PIECES = 2  # Against more pawns, knights and bishops than this, nobody doubts the loss.


def explain_timeout(board: BoardCore, winner: Color) -> Evidence:
    pieces = side_pieces(board, winner) - board.pieces(KING, winner)
    if len(pieces) > _FEW_PIECES or board.pieces(QUEEN, winner) or board.pieces(ROOK, winner):
        return Evidence()
    verdict = can_mate(board, winner, nodes=VIEW_NODES)
    if verdict.possible is False:
        return Evidence()
    rule = make_detail(Message("detail-timeout-rule"), pieces)
    if not verdict.line:
        return Evidence(details=[rule])
    message = Message(
        "ending-timeout-mate-possible", winner=side_arg(winner), loser=side_arg(not winner)
    )
    return Evidence(message, pieces, (), [rule, *_describe_mate(board, verdict.line)], verdict.line)


def _describe_mate(start: BoardCore, line: list[Move]) -> list[Detail]:
    """Returns details with no drawings, since they speak of positions that never arose."""
    board = start.copy(stack=False)
    promotions = []
    for move in line[:-1]:
        if move.promotion:
            promotions.append(_promotion(board.turn, move))
        board.push(move)
    last, number = line[-1], board.fullmove_number
    board.push(last)
    (king,) = board.pieces(KING, board.turn)
    if last.promotion:
        key = MessageKey("detail-timeout-mate-by-promotion")
    else:
        key = MessageKey("detail-timeout-mate")
    mate = key(
        number=number,
        side=side_arg(not board.turn),
        piece=piece_at_arg(board, last.to_square),
        target=square_arg(last.to_square),
        king=square_arg(king),
    )
    messages = [mate, *promotions]
    if own := board.attacks(king) & side_pieces(board, board.turn):
        messages.append(Message("detail-timeout-hemmed-in", pieces=pieces_arg(board, own)))
    return [make_detail(message) for message in messages]


def _promotion(color: Color, move: Move) -> Message:
    return Message(
        "detail-timeout-promotion",
        side=side_arg(color),
        piece=piece_arg(move.promotion),
        target=square_arg(move.to_square),
    )
