"""Starts, loads and changes games. Every change is committed before the call returns."""

import asyncio
import re
import secrets
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple, Protocol

from cachetools import LRUCache

from kibitz.app.errors import NoSuchGameError, NotAllowedError, NotYourSeatError
from kibitz.app.games.assistance import check_last_move
from kibitz.app.games.search import stored_keywords
from kibitz.app.games.shared_time import SharedTime
from kibitz.app.workers import WorkerPools
from kibitz.messages import Message
from kibitz.play.decisions import decide, initial_events
from kibitz.play.events import Event, GameSettings, Milliseconds
from kibitz.play.requests import Action, PlayerRequest
from kibitz.play.state import GameState
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.errors import MoveError
from kibitz.rules.message_arguments import side_arg
from kibitz.store.game_rows import GameRow, NewGame
from kibitz.store.games import GameChange, GameStore, Search

__all__ = ["Game", "GameRow", "GameService", "MoveSubmission", "NewGame", "Search"]

_CACHED_GAMES = 4096
_DEFAULT_SETTINGS = GameSettings()
_EVERY_GAME = Search()
_ID = re.compile("[0-9a-f]{24}")


@dataclass(frozen=True)
class Game:
    """A stored game: who plays it and when, and its state after all its events."""

    row: GameRow
    state: GameState


Decider = Callable[[Game, Milliseconds], list[Event]]
"""Returns the events to add to a game at a given moment, or raises to refuse."""


class MoveSubmission(NamedTuple):
    """A move as the player entered it, with the ply and the version that the player saw."""

    text: str
    ply: int
    version: int | None = None
    coached: bool = False
    """Whether the coach should pause the game with a warning if the move is bad."""
    think_time: Milliseconds | None = None


class OutageMonitor(Protocol):
    """The part of `ClockMonitor` that keeps a move from being charged for an outage."""

    checked_until: Milliseconds | None

    def covers(self, now: Milliseconds) -> bool: ...

    def catch_up(self, now: Milliseconds) -> None: ...


class _StaleVersionError(NotAllowedError):
    """Other events were stored between reading a game and writing it."""

    def __init__(self) -> None:
        super().__init__(Message("game-has-changed"))


def new_id() -> str:
    return secrets.token_hex(12)


