"""Decides what a player's request brings about."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kibitz.play import arbiter
from kibitz.play.claims import standing_draw
from kibitz.play.events import (
    DeclinedDraw,
    Ended,
    Event,
    Milliseconds,
    Moved,
    OfferedDraw,
    Paused,
    Resumed,
    TookBack,
)
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.reasons.names import side_name
from kibitz.rules.constants import Color


class Action(StrEnum):
    MOVE = auto()
    TAKE_BACK = auto()
    RESIGN = auto()
    OFFER_DRAW = auto()
    ACCEPT_DRAW = auto()
    DECLINE_DRAW = auto()
    CLAIM_DRAW = auto()
    PAUSE = auto()
    RESUME = auto()


@dataclass(frozen=True)
class Request:
    action: Action
    side: Color
    move: str | None = None
    """As typed: the move to make, or to declare with a claim."""


class NotNowError(Exception):
    """The request does not fit where the game stands. The message is for the player."""


def opening_events(state: GameState) -> list[Event]:
    """A game that is set up from a FEN may be over before it begins."""
    return arbiter.ending_on_board(state.board, 0)


def decide(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    """The events that follow. Raises NotNowError, or a MoveError with its refusal."""
    if state.ended:
        raise NotNowError("This game is over.")
    if arbiter.is_flagged(state, now):
        raise NotNowError(f"{side_name(state.turn)}'s time has run out.")
    return _DECIDERS[request.action](state, request, now)


def plies_to_take_back(state: GameState) -> int:
    """The computer's reply goes with the player's move. Zero if there is nothing to take back."""
    plies = 2 if state.terms.computer == (not state.turn) else 1
    return plies if plies <= state.ply else 0


def _move(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if request.side != state.turn:
        raise NotNowError(f"It is {side_name(state.turn)}'s turn.")
    board = state.board
    move = board.parse_move(request.move or "")
    board.push(move)
    return [Moved(move.uci(), now), *arbiter.ending_on_board(board, now)]


def _take_back(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    plies = plies_to_take_back(state)
    if not plies:
        raise NotNowError("There is no move to take back.")
    return [TookBack(plies, now)]


def _resign(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    return [arbiter.resignation(state.board, request.side, now)]


def _offer_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if state.draw_offer is None:
        return [OfferedDraw(request.side)]
    if state.draw_offer == request.side:
        raise NotNowError(f"{side_name(request.side)} has already offered a draw.")
    return _accept_draw(state, request, now)


def _accept_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    _require_offer(state, request.side)
    return [Ended(EndingKind.AGREEMENT, None, now)]


def _decline_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    _require_offer(state, request.side)
    return [DeclinedDraw()]


def _require_offer(state: GameState, to: Color) -> None:
    if state.draw_offer != (not to):
        raise NotNowError(f"{side_name(not to)} has not offered a draw.")


def _claim_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    declared = [] if request.move is None else _move(state, request, now)
    later = state.after(declared)
    if later.ended:
        return declared
    kind = standing_draw(later.board)
    if kind is None:
        # Over the board a wrongly declared move must still be played. Here nothing happens.
        raise NotNowError(
            "A draw can be claimed only when a position stands for the third time, "
            "or after fifty moves each without a capture or a pawn move."
        )
    return [*declared, Ended(kind, None, now)]


def _pause(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if state.deadline is None:
        raise NotNowError("No clock is running, so there is nothing to pause.")
    return [Paused(now)]


def _resume(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if not state.paused:
        raise NotNowError("The game is not paused.")
    return [Resumed(now)]


_DECIDERS = {
    Action.MOVE: _move,
    Action.TAKE_BACK: _take_back,
    Action.RESIGN: _resign,
    Action.OFFER_DRAW: _offer_draw,
    Action.ACCEPT_DRAW: _accept_draw,
    Action.DECLINE_DRAW: _decline_draw,
    Action.CLAIM_DRAW: _claim_draw,
    Action.PAUSE: _pause,
    Action.RESUME: _resume,
}
