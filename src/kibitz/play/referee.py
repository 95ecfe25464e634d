"""Decides what a player's request brings about."""

from kibitz.play import arbiter, offers
from kibitz.play.claims import standing_draw
from kibitz.play.events import Ended, Event, Milliseconds, Moved, Paused, Resumed
from kibitz.play.requests import Action, NotAllowedError, Request
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.reasons.names import side_name


def opening_events(state: GameState) -> list[Event]:
    """A game that is set up from a FEN may be over before it begins."""
    return arbiter.ending_on_board(state.board, 0)


def decide(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    """The events that follow. Raises NotNowError, or a MoveError with its refusal."""
    if state.ended:
        raise NotAllowedError("This game is over.")
    if state.waiting and request.action != Action.ABORT:
        raise NotAllowedError("The game begins when your friend has joined.")
    if _is_late(state, request, now):
        raise NotAllowedError(f"{side_name(state.turn)}'s time has run out.")
    return _DECIDERS[request.action](state, request, now)


def can_abort(state: GameState) -> bool:
    return state.settings.opponent == "friend" and state.ply < 2 and not state.ended


def _is_late(state: GameState, request: Request, now: Milliseconds) -> bool:
    if state.clocks is None or state.deadline is None:
        return False
    return state.clocks.read(state.turn, now - _refund(state, request, now))[state.turn] == 0


def _refund(state: GameState, request: Request, now: Milliseconds) -> Milliseconds:
    return state.clocks.refund(state.turn, now, request.thought) if state.clocks else 0


def _move(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if request.side != state.turn:
        raise NotAllowedError(f"It is {side_name(state.turn)}'s turn.")
    board = state.board
    move = board.parse_move(request.move or "")
    board.push(move)
    moved = Moved(move.uci(), now, _refund(state, request, now))
    return [moved, *arbiter.ending_on_board(board, now)]


def _resign(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    return [arbiter.resignation(state.board, request.side, now)]


def _abort(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if not can_abort(state):
        raise NotAllowedError(
            "Only a game between friends can be called off, before both have moved."
        )
    return [Ended(EndingKind.ABORTED, None, now)]


def _claim_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    declared = [] if request.move is None else _move(state, request, now)
    later = state.after(declared)
    if later.ended:
        return declared
    kind = standing_draw(later.board)
    if kind is None:
        # Over the board a wrongly declared move must still be played. Here nothing happens.
        raise NotAllowedError(
            "A draw can be claimed only when a position stands for the third time, "
            "or after fifty moves each without a capture or a pawn move."
        )
    return [*declared, Ended(kind, None, now)]


def _pause(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if state.settings.opponent == "friend":
        raise NotAllowedError("A game between two devices cannot be paused.")
    if state.deadline is None and not state.paused_automatically:
        raise NotAllowedError("No clock is running, so there is nothing to pause.")
    return [Paused(now)]


def _resume(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if not state.paused:
        raise NotAllowedError("The game is not paused.")
    return [Resumed(now)]


_DECIDERS = {
    Action.MOVE: _move,
    Action.RESIGN: _resign,
    Action.ABORT: _abort,
    Action.CLAIM_DRAW: _claim_draw,
    Action.PAUSE: _pause,
    Action.RESUME: _resume,
    Action.OFFER_DRAW: offers.offer_draw,
    Action.ACCEPT_DRAW: offers.accept_draw,
    Action.DECLINE_DRAW: offers.decline_draw,
    Action.TAKE_BACK: offers.take_back,
    Action.ACCEPT_TAKEBACK: offers.accept_takeback,
    Action.DECLINE_TAKEBACK: offers.decline_takeback,
}