class GameService:
    """Starts, loads and changes games, on any thread. Plain methods may wait for the database."""

    def __init__(
        self,
        store: GameStore,
        wall_time: Callable[[], Milliseconds],
        monotonic_time: Callable[[], Milliseconds],
        on_refusal: Callable[[str, Refusal], None],
        workers: WorkerPools,
    ) -> None:
        """`on_refusal` is told of each player's illegal moves."""
        self.store = store
        self._wall_time = wall_time
        self.time = SharedTime(wall_time(), monotonic_time)
        self.now = self.time.now
        self.monitors: list[OutageMonitor] = []
        """The clock monitors that tick in this process. Each adds itself."""
        self._on_refusal = on_refusal
        self._workers = workers
        self.on_change: Callable[[Game], None] = lambda game: None
        """It is called after each change that this process stores, in the caller's thread."""
        self._cache: LRUCache[str, Game] = LRUCache(_CACHED_GAMES, _cache_weight)
        self._cache_lock = threading.Lock()

    def utc_now(self) -> datetime:
        """Returns the system's date and time, for timestamps. Clocks use `now` instead."""
        return datetime.fromtimestamp(self._wall_time() / 1000, UTC)

    def now_for_decision(self) -> Milliseconds:
        """Returns the time, after refunding any outage before it. Read the game only afterwards."""
        now = self.now()
        for monitor in self.monitors:
            monitor.catch_up(now)
        return now

    def now_for_display(self) -> Milliseconds:
        """Returns the time at which to show clocks: now, or when an unrefunded outage began."""
        now = self.now()
        behind = (monitor for monitor in self.monitors if not monitor.covers(now))
        return min((monitor.checked_until or now for monitor in behind), default=now)

    def are_outages_refunded(self, now: Milliseconds) -> bool:
        """Tells, without reading the database, whether every outage before `now` is refunded."""
        return all(monitor.covers(now) for monitor in self.monitors)

    def start(
        self, player: str, settings: GameSettings = _DEFAULT_SETTINGS, side: Color = WHITE
    ) -> Game:
        """Starts a game. Between devices the player takes `side`, and the other seat stays free."""
        other = (not side) if settings.policy.between_devices else settings.computer
        seats = {color: None if color == other else player for color in (WHITE, BLACK)}
        return self.create(player, settings, seats)

    def create(
        self, player: str, settings: GameSettings, seats: dict[Color, str | None], *first: Event
    ) -> Game:
        """Stores a new game with these players in its seats, and these as its first events."""
        state = GameState.start(settings)
        events = [*first, *initial_events(state)]
        words = stored_keywords(settings, f"{self.utc_now().astimezone():%Y-%m-%d}")
        game = NewGame(new_id(), seats, events, state.after(events), words)
        self.store.create(player, [game], self.utc_now())
        return self.get(game.id)

    def get(self, game_id: str) -> Game:
        """Reads the game from the database. Only the events that are not cached are replayed."""
        cached = self._cached(game_id)
        known = cached.state if cached else None
        loaded = _ID.fullmatch(game_id) and self.store.load(game_id, known)
        if not loaded:
            raise NoSuchGameError
        return self._update_cache(Game(*loaded))

    def get_as_player(self, player: str, game_id: str) -> Game:
        """Like `get`, but raises NotYourSeatError unless the player has a seat in the game."""
        return _require_seat(player, self.get(game_id))

    def page(
        self, player: str, search: Search = _EVERY_GAME, offset: int = 0, limit: int = 20
    ) -> tuple[list[GameRow], int]:
        """Returns one page of the player's games, the latest first, and the number on all pages."""
        return self.store.page(player, search, offset, limit)

    def delete(self, player: str, game_id: str) -> None:
        """Takes the game off the player's list. It stays on the other player's."""
        state = self.get_as_player(player, game_id).state
        if state.settings.policy.between_devices and not (state.ended or state.waiting):
            raise NotAllowedError(Message("game-cannot-delete"))
        self.store.leave(player, game_id)

    async def submit_move(self, player: str, game_id: str, submission: MoveSubmission) -> Game:
        """Checks and stores a player's move. Sending the same move again is harmless.

        It is a coroutine because a thread for each waiting move would overwhelm a busy server.
        The first attempt uses the cached game, which is nearly always current. The store rejects
        a stale version, and a refusal counts only once the game has been read from the database.
        """
        pool = self._workers.game_requests

        async def attempt(game: Game, now: Milliseconds) -> Game:
            events = _decide_move(player, game, submission, now)
            if submission.coached and game.state.settings.policy.hints:
                later = game.state.after(events)
                events += await self._workers.move_checks.run(check_last_move, later, now)
            change = GameChange(game_id, events, game.state.after(events), self.utc_now())
            if not await asyncio.wrap_future(self.store.append(change)):
                raise _StaleVersionError
            return self._after_commit(game, change)

        now, cached = self.now(), self._cached(game_id)
        if cached and self.are_outages_refunded(now):
            with suppress(NotAllowedError, NotYourSeatError, MoveError):
                return await attempt(cached, max(now, cached.state.turn_began))
        try:
            with suppress(_StaleVersionError):
                return await attempt(*await pool.run(self._read_for_decision, game_id))
            return await attempt(*await pool.run(self._read_for_decision, game_id))
        except MoveError as error:
            await pool.run(self._on_refusal, player, error.refusal)
            raise
        except NotAllowedError:
            game = await pool.run(self.get, game_id)
            if _side_that_played(game.state, submission) in game.row.seats_of(player):
                return game
            raise

    def move(self, player: str, game_id: str, submission: MoveSubmission) -> Game:
        """Runs `submit_move` and waits for it, for callers that are not coroutines."""
        with ThreadPoolExecutor(1) as thread:  # The caller's thread may have an event loop.
            coroutine = self.submit_move(player, game_id, submission)
            return thread.submit(asyncio.run, coroutine).result()

    def act(self, player: str, game_id: str, request: PlayerRequest, version: int) -> Game:
        """Carries out a request, unless the position or an offer has changed since `version`."""

        def decide_request(game: Game, now: Milliseconds) -> list[Event]:
            if not game.state.offer_version <= version <= game.state.version:
                raise NotAllowedError(Message("game-has-changed"))
            return _decide_for(player, game, request, now)

        return self.update(player, game_id, decide_request)

    def update(self, player: str, game_id: str, decider: Decider) -> Game:
        """Stores the events that `decider` returns for one of the player's games.

        If other events are stored first, such as the refund of an outage, it decides once more.
        """

        def attempt() -> Game:
            game, now = self._read_for_decision(game_id)
            return self.append(game, decider(_require_seat(player, game), now))

        with suppress(_StaleVersionError):
            return attempt()
        return attempt()

    def append(
        self, game: Game, events: Sequence[Event], newcomer: tuple[Color, str] | None = None
    ) -> Game:
        """Stores events, unchecked. Raises NotAllowedError if the game changed after it was read.

        `newcomer` is a player who takes that side's seat in the same transaction.
        """
        change = GameChange(game.row.id, events, game.state.after(events), self.utc_now(), newcomer)
        if not self.store.append(change).result():
            raise _StaleVersionError
        return self._after_commit(game, change)

    def append_all(self, changes: Sequence[tuple[Game, Sequence[Event]]]) -> list[bool]:
        """Stores several games' events together, and returns whether each game's were stored.

        It passes over a game that changed after it was read, or that another writer has locked.
        """
        now = self.utc_now()
        batch = [GameChange(game.row.id, new, game.state.after(new), now) for game, new in changes]
        stored = self.store.append_all(batch) if batch else []
        for (game, _), change, is_stored in zip(changes, batch, stored, strict=True):
            if is_stored:
                self._after_commit(game, change)
        return stored

    def _read_for_decision(self, game_id: str) -> tuple[Game, Milliseconds]:
        """Returns the game from the database, and the moment at which to decide on it."""
        now = self.now_for_decision()
        game = self.get(game_id)
        # The turn may have begun since, or in a process whose time is a little ahead.
        return game, max(now, game.state.turn_began)

    def _after_commit(self, before: Game, change: GameChange) -> Game:
        if change.newcomer:
            game = self.get(change.game_id)
        else:
            game = self._update_cache(Game(before.row.at(change.state, change.now), change.state))
        self.on_change(game)
        return game

    def _cached(self, game_id: str) -> Game | None:
        with self._cache_lock:
            return self._cache.get(game_id)

    def _update_cache(self, game: Game) -> Game:
        with self._cache_lock:
            cached = self._cache.get(game.row.id)
            if cached is None or cached.state.version <= game.state.version:
                self._cache[game.row.id] = game
        return game


