"""Starts games and plays them. Whatever a call returns is already on the disk."""

import asyncio
import re
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple, Protocol

from anyio import to_thread
from cachetools import LRUCache

from kibitz.app import keywords
from kibitz.app.errors import NoSuchGameError, NotAllowedError, NotYourSeatError
from kibitz.app.games.shared_time import SharedTime
from kibitz.coach.advice import find_danger
from kibitz.play.events import Event, GameSettings, Milliseconds, Warned
from kibitz.play.referee import decide, opening_events
from kibitz.play.requests import Action, Request
from kibitz.play.state import GameState
from kibitz.reasons.names import side_name
from kibitz.reasons.refusal import Refusal
from kibitz.reasons.text import read_move
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.errors import MoveError
from kibitz.store.game_rows import GameRow, NewGame
from kibitz.store.games import Change, GameStore, Search

__all__ = ["Game", "GameRow", "GameService", "MoveSubmission", "NewGame", "Search"]

REMEMBERED_GAMES = 4096
_USUAL_TERMS = GameSettings()
_EVERY_GAME = Search()
_ID = re.compile("[0-9a-f]{24}")
_CHANGED = "The game has changed in the meantime, so nothing was done."


@dataclass(frozen=True)
class Game:
    row: GameRow
    state: GameState


class MoveSubmission(NamedTuple):
    """A move, to follow `ply` others in the game as it stood at `version`."""

    text: str
    ply: int
    version: int | None = None
    coached: bool = False
    thought: Milliseconds | None = None


class ClockWatch(Protocol):
    """What `GameService` needs of a timekeeper."""

    watched: Milliseconds | None

    def covers(self, now: Milliseconds) -> bool: ...

    def catch_up(self, now: Milliseconds) -> None: ...


class _OvertakenError(NotAllowedError):
    """Other events were stored between reading a game and writing it."""


def new_id() -> str:
    return secrets.token_hex(12)


