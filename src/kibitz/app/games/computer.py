"""The computer as an opponent: what it does next."""

import time
from typing import NamedTuple

from kibitz.app.games.service import Game, GameService
from kibitz.engine import Engine, EngineError, Limit
from kibitz.engine.base import BaseEngine
from kibitz.engine.draw_policy import accepts_draw
from kibitz.engine.move_delay import natural_pause
from kibitz.play.claims import standing_draw
from kibitz.play.events import Milliseconds, Paused
from kibitz.play.referee import decide
from kibitz.play.requests import Action, Request
from kibitz.play.state import GameState
from kibitz.rules.constants import BLACK, WHITE

_FIRST_TO_CLAIM = 4  # Weaker levels let a beginner go on looking for the mate.
_UNTIMED_SECONDS = 1.0  # For another engine. A level has its own limits.
_SAVING_SECONDS = 0.2


class Plan(NamedTuple):
    request: Request
    wait: float
    """The seconds to let pass first, so that the move does not seem to come from nowhere."""


def must_act(state: GameState) -> bool:
    """In an automatic pause it still makes its move, so that the player's next one goes on."""
    side = state.settings.computer
    if side is None or state.ended:
        return False
    may_move = not state.paused or state.paused_automatically
    return state.draw_offer == (not side) or (state.turn == side and may_move)


def plan(state: GameState, now: Milliseconds, engine: BaseEngine | None = None) -> Plan:
    """Thinks, which may take seconds. `engine` takes the place of the game's level."""
    side, level, board = bool(state.settings.computer), state.settings.level or 0, state.board
    if state.draw_offer == (not side):
        agrees = accepts_draw(board, level, side)
        return Plan(Request(Action.ACCEPT_DRAW if agrees else Action.DECLINE_DRAW, side), 0.5)
    if level >= _FIRST_TO_CLAIM and standing_draw(board) and accepts_draw(board, level, side):
        return Plan(Request(Action.CLAIM_DRAW, side), 0.5)
    started = time.monotonic()
    limit = _limit(state, now) or Limit(time=_UNTIMED_SECONDS if engine else None)
    move = (engine or Engine(level)).play(board, limit).move
    if move is None:
        raise EngineError("The engine named no move.")
    pause = natural_pause(board, limit.white_clock if side == WHITE else limit.black_clock)
    return Plan(Request(Action.MOVE, side, move.uci()), max(0, started + pause - time.monotonic()))


def carry_out(games: GameService, game: Game, request: Request) -> Game:
    """Raises NotNowError if the game has changed while the computer thought."""
    now = max(games.decision_time(), game.state.turn_began)
    events = decide(game.state, request, now)
    later = game.state.after(events)
    if game.state.paused and later.deadline is not None:
        events.append(Paused(now, automatic=True))
    return games.append(game, events)


def _limit(state: GameState, now: Milliseconds) -> Limit | None:
    if state.clocks is None:
        return None
    left = [max(0.01, ms / 1000 - _SAVING_SECONDS) for ms in state.clocks.read(state.turn, now)]
    added = state.clocks.increment / 1000
    return Limit(white_clock=left[WHITE], black_clock=left[BLACK], white_inc=added, black_inc=added)