def _require_seat(player: str, game: Game) -> Game:
    if not game.row.seats_of(player):
        raise NotYourSeatError(Message("game-only-watching"))
    return game


def _decide_move(
    player: str, game: Game, submission: MoveSubmission, now: Milliseconds
) -> list[Event]:
    state = _require_seat(player, game).state
    seen = state.version if submission.version is None else submission.version
    # An offer that was made meanwhile does not stop the move.
    if submission.ply != state.ply or not state.board_version <= seen <= state.version:
        raise NotAllowedError(Message("game-has-changed"))
    request = PlayerRequest(Action.MOVE, state.turn, submission.text, submission.think_time)
    return _decide_for(player, game, request, now)


def _decide_for(player: str, game: Game, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    """Like `decide`, but first checks that the player holds the side for which they act."""
    state = game.state
    # In these cases `decide` refuses the request itself, with a more useful reason.
    is_refused_anyway = state.ended or (state.waiting and request.action == Action.MOVE)
    if not is_refused_anyway and request.side not in game.row.seats_of(player):
        side = side_arg(request.side)
        if request.action != Action.MOVE:
            raise NotYourSeatError(Message("game-not-your-side", side=side))
        if state.paused and not state.paused_automatically:
            raise NotYourSeatError(Message("game-paused-on-computers-turn"))
        raise NotYourSeatError(Message("game-not-your-turn", side=side))
    return decide(state, request, now)


def _cache_weight(game: Game) -> int:
    """A long imported record counts as several games, so that memory stays bounded."""
    return min(1 + len(game.state.record or "") // 4000, _CACHED_GAMES)


def _side_that_played(state: GameState, submission: MoveSubmission) -> Color | None:
    """Returns the side that has already made this move at this ply, if one has."""
    if submission.ply >= state.ply:
        return None
    board = state.board
    made = [board.pop() for _ in range(state.ply - submission.ply)][-1]
    return board.turn if read_move(board, submission.text) == made else None
