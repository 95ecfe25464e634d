"""Watches running clocks: ends games on time, refunds outages, and pauses for an absent player.

While any clock runs, each process writes a heartbeat to the database. A gap between heartbeats is
an outage: nobody could have moved, so that time is charged to nobody.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from kibitz.app.errors import NoSuchGameError, StoreError
from kibitz.app.games.service import Game, GameService
from kibitz.messages import Message
from kibitz.play.endings import timeout
from kibitz.play.events import Event, Milliseconds, Paused, Resumed
from kibitz.play.state import GameState
from kibitz.store.clocks import ClockStore
from kibitz.store.database import LOCK_WAIT_SECONDS

TICK_SECONDS = 0.1
_HEARTBEAT_MS = 500
# A process that has just started takes any missed heartbeat for an outage. Later, it may be load.
_OUTAGE_AT_START_MS, _OUTAGE_MS = 1000, 3000
_PLAYER_TIMEOUT_MS = 4000
_HEARTBEAT_POLLS, _HEARTBEAT_POLL_SECONDS = 16, 0.05
_PAUSE_TRIES, _RETRY_SECONDS = 10, 0.02


class _LastSeen(NamedTuple):
    """When a game's player was last heard from, and how long after that they count as gone."""

    at: Milliseconds
    timeout: Milliseconds


