"""Starts games and plays them. Whatever a call returns is already on the disk."""

import secrets
import threading
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from cachetools import LRUCache

from kibitz.app.errors import NoSuchGameError, NotNowError, NotYourSeatError
from kibitz.app.setup import first_board
from kibitz.play.events import Terms
from kibitz.play.referee import Action, Request, decide, opening_events
from kibitz.play.state import GameState
from kibitz.reasons.names import side_name
from kibitz.reasons.text import read_move
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.store.errors import OvertakenError
from kibitz.store.games import GameRow, GameStore

__all__ = ["Game", "GameRow", "Games"]

REMEMBERED_GAMES = 4096
_CHANGED = "The game has changed in the meantime, so nothing was done."


@dataclass(frozen=True)
class Game:
    row: GameRow
    state: GameState


class Games:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        # Only saves replaying: each read still asks the database for later events.
        self._states: LRUCache[str, GameState] = LRUCache(REMEMBERED_GAMES)
        self._states_lock = threading.Lock()

    def start(self, player: str, fen: str | None = None, chess960: bool = False) -> Game:
        board = first_board(fen, chess960)
        terms = Terms(fen=board.fen(en_passant="xfen"), chess960=board.chess960)
        return self._begin(terms, {WHITE: player, BLACK: player})

    def rematch(self, player: str, game_id: str) -> Game:
        """A new game on the same terms."""
        row = self._seated(player, game_id).row
        return self._begin(row.terms, {WHITE: row.players[BLACK], BLACK: row.players[WHITE]})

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

    def page(
        self, player: str, offset: int = 0, limit: int = 20, unfinished: bool = False
    ) -> tuple[list[GameRow], int]:
        return self._store.page(player, offset, limit, unfinished)

    def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        """A cheap way to see which games have changed. Deleted ones are absent."""
        return self._store.versions(game_ids)

    def delete(self, player: str, game_id: str) -> None:
        self._seated(player, game_id)
        self._store.delete(game_id)

    def move(self, player: str, game_id: str, text: str, ply: int, version: int | None) -> Game:
        """Makes the move that follows `ply` others. Sending the same one again is harmless."""
        game = self._seated(player, game_id)
        try:
            if ply != game.state.ply:
                raise NotNowError(_CHANGED)
            return self._act(player, game, Request(Action.MOVE, game.state.turn, text), version)
        except NotNowError:
            game = self.get(game_id)
            if _side_that_played(game.state, text, ply) in game.row.seats_of(player):
                return game
            raise

    def act(self, player: str, game_id: str, request: Request, version: int) -> Game:
        """The version ties the request to the game as the player saw it."""
        return self._act(player, self._seated(player, game_id), request, version)

    def _begin(self, terms: Terms, players: dict[Color, str | None]) -> Game:
        game_id = secrets.token_hex(12)
        state = GameState.start(terms)
        events = opening_events(state)
        self._store.create(game_id, players, events, state.after(events), datetime.now(UTC))
        return self.get(game_id)

    def _seated(self, player: str, game_id: str) -> Game:
        game = self.get(game_id)
        if not game.row.seats_of(player):
            raise NotYourSeatError("This game belongs to other players, so you can only watch it.")
        return game

    def _act(self, player: str, game: Game, request: Request, version: int | None) -> Game:
        if version not in (None, game.state.version):
            raise NotNowError(_CHANGED)
        if not game.state.ended and request.side not in game.row.seats_of(player):
            raise NotYourSeatError(f"You are not playing {side_name(request.side)} in this game.")
        events = decide(game.state, request)
        try:
            self._store.append(game.row.id, events, game.state.after(events), datetime.now(UTC))
        except OvertakenError:
            raise NotNowError(_CHANGED) from None
        return self.get(game.row.id)


def _side_that_played(state: GameState, text: str, ply: int) -> Color | None:
    """Who made this very move after `ply` others, if it has been made."""
    if ply >= state.ply:
        return None
    board = state.board
    made = [board.pop() for _ in range(state.ply - ply)][-1]
    return board.turn if read_move(board, text) == made else None
