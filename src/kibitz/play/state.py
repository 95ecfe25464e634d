"""Where a game stands after some events."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import assert_never

from kibitz.board import Board
from kibitz.play.events import DeclinedDraw, Ended, Event, Moved, OfferedDraw, Terms, TookBack
from kibitz.reasons.endings import Ending, explain_recorded
from kibitz.rules.constants import Color


@dataclass(frozen=True)
class GameState:
    terms: Terms
    _board: Board
    version: int = 0
    """How many events there have been."""
    draw_offer: Color | None = None
    ended: Ended | None = None

    @staticmethod
    def start(terms: Terms) -> "GameState":
        return GameState(terms, Board(terms.fen, chess960=terms.chess960))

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
    def ending(self) -> Ending | None:
        if self.ended is None:
            return None
        return explain_recorded(self.board, self.ended.kind, self.ended.winner)

    def after(self, events: Iterable[Event]) -> "GameState":
        state = replace(self, _board=self.board)
        for event in events:
            state = replace(state._apply(event), version=state.version + 1)
        return state

    def _apply(self, event: Event) -> "GameState":
        """Moves on this state's own board, which `after` has just copied."""
        match event:
            case Moved(uci):
                # An offer outlasts its maker's move. The other side declines it by moving.
                offer = self.draw_offer if self.draw_offer == self.turn else None
                self._board.push_uci(uci)
                return replace(self, draw_offer=offer)
            case TookBack(plies):
                for _ in range(plies):
                    self._board.pop()
                return replace(self, draw_offer=None)
            case OfferedDraw(side):
                return replace(self, draw_offer=side)
            case DeclinedDraw():
                return replace(self, draw_offer=None)
            case Ended():
                return replace(self, draw_offer=None, ended=event)
            case _:
                assert_never(event)