class GameService:
    def __init__(
        self,
        store: GameStore,
        wall_time: Callable[[], Milliseconds],
        on_refusal: Callable[[str, Refusal], None],
        monotonic: Callable[[], Milliseconds] | None = None,
    ) -> None:
        """Dates come from `wall_time`. So does elapsed time, unless `monotonic` is given."""
        self.store = store
        self._wall_time = wall_time
        self.time = SharedTime(wall_time(), monotonic or wall_time)
        self.now = self.time.now
        self.watches: list[ClockWatch] = []
        """The timekeepers that tick in this process."""
        self._on_refusal = on_refusal
        self.on_change: Callable[[Game], None] = lambda game: None
        """Is told of each change that this process stores, in the thread that stored it."""
        self._known: LRUCache[str, Game] = LRUCache(REMEMBERED_GAMES, _weight)
        self._known_lock = threading.Lock()

    def is_watched(self, now: Milliseconds) -> bool:
        """Whether every outage before this moment has been excused. It reads nothing."""
        return all(watch.covers(now) for watch in self.watches)

    def decision_time(self) -> Milliseconds:
        """The present, once any outage before it is excused. Read the game only afterwards."""
        now = self.now()
        for watch in self.watches:
            watch.catch_up(now)
        return now

    def reading_time(self) -> Milliseconds:
        """When to read a clock for showing it: now, or where an unexcused outage began."""
        now = self.now()
        return min((w.watched or now for w in self.watches if not w.covers(now)), default=now)

    def start(
        self, player: str, settings: GameSettings = _USUAL_TERMS, side: Color = WHITE
    ) -> Game:
        """`side` is the player's in a game with a friend, whose seat stays free."""
        other = (not side) if settings.opponent == "friend" else settings.computer
        return self.begin(
            player, settings, {c: None if c == other else player for c in (WHITE, BLACK)}
        )

    def begin(
        self, player: str, settings: GameSettings, seats: dict[Color, str | None], *first: Event
    ) -> Game:
        state = GameState.start(settings)
        events = [*first, *opening_events(state)]
        words = keywords.of_game(settings, f"{self.today().astimezone():%Y-%m-%d}")
        game = NewGame(new_id(), seats, events, state.after(events), words)
        self.add(player, [game])
        return self.get(game.id)

    def add(self, player: str, games: Sequence[NewGame]) -> list[str]:
        return self.store.create(player, games, self.today())

    def get(self, game_id: str) -> Game:
        known = self._recall(game_id)
        loaded = _ID.fullmatch(game_id) and self.store.load(game_id, known.state if known else None)
        if not loaded:
            raise NoSuchGameError
        return self._remember(Game(*loaded))

    def seated(self, player: str, game_id: str) -> Game:
        game = self.get(game_id)
        if not game.row.seats_of(player):
            raise NotYourSeatError("This game belongs to other players, so you can only watch it.")
        return game

    def page(
        self, player: str, search: Search = _EVERY_GAME, offset: int = 0, limit: int = 20
    ) -> tuple[list[GameRow], int]:
        return self.store.page(player, search, offset, limit)

    def delete(self, player: str, game_id: str) -> None:
        state = self.seated(player, game_id).state
        if state.settings.opponent == "friend" and not (state.ended or state.waiting):
            raise NotAllowedError("This game is your friend's too. Finish it or resign first.")
        self.discard(player, game_id)

    def discard(self, player: str, game_id: str) -> None:
        """A finished game stays in the other player's list."""
        self.store.leave(player, game_id)

    def move(self, player: str, game_id: str, attempt: MoveSubmission) -> Game:
        """Sending the same move again is harmless."""

        def judge(game: Game, now: Milliseconds) -> list[Event]:
            events = self._events_of(player, game, attempt, now)
            return events + (_warning(game.state.after(events), now) if attempt.coached else [])

        try:
            return self.decide(player, game_id, judge)
        except MoveError as error:
            self._on_refusal(player, error.refusal)
            raise
        except NotAllowedError:
            game = self.get(game_id)
            if _side_that_played(game.state, attempt) in game.row.seats_of(player):
                return game
            raise

    async def move_at_once(self, player: str, game_id: str, attempt: MoveSubmission) -> Game | None:
        """A plain move, made with no reading and no thread. After None, call `move`.

        What is remembered is nearly always current, and the store refuses the move if it is not.
        """
        now, game = self.now(), self._recall(game_id)
        if game is None or not self.is_watched(now):
            return None
        if attempt.coached and game.state.settings.computer is not None:
            return None
        try:
            events = self._events_of(player, game, attempt, max(now, game.state.turn_began))
        except (NotAllowedError, NotYourSeatError):
            return None
        except MoveError as error:
            if await to_thread.run_sync(self._confirm_refusal, player, game, error.refusal):
                raise
            return None
        change = Change(game_id, events, game.state.after(events), self.today())
        is_stored = await asyncio.wrap_future(self.store.append(change))
        return self._stored(game, change) if is_stored else None

    def act(self, player: str, game_id: str, request: Request, version: int) -> Game:
        """The version ties the request to the position and the offers that the player saw."""

        def judge(game: Game, now: Milliseconds) -> list[Event]:
            if not game.state.offer_version <= version <= game.state.version:
                raise NotAllowedError(_CHANGED)
            return _decide_for(player, game, request, now)

        return self.decide(player, game_id, judge)

    def decide(
        self, player: str, game_id: str, judge: Callable[[Game, Milliseconds], list[Event]]
    ) -> Game:
        """Stores what `judge` makes of the player's game at this moment.

        If other events come first, such as the excuse of an outage, it is judged once more.
        """

        def attempt() -> Game:
            now = self.decision_time()
            game = self.seated(player, game_id)
            # The turn may have begun since, or in a process whose time is a little ahead.
            return self.append(game, judge(game, max(now, game.state.turn_began)))

        with suppress(_OvertakenError):
            return attempt()
        return attempt()

    def append(
        self, game: Game, events: Sequence[Event], newcomer: tuple[Color, str] | None = None
    ) -> Game:
        """Raises NotNowError if the game has moved on since it was read."""
        change = Change(game.row.id, events, game.state.after(events), self.today(), newcomer)
        if not self.store.append(change).result():
            raise _OvertakenError(_CHANGED)
        return self._stored(game, change)

    def append_all(self, changes: Sequence[tuple[Game, Sequence[Event]]]) -> None:
        """In one transaction. A game that has moved on since it was read is passed over."""
        batch = [Change(g.row.id, new, g.state.after(new), self.today()) for g, new in changes]
        stored = self.store.append_all(batch) if batch else []
        for (game, _), change, is_stored in zip(changes, batch, stored, strict=True):
            if is_stored:
                self._stored(game, change)

    def today(self) -> datetime:
        return datetime.fromtimestamp(self._wall_time() / 1000, UTC)

    def _stored(self, before: Game, change: Change) -> Game:
        if change.newcomer:
            game = self.get(change.game_id)
        else:
            game = self._remember(Game(before.row.at(change.state, change.now), change.state))
        self.on_change(game)
        return game

    def _confirm_refusal(self, player: str, game: Game, refusal: Refusal) -> bool:
        """A refusal stands only if another process has not changed the game meanwhile."""
        if self.seated(player, game.row.id).state.version != game.state.version:
            return False
        self._on_refusal(player, refusal)
        return True

    def _events_of(
        self, player: str, game: Game, attempt: MoveSubmission, now: Milliseconds
    ) -> list[Event]:
        state = game.state
        seen = state.version if attempt.version is None else attempt.version
        # An offer that crosses a move does not stop it.
        if attempt.ply != state.ply or not state.board_version <= seen <= state.version:
            raise NotAllowedError(_CHANGED)
        request = Request(Action.MOVE, state.turn, attempt.text, attempt.thought)
        return _decide_for(player, game, request, now)

    def _recall(self, game_id: str) -> Game | None:
        with self._known_lock:
            return self._known.get(game_id)

    def _remember(self, game: Game) -> Game:
        with self._known_lock:
            known = self._known.get(game.row.id)
            if known is None or known.state.version <= game.state.version:
                self._known[game.row.id] = game
        return game


def _decide_for(player: str, game: Game, request: Request, now: Milliseconds) -> list[Event]:
    state = game.state
    is_on = not (state.ended or (state.waiting and request.action == Action.MOVE))
    if is_on and request.side not in game.row.seats_of(player):
        side = side_name(request.side)
        if request.action != Action.MOVE:
            raise NotYourSeatError(f"You are not playing {side} in this game.")
        if state.paused and not state.paused_automatically:
            raise NotYourSeatError("The game is paused on the computer's turn. Resume it first.")
        raise NotYourSeatError(f"It is {side}'s turn, not yours.")
    return decide(state, request, now)


def _warning(state: GameState, now: Milliseconds) -> list[Event]:
    if state.ended or state.settings.computer is None:
        return []
    danger = find_danger(state.board)
    return [Warned(danger.reply.uci(), danger.mate_in, now)] if danger else []


def _weight(game: Game) -> int:
    """A long imported record takes the room of several games, so that memory stays bounded."""
    return min(1 + len(game.state.record or "") // 4000, REMEMBERED_GAMES)


def _side_that_played(state: GameState, attempt: MoveSubmission) -> Color | None:
    """Who made this very move after so many others, if it has been made."""
    if attempt.ply >= state.ply:
        return None
    board = state.board
    made = [board.pop() for _ in range(state.ply - attempt.ply)][-1]
    return board.turn if read_move(board, attempt.text) == made else None
