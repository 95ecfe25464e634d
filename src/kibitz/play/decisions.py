"""Decides whether a player's request is allowed, and which events it leads to."""

from kibitz.messages import Message
from kibitz.play import endings, offers
from kibitz.play.claims import claimable_draw
from kibitz.play.events import Ended, Event, Milliseconds, Moved, Paused, Resumed
from kibitz.play.requests import Action, NotAllowedError, PlayerRequest
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.rules.message_arguments import side_arg


def initial_events(state: GameState) -> list[Event]:
    """Returns the ending of a game that is set up in a finished position, or else nothing."""
    return endings.ending_on_board(state.board, 0)


def decide(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    """Returns the request's events. Raises NotAllowedError, or MoveError for an illegal move."""
    if state.ended:
        raise NotAllowedError(Message("game-is-over"))
    if state.waiting and request.action != Action.ABORT:
        raise NotAllowedError(Message("game-waits-for-friend"))
    if _is_too_late(state, request, now):
        raise NotAllowedError(Message("game-time-has-run-out", side=side_arg(state.turn)))
    return _HANDLERS[request.action](state, request, now)


def can_abort(state: GameState) -> bool:
    return state.settings.policy.abort and state.ply < 2 and not state.ended


def _is_too_late(state: GameState, request: PlayerRequest, now: Milliseconds) -> bool:
    if state.clocks is None or state.deadline is None:
        return False
    return state.clocks.read(state.turn, now - _lag_refund(state, request, now))[state.turn] == 0


def _lag_refund(state: GameState, request: PlayerRequest, now: Milliseconds) -> Milliseconds:
    return state.clocks.lag_refund(state.turn, now, request.think_time) if state.clocks else 0


def _move(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    if request.side != state.turn:
        raise NotAllowedError(Message("game-other-sides-turn", side=side_arg(state.turn)))
    board = state.board
    move = board.parse_move(request.move or "")
    board.push(move)
    moved = Moved(move.uci(), now, _lag_refund(state, request, now))
    return [moved, *endings.ending_on_board(board, now)]


def _resign(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    return [endings.resignation(state.board, request.side, now)]


def _abort(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    if not can_abort(state):
        raise NotAllowedError(Message("game-cannot-abort"))
    return [Ended(EndingKind.ABORTED, None, now)]


def _claim_draw(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    declared = [] if request.move is None else _move(state, request, now)
    later = state.after(declared)
    if later.ended:
        return declared
    kind = claimable_draw(later.board)
    if kind is None:
        # Over the board a wrongly declared move must still be played. Here nothing happens.
        raise NotAllowedError(Message("claim-unfounded"))
    return [*declared, Ended(kind, None, now)]


def _pause(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    if not state.settings.policy.pause:
        raise NotAllowedError(Message("game-cannot-pause"))
    if state.deadline is None and not state.paused_automatically:
        raise NotAllowedError(Message("game-no-clock-to-pause"))
    return [Paused(now)]


def _resume(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    if not state.paused:
        raise NotAllowedError(Message("game-not-paused"))
    return [Resumed(now)]


_HANDLERS = {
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
