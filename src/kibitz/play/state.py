"""The state of a game, which is rebuilt by applying its events in order."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import assert_never

from kibitz.board import Board
from kibitz.play import events
from kibitz.play.clocks import Clocks
from kibitz.play.events import Ended, Event, GameSettings, Milliseconds, Warned
from kibitz.reasons.endings import RecordedEnding, explain_recorded
from kibitz.rules.constants import Color


@dataclass
class GameState:
    """Threads share these, so treat one as immutable. `after` returns a changed copy."""

    settings: GameSettings
    _board: Board
    clocks: Clocks | None
    waiting: bool
    """True until a friend has taken the free seat."""
    version: int = 0
    """How many events there have been."""
    board_version: int = 0
    """The version at which the position last changed."""
    offer_version: int = 0
    """The version at which the position or any offer last changed."""
    draw_offer: Color | None = None
    """The side whose offer is open. The other two offers are held in the same way."""
    takeback_offer: Color | None = None
    offer_events: tuple[Event, ...] = ()
    """The offers made in this position, and the answers to them."""
    rematch_offer: Color | None = None
    rematch: str | None = None
    """The id of the rematch, once both have agreed."""
    paused: bool = False
    paused_automatically: bool = False
    turn_began: Milliseconds = 0
    """When the side to move got the turn, or the game last went on after a pause."""
    warning: Warned | None = None
    record: str | None = None
    """The PGN of an imported game."""
    ended: Ended | None = None

    @staticmethod
    def start(settings: GameSettings) -> "GameState":
        board = Board(settings.fen, chess960=settings.chess960)
        waiting = settings.policy.between_devices
        return GameState(settings, board, Clocks.start(settings), waiting)

    @property
    def board(self) -> Board:
        """Returns a copy of the board, which the caller may change."""
        return self._board.copy()

    @property
    def fen(self) -> str:
        return self._board.fen()

    @property
    def turn(self) -> Color:
        return self._board.turn

    @property
    def ply(self) -> int:
        """Returns the number of half-moves played in this game and not taken back."""
        return len(self._board.move_stack)

    @property
    def deadline(self) -> Milliseconds | None:
        """Returns when the running clock's flag falls, or None if no clock runs."""
        return self.clocks.deadline(self.turn) if self.clocks else None

    @cached_property
    def ending(self) -> RecordedEnding | None:
        """Returns the explanation of `ended`, or None while the game goes on."""
        if self.ended is None:
            return None
        return explain_recorded(self.board, self.ended.kind, self.ended.winner)

    def after(self, new_events: Iterable[Event]) -> "GameState":
        """Returns the state that these events lead to. They are not checked."""
        state = self
        for event in new_events:
            if state is self:
                state = copy(self)
                state._board = self.board
                vars(state).pop("ending", None)
            state.version += 1
            state.clocks = state.clocks and state.clocks.after(event, state.turn)
            state._apply(event)
            if isinstance(event, events.Moved | events.TookBack | events.Resumed):
                state.turn_began = event.at
        return state

    def _apply(self, event: Event) -> None:
        if isinstance(event, events.BoardEvent):
            self._apply_to_board(event)
        elif isinstance(event, events.OfferEvent):
            self._apply_offer(event)
        elif isinstance(event, events.Joined):
            self.waiting = False
        elif isinstance(event, Ended):
            self._clear_offers_and_pause()
            self.ended, self.waiting = event, False
        else:
            self.paused = not isinstance(event, events.Resumed)
            self.paused_automatically = isinstance(event, events.Paused) and event.automatic
            self.warning = event if isinstance(event, Warned) else None

    def _apply_to_board(self, event: events.BoardEvent) -> None:
        offer, mover = self.draw_offer, self.turn
        self._clear_offers_and_pause()
        self.board_version = self.offer_version = self.version
        match event:
            case events.Moved(uci):
                self._board.push_uci(uci)
                # A draw offer outlasts its maker's move. The other side declines it by moving.
                self.draw_offer = offer if offer == mover else None
            case events.TookBack(plies):
                for _ in range(plies):
                    self._board.pop()
            case events.Imported(pgn, moves):
                self.record = pgn
                for uci in moves.split():
                    self._board.push_uci(uci)
            case _:
                assert_never(event)

    def _apply_offer(self, event: events.OfferEvent) -> None:
        self.offer_version = self.version
        self.offer_events += (event,)
        match event:
            case events.OfferedDraw(side):
                self.draw_offer = side
            case events.DeclinedDraw():
                self.draw_offer = None
            case events.AskedTakeback(side):
                self.takeback_offer = side
            case events.DeclinedTakeback():
                self.takeback_offer = None
            case events.OfferedRematch(side):
                self.rematch_offer = side
            case events.DeclinedRematch():
                self.rematch_offer = None
            case events.Rematched(game_id):
                self.rematch_offer, self.rematch = None, game_id
            case _:
                assert_never(event)

    def _clear_offers_and_pause(self) -> None:
        self.draw_offer = self.takeback_offer = self.warning = None
        self.offer_events, self.paused, self.paused_automatically = (), False, False
