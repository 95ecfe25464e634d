"""Creates the event that ends a game: on the board, on time, by resignation or by absence."""

from kibitz.board import Board
from kibitz.mate import can_mate
from kibitz.play.events import Ended, Event, Milliseconds
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind, find_ending
from kibitz.rules.constants import Color


def ending_on_board(board: Board, now: Milliseconds) -> list[Event]:
    """Returns the ending that needs no claim, such as checkmate, or else an empty list."""
    found = find_ending(board)
    return [Ended(*found, now)] if found else []


def is_flagged(state: GameState, now: Milliseconds) -> bool:
    """Tells whether the side to move has run out of time."""
    return state.deadline is not None and state.deadline <= now


def timeout(state: GameState, now: Milliseconds) -> list[Event]:
    """Returns the ending if the side to move has run out of time, or else an empty list."""
    if not is_flagged(state, now):
        return []
    return [_loss(state.board, state.turn, EndingKind.TIMEOUT, EndingKind.DRAWN_TIMEOUT, now)]


def resignation(board: Board, side: Color, now: Milliseconds) -> Ended:
    return _loss(board, side, EndingKind.RESIGNATION, EndingKind.DRAWN_RESIGNATION, now)


def desertion(board: Board, side: Color, now: Milliseconds) -> Ended:
    """Returns the ending for a game that `side` has abandoned."""
    return _loss(board, side, EndingKind.DESERTION, EndingKind.DRAWN_DESERTION, now)


def _loss(
    board: Board, loser: Color, lost: EndingKind, drawn: EndingKind, now: Milliseconds
) -> Ended:
    """Returns a loss, or a draw if it is proved that the opponent can never mate."""
    if can_mate(board, not loser).possible is False:
        return Ended(drawn, None, now)
    return Ended(lost, not loser, now)
