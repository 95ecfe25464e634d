"""Small games against the computer, at one screen, or with a friend on another device."""

import random
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Literal, cast

from kibitz.app.errors import NoSuchLessonError, NotAllowedError, NotYourSeatError
from kibitz.board import Board
from kibitz.messages import Message
from kibitz.play.small_games import rules
from kibitz.play.small_games.computer import Strength, choose_move
from kibitz.play.small_games.rules import SMALL_GAMES, SmallEnding, SmallGame
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.errors import quoted
from kibitz.store.small_games import KEPT_PER_PLAYER, SmallGameRow, SmallGameStore

SmallOpponent = Literal["computer", "same_screen", "friend"]
"""These names are stored."""


@dataclass(frozen=True)
class SmallGameState:
    """A stored game, as one player finds it."""

    row: SmallGameRow
    player: str

    @property
    def game(self) -> SmallGame:
        return SMALL_GAMES[self.row.kind]

    @cached_property
    def board(self) -> Board:
        board = self.game.board()
        for move in self.row.moves.split():
            board.push_uci(move)
        return board

    @cached_property
    def ending(self) -> SmallEnding | None:
        return rules.ending_of(self.game, self.board)

    @property
    def seats(self) -> list[Color]:
        row = self.row
        if row.opponent == "same_screen":
            return [WHITE, BLACK] if self.player == row.host_id else []
        holders = {row.host_is_white: row.host_id, not row.host_is_white: row.guest_id}
        return [side for side in (WHITE, BLACK) if holders[side] == self.player]

    @property
    def awaits_friend(self) -> bool:
        return self.row.opponent == "friend" and self.row.guest_id is None

    @property
    def may_move(self) -> bool:
        return not self.ending and not self.awaits_friend and self.board.turn in self.seats

    @property
    def plies_to_take_back(self) -> int:
        """How many plies undo the player's last move, or 0 if none may be taken back."""
        plies = 1 if (not self.board.turn) in self.seats else 2
        is_allowed = self.row.opponent != "friend" and plies <= len(self.board.move_stack)
        return plies if is_allowed else 0


def small_game_named(kind: str) -> SmallGame:
    if kind not in SMALL_GAMES:
        message = Message("small-unknown-kind", name=quoted(kind), names=tuple(SMALL_GAMES))
        raise NoSuchLessonError(message)
    return SMALL_GAMES[kind]


class SmallGameService:
    """A change names the version that the player saw, so a stale or repeated one does nothing."""

    def __init__(self, store: SmallGameStore) -> None:
        self._store = store

    def start(
        self,
        player: str,
        kind: str,
        opponent: SmallOpponent,
        side: Color = WHITE,
        strength: Strength = "easy",
    ) -> SmallGameState:
        small_game_named(kind)
        row = SmallGameRow(
            _new_id(), kind, opponent, strength, player, None, side, "", None, 0, _now()
        )
        row = _with_reply(row)
        self._store.add(row)
        return SmallGameState(row, player)

    def read(self, player: str, game_id: str) -> SmallGameState:
        """Only a game's players may see it, and whoever has the link while a seat is free."""
        row = self._store.read(game_id) if game_id.isalnum() else None
        state = row and SmallGameState(row, player)
        if not state or not (state.seats or state.awaits_friend):
            raise NoSuchLessonError(Message("small-no-such-game", kept=KEPT_PER_PLAYER))
        return state

    def unfinished(self, player: str) -> list[SmallGameState]:
        """Returns the latest game of each kind and opponent, if it is under way."""
        latest: dict[tuple[str, str], SmallGameState] = {}
        for row in self._store.latest(player):
            latest.setdefault((row.kind, row.opponent), SmallGameState(row, player))
        return [state for state in latest.values() if not state.ending]

    def join(self, player: str, game_id: str) -> SmallGameState:
        state = self.read(player, game_id)
        return state if state.seats else self._change(state, state.row._replace(guest_id=player))

    def move(self, player: str, game_id: str, text: str, version: int) -> SmallGameState:
        """Makes a move and the computer's reply. Raises MoveError for an illegal move."""
        state = self._seated(player, game_id)
        if state.row.version != version:
            return state
        if state.ending:
            raise NotAllowedError(Message("small-is-over"))
        if not state.may_move:
            raise NotAllowedError(Message("small-not-your-turn"))
        moves = f"{state.row.moves} {rules.parse_move(state.board, text).uci()}".strip()
        return self._change(state, _with_reply(state.row._replace(moves=moves)))

    def take_back(self, player: str, game_id: str, version: int) -> SmallGameState:
        state = self._seated(player, game_id)
        if state.row.version != version:
            return state
        if not state.plies_to_take_back:
            raise NotAllowedError(Message("small-no-takeback"))
        moves = " ".join(state.row.moves.split()[: -state.plies_to_take_back])
        return self._change(state, state.row._replace(moves=moves, next_id=None))

    def play_again(self, player: str, game_id: str) -> SmallGameState:
        """Returns the game that follows a finished one. Friends share it, and swap sides."""
        while True:
            state = self._seated(player, game_id)
            row = state.row
            if not state.ending:
                raise NotAllowedError(Message("small-not-over"))
            if row.next_id and (following := self._store.read(row.next_id)):
                return SmallGameState(following, player)
            fresh = row._replace(id=_new_id(), moves="", next_id=None, version=0, updated_at=_now())
            is_white = row.host_is_white != (row.opponent == "friend")
            fresh = _with_reply(fresh._replace(host_is_white=is_white))
            if self._store.add(fresh, follows=row):
                return SmallGameState(fresh, player)

    def _seated(self, player: str, game_id: str) -> SmallGameState:
        state = self.read(player, game_id)
        if not state.seats:
            raise NotYourSeatError(Message("small-join-first"))
        return state

    def _change(self, state: SmallGameState, row: SmallGameRow) -> SmallGameState:
        self._store.update(row._replace(updated_at=_now()), state.player)
        return self.read(state.player, row.id)


def _with_reply(row: SmallGameRow) -> SmallGameRow:
    """Adds the computer's move, if it is its turn."""
    state = SmallGameState(row, row.host_id)
    if row.opponent != "computer" or state.ending or state.may_move:
        return row
    chance = random.Random(f"{row.id} {row.version}")
    move = choose_move(state.game, state.board, cast(Strength, row.strength), chance)
    return row._replace(moves=f"{row.moves} {move.uci()}".strip())


def _new_id() -> str:
    """It can't be guessed, since it lets a friend join."""
    return secrets.token_hex(12)


def _now() -> datetime:
    return datetime.now(UTC)
