"""Starts games and plays them. Whatever a call returns is already on the disk."""

import secrets
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from cachetools import LRUCache

from kibitz.app import labels
from kibitz.app.errors import NoSuchGameError, NotNowError, NotYourSeatError
from kibitz.app.setup import rematch_terms
from kibitz.coach.advice import find_danger
from kibitz.play.events import Event, Milliseconds, Terms, Warned
from kibitz.play.referee import Action, Request, decide, opening_events
from kibitz.play.state import GameState
from kibitz.reasons.names import side_name
from kibitz.reasons.text import read_move
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store.errors import OvertakenError
from kibitz.store.games import GameRow, GameStore, NewGame, Search

__all__ = ["Game", "GameRow", "Games", "NewGame", "Search"]

REMEMBERED_GAMES = 4096
_USUAL_TERMS = Terms()
_EVERY_GAME = Search()
_CHANGED = "The game has changed in the meantime, so nothing was done."


@dataclass(frozen=True)
class Game:
    row: GameRow
    state: GameState


def new_id() -> str:
    return secrets.token_hex(12)


class Games:
    def __init__(self, store: GameStore, now: Callable[[], Milliseconds]) -> None:
        self._store = store
        self.now = now
        # Only saves replaying: each read still asks the database for later events.
        self._states: LRUCache[str, GameState] = LRUCache(REMEMBERED_GAMES)
        self._states_lock = threading.Lock()

    def start(self, player: str, terms: Terms = _USUAL_TERMS) -> Game:
        seats = {side: None if side == terms.computer else player for side in (WHITE, BLACK)}
        state = GameState.start(terms)
        events = opening_events(state)
        keywords = labels.keywords(terms, f"{self._today().astimezone():%Y-%m-%d %B}")
        game = NewGame(new_id(), seats, events, state.after(events), keywords)
        self.add(player, [game])
        return self.get(game.id)

    def add(self, player: str, games: Sequence[NewGame]) -> list[str]:
        return self._store.create(player, games, self._today())

    def rematch(self, player: str, game_id: str) -> Game:
        terms = self.seated(player, game_id).row.terms
        if terms.opponent == "imported":
            raise NotNowError("An imported game has no rematch.")
        return self.start(player, rematch_terms(terms))

    def get(self, game_id: str) -> Game:
        with self._states_lock:
            known = self._states.get(game_id)
        loaded = self._store.load(game_id, known)
        if loaded is None:
            raise NoSuchGameError
        game = Game(*loaded)
        with self._states_lock:
            self._states[game_id] = game.state
        return game

    def seated(self, player: str, game_id: str) -> Game:
        game = self.get(game_id)
        if not game.row.seats_of(player):
            raise NotYourSeatError("This game belongs to other players, so you can only watch it.")
        return game

    def page(
        self, player: str, search: Search = _EVERY_GAME, offset: int = 0, limit: int = 20
    ) -> tuple[list[GameRow], int]:
        return self._store.page(player, search, offset, limit)

    def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        """A cheap way to see which games have changed. Deleted ones are absent."""
        return self._store.versions(game_ids)

    def delete(self, player: str, game_id: str) -> None:
        self.seated(player, game_id)
        self._store.delete(game_id)

    def move(
        self,
        player: str,
        game_id: str,
        text: str,
        ply: int,
        version: int | None = None,
        coached: bool = False,
    ) -> Game:
        """Makes the move that follows `ply` others. Sending the same one again is harmless."""
        game = self.seated(player, game_id)
        try:
            if ply != game.state.ply:
                raise NotNowError(_CHANGED)
            events = self._decide(
                player, game, Request(Action.MOVE, game.state.turn, text), version
            )
            return self.append(game, events + (self._warning(game, events) if coached else []))
        except NotNowError:
            game = self.get(game_id)
            if _side_that_played(game.state, text, ply) in game.row.seats_of(player):
                return game
            raise

    def act(self, player: str, game_id: str, request: Request, version: int) -> Game:
        """The version ties the request to the game as the player saw it."""
        game = self.seated(player, game_id)
        return self.append(game, self._decide(player, game, request, version))

    def append(self, game: Game, events: Sequence[Event]) -> Game:
        """Raises NotNowError if the game has moved on since it was read."""
        try:
            self._store.append(game.row.id, events, game.state.after(events), self._today())
        except OvertakenError:
            raise NotNowError(_CHANGED) from None
        return self.get(game.row.id)

    def _decide(
        self, player: str, game: Game, request: Request, version: int | None
    ) -> list[Event]:
        if version not in (None, game.state.version):
            raise NotNowError(_CHANGED)
        if not game.state.ended and request.side not in game.row.seats_of(player):
            side = side_name(request.side)
            if request.action == Action.MOVE:
                raise NotYourSeatError(f"It is {side}'s turn, not yours.")
            raise NotYourSeatError(f"You are not playing {side} in this game.")
        return decide(game.state, request, self.now())

    def _warning(self, game: Game, events: list[Event]) -> list[Event]:
        state = game.state.after(events)
        if state.ended or state.terms.computer is None:
            return []
        danger = find_danger(state.board)
        return [Warned(danger.reply.uci(), danger.mate_in, self.now())] if danger else []

    def _today(self) -> datetime:
        return datetime.fromtimestamp(self.now() / 1000, UTC)


def _side_that_played(state: GameState, text: str, ply: int) -> Color | None:
    """Who made this very move after `ply` others, if it has been made."""
    if ply >= state.ply:
        return None
    board = state.board
    made = [board.pop() for _ in range(state.ply - ply)][-1]
    return board.turn if read_move(board, text) == made else None
