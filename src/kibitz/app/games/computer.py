"""The computer as an opponent: chooses its next move or answer, and stores it."""

import time
from typing import NamedTuple

from kibitz.app.games.characters import CHARACTERS
from kibitz.app.games.service import Game, GameService
from kibitz.engine import Engine, EngineError, Limit
from kibitz.engine.base import BaseEngine
from kibitz.engine.draw_policy import accepts_draw
from kibitz.engine.move_delay import natural_pause
from kibitz.messages import Message
from kibitz.play.claims import claimable_draw
from kibitz.play.decisions import decide
from kibitz.play.events import Milliseconds, Paused
from kibitz.play.requests import Action, PlayerRequest
from kibitz.play.state import GameState
from kibitz.rules.constants import BLACK, WHITE

_LOWEST_LEVEL_TO_CLAIM = 4  # Weaker levels let a beginner go on looking for the mate.
_UNTIMED_SECONDS = 1.0  # For an external engine. A level has its own limits.
_MOVE_OVERHEAD_SECONDS = 0.2  # Kept back from the clock for storing the move.
_ANSWER_DELAY_SECONDS = 0.5


class Plan(NamedTuple):
    request: PlayerRequest
    delay: float
    """The seconds to wait before `submit`, so that the move does not seem to come from nowhere."""


def must_act(state: GameState) -> bool:
    """Tells whether the computer has to move or to answer a draw offer.

    It moves during an automatic pause too, so that the player's next move resumes the game.
    """
    side = state.settings.computer
    if side is None or state.ended:
        return False
    may_move = not state.paused or state.paused_automatically
    return state.draw_offer == (not side) or (state.turn == side and may_move)


def plan(state: GameState, now: Milliseconds, engine: BaseEngine | None = None) -> Plan:
    """Chooses what to do, which may take seconds. `engine` takes the place of the game's level."""
    side, level, board = bool(state.settings.computer), state.settings.level or 0, state.board
    if state.draw_offer == (not side):
        answer = Action.ACCEPT_DRAW if accepts_draw(board, level, side) else Action.DECLINE_DRAW
        return Plan(PlayerRequest(answer, side), _ANSWER_DELAY_SECONDS)
    if (
        level >= _LOWEST_LEVEL_TO_CLAIM
        and claimable_draw(board)
        and accepts_draw(board, level, side)
    ):
        return Plan(PlayerRequest(Action.CLAIM_DRAW, side), _ANSWER_DELAY_SECONDS)
    started = time.monotonic()
    limit = _search_limit(state, now) or Limit(time=_UNTIMED_SECONDS if engine else None)
    character = state.settings.character
    style = CHARACTERS[character].style if character else None
    move = (engine or Engine(level, style=style)).play(board, limit).move
    if move is None:
        raise EngineError(Message("game-engine-gave-no-move"))
    pause = natural_pause(board, limit.white_clock if side == WHITE else limit.black_clock)
    return Plan(
        PlayerRequest(Action.MOVE, side, move.uci()), max(0, started + pause - time.monotonic())
    )


def submit(games: GameService, game: Game, request: PlayerRequest) -> Game:
    """Stores the computer's request. Raises NotAllowedError if the game has changed meanwhile."""
    now = max(games.now_for_decision(), game.state.turn_began)
    events = decide(game.state, request, now)
    later = game.state.after(events)
    if game.state.paused and later.deadline is not None:
        events.append(Paused(now, automatic=True))
    return games.append(game, events)


def _search_limit(state: GameState, now: Milliseconds) -> Limit | None:
    if state.clocks is None:
        return None
    left = [
        max(0.01, ms / 1000 - _MOVE_OVERHEAD_SECONDS) for ms in state.clocks.read(state.turn, now)
    ]
    added = state.clocks.increment / 1000
    return Limit(white_clock=left[WHITE], black_clock=left[BLACK], white_inc=added, black_inc=added)