class ClockMonitor:
    """Watches either the games between devices or all others, according to its store.

    Every process that plays such games calls `tick`. They coordinate only through the database.
    """

    def __init__(self, store: ClockStore, games: GameService) -> None:
        self._store, self._games = store, games
        self._tick_lock = threading.RLock()
        self.checked_until: Milliseconds | None = None
        """Every outage before this moment has been refunded. It is None before the first tick."""
        self._previous_latest: Milliseconds | None = None
        self._last_seen: dict[str, _LastSeen] = {}
        self._last_seen_lock = threading.Lock()

    def tick(self) -> None:
        """Writes a heartbeat if one is due, and makes every change that the time calls for."""
        with self._tick_lock:
            if self not in self._games.monitors:
                self._games.monitors.append(self)
            if self.checked_until is None:
                self._adopt_shared_time()
            self._check(_OUTAGE_AT_START_MS if self.checked_until is None else _OUTAGE_MS)

    def covers(self, now: Milliseconds) -> bool:
        """Tells whether the last tick is so recent that no outage can have happened since."""
        return self.checked_until is not None and now - self.checked_until <= _OUTAGE_MS

    def catch_up(self, now: Milliseconds) -> None:
        """Refunds any outage before this moment. Usually there is nothing to do."""
        if self.covers(now):
            return
        if not self._tick_lock.acquire(timeout=LOCK_WAIT_SECONDS):
            raise StoreError(Message("game-database-busy"))
        try:
            if not self.covers(now):  # Another thread may have ticked meanwhile.
                self.tick()
        finally:
            self._tick_lock.release()

    @contextmanager
    def ticking_for(self, game: Game) -> Iterator[None]:
        """Ticks in a thread while the terminal plays this game, and pauses its clock afterwards."""
        stop = threading.Event()

        def tick_with_player() -> None:
            if game.state.clocks:
                self.player_seen(game.row.id)
            self.tick()

        def keep_ticking() -> None:
            while not stop.wait(TICK_SECONDS):
                with suppress(StoreError):  # The next move reports it.
                    tick_with_player()

        tick_with_player()
        thread = threading.Thread(target=keep_ticking, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()
            self.pause(game.row.id, self._games.now())
            self.pause_own_games()

    def player_seen(self, game_id: str) -> None:
        """Notes that the player of a game that can be paused is there.

        From then on, the flag falls only once the player has been seen after the deadline. If the
        player is not seen again for some seconds, the game is paused as of this moment.
        """
        with self._last_seen_lock:
            self._last_seen[game_id] = _LastSeen(self._games.now(), _PLAYER_TIMEOUT_MS)

    def set_player_timeout(self, game_id: str, wait: Milliseconds) -> None:
        """Changes how long to wait for the player to be seen again, as after closing a page."""
        with self._last_seen_lock:
            if seen := self._last_seen.get(game_id):
                self._last_seen[game_id] = seen._replace(timeout=wait)

    def pause(self, game_id: str, at: Milliseconds) -> None:
        """Stops the game's clock as it stood at that moment, if such a game can be paused."""

        def stop(game: Game) -> list[Event]:
            return _stop(game.state, at) if _can_pause(game) else []

        self._games.now_for_decision()
        for _ in range(_PAUSE_TRIES):  # The computer's move may overtake the pause.
            if all(self._update([game_id], stop).values()):
                return
            time.sleep(_RETRY_SECONDS)

    def pause_own_games(self) -> None:
        """Pauses the games whose players use this process. Call it before the process ends."""
        with self._tick_lock:
            with self._last_seen_lock:
                last_seen, self._last_seen = self._last_seen, {}
            for game_id, seen in last_seen.items():
                self.pause(game_id, seen.at)
            self._store.set_connected(set(), self._games.now())

    def _adopt_shared_time(self) -> None:
        """Agrees on the time with other processes, though the system's may have been set since.

        A last heartbeat far from this process's time is either an outage, or another process's
        idea of the time. Only waiting for the next heartbeat tells which.
        """
        shared, latest = self._games.time, self._store.heartbeats().latest
        if 0 <= shared.now() - latest <= _OUTAGE_AT_START_MS:
            return
        for _ in range(_HEARTBEAT_POLLS if self._store.is_any_clock_running() else 0):
            time.sleep(_HEARTBEAT_POLL_SECONDS)
            if (later := self._store.heartbeats().latest) != latest:
                shared.set(later)
                return
        # Where the time was set back, the length of the outage is unknown, but it is still one.
        shared.advance_to(latest + _OUTAGE_AT_START_MS + 1)

    def _check(self, shortest_outage: Milliseconds) -> None:
        """Reads the time only once, so that an outage during this tick is left to the next."""
        before = self._games.now()
        heartbeat, latest = self._store.heartbeats()
        self._games.time.advance_to(latest)
        now = max(before, latest)
        if heartbeat is None:  # No clock is running.
            # A process that has just written a time which is behind must learn the right one.
            if latest != self._previous_latest and now - latest >= _HEARTBEAT_MS:
                self._store.beat(now)
            self.checked_until = now
        else:
            if now - heartbeat > shortest_outage:
                self._refund_outage(heartbeat, now - shortest_outage)
            if now - heartbeat >= _HEARTBEAT_MS:
                self._store.beat(heartbeat := now)
            self.checked_until = heartbeat
        self._previous_latest = latest
        self._flag_or_pause(now, heartbeat is not None)

    def _refund_outage(self, began: Milliseconds, started_before: Milliseconds) -> None:
        """Stops each clock that was started before that moment as of when the outage began.

        A game that cannot be paused is resumed at once.
        """

        def refund(game: Game) -> list[Event]:
            since = game.state.clocks.running_since if game.state.clocks else None
            if since is None or since >= started_before:
                return []
            events = _stop(game.state, began)
            goes_on = not _can_pause(game) and isinstance(events[0], Paused)
            return [*events, Resumed(self._games.now())] if goes_on else events

        # A move that was decided before the outage may be stored only now, ahead of a refund.
        while stored := self._update(self._store.running(), refund):
            if not all(stored.values()):  # Another writer may still hold the game's lock.
                time.sleep(_RETRY_SECONDS)

    def _flag_or_pause(self, now: Milliseconds, is_any_running: bool) -> None:
        """Ends the games whose time is up, unless the player is gone, which pauses the game."""
        with self._last_seen_lock:
            last_seen = dict(self._last_seen)
        gone = {game_id for game_id, seen in last_seen.items() if now - seen.at >= seen.timeout}
        may_pause = is_any_running and not self._store.between_devices
        elsewhere = self._store.connected_elsewhere() if may_pause else {}

        def decide(game: Game) -> list[Event]:
            state, seen = game.state, last_seen.get(game.row.id)
            since = state.clocks.running_since if state.clocks else None
            if since is None:
                return []
            if seen and game.row.id not in gone:
                return timeout(state, min(now, seen.at))
            # The player uses another process, unless the clock started long after that one stopped.
            heartbeat = elsewhere.get(game.row.id)
            if heartbeat is not None and since <= heartbeat + _OUTAGE_MS:
                last = max(heartbeat, since, seen.at if seen else 0)
                return _stop(state, last) if now - last > _OUTAGE_MS else []
            return _stop(state, seen.at) if seen else timeout(state, now)

        if is_any_running:
            orphaned = {game_id for game_id, beat in elsewhere.items() if now - beat > _OUTAGE_MS}
            stored = self._update({*self._store.running(due_by=now), *gone, *orphaned}, decide)
            # A pause that another write overtook is left to the next tick.
            gone -= {game_id for game_id, is_stored in stored.items() if not is_stored}
        with self._last_seen_lock:
            for game_id in gone:
                if self._last_seen[game_id] == last_seen[game_id]:
                    del self._last_seen[game_id]
        self._store.set_connected(last_seen.keys() - gone, now)

    def _update(self, ids: Iterable[str], decide: Callable[[Game], list[Event]]) -> dict[str, bool]:
        """Stores the events that `decide` returns for each game.

        The result maps the id of each game that had any to whether they were stored.
        """
        changes = []
        for game_id in ids:
            with suppress(NoSuchGameError, StoreError):  # One damaged game must not stop the rest.
                game = self._games.get(game_id)
                if events := decide(game):
                    changes.append((game, events))
        stored = self._games.append_all(changes)
        return dict(zip((game.row.id for game, _ in changes), stored, strict=True))


def _can_pause(game: Game) -> bool:
    return game.state.settings.policy.pause


def _stop(state: GameState, at: Milliseconds) -> list[Event]:
    """Returns a pause as of that moment, or the loss on time if the flag had fallen by then."""
    return [] if state.deadline is None else timeout(state, at) or [Paused(at, automatic=True)]
