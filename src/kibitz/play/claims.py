"""The draws that a player may claim: by repetition (Article 9.2) and by fifty moves (9.3)."""

from typing import NamedTuple

from kibitz.board import Board
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.reasons.names import side_name
from kibitz.rules.move import Move

_STANDING = {
    EndingKind.THREEFOLD_REPETITION: "This position has stood on the board three times, "
    "so either player may claim a draw.",
    EndingKind.FIFTY_MOVES: "Each side has made fifty moves without a capture or a pawn move, "
    "so either player may claim a draw.",
}
_BY_DECLARING = {
    EndingKind.THREEFOLD_REPETITION: "{side}'s next move can bring back a position for the "
    "third time. {side} may name that move and claim a draw.",
    EndingKind.FIFTY_MOVES: "One more move makes fifty each without a capture or a pawn move. "
    "{side} may name that move and claim a draw.",
}


class Claim(NamedTuple):
    kind: EndingKind
    move: Move | None
    """The move to declare, or None if the draw already stands."""
    text: str


def claims(state: GameState) -> list[Claim]:
    """The draw that stands on the board, or else each move that would bring one about."""
    board = state.board
    if state.ended or not board.can_claim_draw():
        return []
    if kind := standing_draw(board):
        return [Claim(kind, None, _STANDING[kind])]
    side = side_name(board.turn)
    found = []
    for move in board.legal_moves:
        board.push(move)
        if kind := standing_draw(board):
            found.append(Claim(kind, move, _BY_DECLARING[kind].format(side=side)))
        board.pop()
    return found


def standing_draw(board: Board) -> EndingKind | None:
    if board.is_repetition(3):
        return EndingKind.THREEFOLD_REPETITION
    return EndingKind.FIFTY_MOVES if board.is_fifty_moves() else None
