"""Where a game stands after some events."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import assert_never

from kibitz.board import Board
from kibitz.play import events
from kibitz.play.clocks import Clocks
from kibitz.play.events import Ended, Event, Milliseconds, Terms, Warned
from kibitz.reasons.endings import Ending, explain_recorded
from kibitz.rules.constants import Color


@dataclass(frozen=True)
class GameState:
    terms: Terms
    _board: Board
    clocks: Clocks | None
    version: int = 0
    """How many events there have been."""
    draw_offer: Color | None = None
    paused: bool = False
    warning: Warned | None = None
    record: str | None = None
    """The PGN of an imported game."""
    ended: Ended | None = None

    @staticmethod
    def start(terms: Terms) -> "GameState":
        return GameState(terms, Board(terms.fen, chess960=terms.chess960), Clocks.start(terms))

    @property
    def board(self) -> Board:
        """A copy, because states are shared between threads."""
        return self._board.copy()

    @property
    def turn(self) -> Color:
        return self._board.turn

    @property
    def ply(self) -> int:
        """How many moves stand played in this game."""
        return len(self._board.move_stack)

    @property
    def deadline(self) -> Milliseconds | None:
        """When the running clock, if there is one, reaches zero."""
        return self.clocks.deadline(self.turn) if self.clocks else None

    @cached_property
    def ending(self) -> Ending | None:
        if self.ended is None:
            return None
        return explain_recorded(self.board, self.ended.kind, self.ended.winner)

    def after(self, happened: Iterable[Event]) -> "GameState":
        state = self
        for event in happened:
            board = self.board if state is self else state._board
            clocks = state.clocks and state.clocks.after(event, state.turn)
            state = replace(state, _board=board, clocks=clocks, version=state.version + 1)
            state = state._apply(event)
        return state

    def _apply(self, event: Event) -> "GameState":
        """Moves on this state's own board, which `after` has copied."""
        match event:
            case events.Moved() | events.TookBack() | events.Imported():
                return self._play(event)
            case events.OfferedDraw(side):
                return replace(self, draw_offer=side)
            case events.DeclinedDraw():
                return replace(self, draw_offer=None)
            case events.Paused():
                return replace(self, paused=True)
            case events.Warned():
                return replace(self, paused=True, warning=event)
            case events.Resumed():
                return self._going_on(self.draw_offer)
            case events.Ended():
                return replace(self._going_on(None), ended=event)
            case _:
                assert_never(event)

    def _play(self, event: events.Moved | events.TookBack | events.Imported) -> "GameState":
        if isinstance(event, events.Imported):
            for uci in event.moves.split():
                self._board.push_uci(uci)
            return replace(self, record=event.pgn)
        if isinstance(event, events.TookBack):
            for _ in range(event.plies):
                self._board.pop()
            return self._going_on(None)
        # An offer outlasts its maker's move. The other side declines it by moving.
        offer = self.draw_offer if self.draw_offer == self.turn else None
        self._board.push_uci(event.uci)
        return self._going_on(offer)

    def _going_on(self, draw_offer: Color | None) -> "GameState":
        return replace(self, draw_offer=draw_offer, paused=False, warning=None)
