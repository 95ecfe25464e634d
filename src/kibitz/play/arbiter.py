"""The endings that nobody asks for, and who wins when a player gives up or runs out of time."""

from kibitz.board import Board
from kibitz.mate import can_mate
from kibitz.play.events import Ended, Event, Milliseconds
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind, find_ending
from kibitz.rules.constants import Color


def ending_on_board(board: Board, now: Milliseconds) -> list[Event]:
    found = find_ending(board)
    return [Ended(*found, now)] if found else []


def is_flagged(state: GameState, now: Milliseconds) -> bool:
    return state.deadline is not None and state.deadline <= now


def timeout(state: GameState, now: Milliseconds) -> list[Event]:
    if not is_flagged(state, now):
        return []
    return [_loss(state.board, state.turn, EndingKind.TIMEOUT, EndingKind.DRAWN_TIMEOUT, now)]


def resignation(board: Board, side: Color, now: Milliseconds) -> Ended:
    return _loss(board, side, EndingKind.RESIGNATION, EndingKind.DRAWN_RESIGNATION, now)


def _loss(board: Board, loser: Color, lost: EndingKind, drawn: EndingKind, now: int) -> Ended:
    """A mate that can be neither found nor ruled out counts as possible."""
    if can_mate(board, not loser).possible is False:
        return Ended(drawn, None, now)
    return Ended(lost, not loser, now)
