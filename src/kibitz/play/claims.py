"""Finds the draws that a player may claim: by repetition (Article 9.2) and by fifty moves (9.3)."""

from typing import Literal, NamedTuple

from kibitz.board import Board
from kibitz.messages import Message, MessageKey
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move

ClaimKind = Literal[EndingKind.THREEFOLD_REPETITION, EndingKind.FIFTY_MOVES]

_ON_BOARD = {
    EndingKind.THREEFOLD_REPETITION: Message("claim-repetition"),
    EndingKind.FIFTY_MOVES: Message("claim-fifty-moves"),
}
_BY_NEXT_MOVE = {
    EndingKind.THREEFOLD_REPETITION: MessageKey("claim-repetition-by-move"),
    EndingKind.FIFTY_MOVES: MessageKey("claim-fifty-moves-by-move"),
}


class Claim(NamedTuple):
    kind: ClaimKind
    move: Move | None
    """The move that must be declared, or None if the present position is enough."""
    message: Message


def claims(state: GameState) -> list[Claim]:
    """Returns the claim in the present position, or else one for each move that would give one."""
    board = state.board
    if state.ended or not board.can_claim_draw():
        return []
    if kind := claimable_draw(board):
        return [Claim(kind, None, _ON_BOARD[kind])]
    side = side_arg(board.turn)
    found = []
    for move in board.legal_moves:
        board.push(move)
        if kind := claimable_draw(board):
            found.append(Claim(kind, move, _BY_NEXT_MOVE[kind](side=side)))
        board.pop()
    return found


def claimable_draw(board: Board) -> ClaimKind | None:
    """Returns the draw that can be claimed in this position, without declaring a move."""
    if board.is_repetition(3):
        return EndingKind.THREEFOLD_REPETITION
    return EndingKind.FIFTY_MOVES if board.is_fifty_moves() else None
