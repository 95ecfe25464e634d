"""Ends the games whose time is up, excuses outages, and pauses when a player is gone."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from kibitz.app.errors import NoSuchGameError, StoreError
from kibitz.app.games.service import Game, GameService
from kibitz.play.arbiter import timeout
from kibitz.play.events import Event, Milliseconds, Paused, Resumed
from kibitz.play.state import GameState
from kibitz.store.database import LOCK_WAIT_SECONDS
from kibitz.store.deadlines import DeadlineStore

TICK_SECONDS = 0.1
_BEAT = 500
# A process that has just started takes any missed beats for an outage. Later, it may be load.
_SILENCE_AT_START, _SILENCE = 1000, 3000
_PLAYER_SILENCE = 4000
_LOOKS_FOR_A_BEAT, _LOOK_SECONDS = 16, 0.05


class _SignOfLife(NamedTuple):
    at: Milliseconds
    patience: Milliseconds


class ClockMonitor:
    """Every process that can play these games calls `tick`. They meet only in the database."""

    def __init__(self, store: DeadlineStore, games: GameService) -> None:
        self._store, self._games = store, games
        self._ticking = threading.RLock()
        self.watched: Milliseconds | None = None
        """Every outage before this moment has been excused."""
        self._latest_seen: Milliseconds | None = None
        self._signs: dict[str, _SignOfLife] = {}
        self._signs_lock = threading.Lock()

    def tick(self) -> None:
        with self._ticking:
            if self not in self._games.watches:
                self._games.watches.append(self)
            if self.watched is None:
                self._adopt_shared_time()
            self._watch(_SILENCE_AT_START if self.watched is None else _SILENCE)

    def covers(self, now: Milliseconds) -> bool:
        """Whether no outage can lie unexcused before this moment."""
        return self.watched is not None and now - self.watched <= _SILENCE

    def catch_up(self, now: Milliseconds) -> None:
        """Excuses any outage before this moment. Usually there is nothing to do."""
        if self.covers(now):
            return
        if not self._ticking.acquire(timeout=LOCK_WAIT_SECONDS):
            raise StoreError("The database is too busy. Try again.")
        try:
            if not self.covers(now):  # Another thread may have ticked meanwhile.
                self.tick()
        finally:
            self._ticking.release()

    @contextmanager
    def attending(self, game: Game) -> Iterator[None]:
        """For the terminal: a thread ticks during the block, and the clock stops after it."""
        leaving = threading.Event()

        def hear_and_tick() -> None:
            if game.state.clocks:
                self.hear(game.row.id)
            self.tick()

        def watch() -> None:
            while not leaving.wait(TICK_SECONDS):
                with suppress(StoreError):  # The next move reports it.
                    hear_and_tick()

        hear_and_tick()
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            leaving.set()
            watcher.join()
            self.pause(game.row.id, self._games.now())
            self.pause_attended()

    def hear(self, game_id: str) -> None:
        """Notes a sign of life from the player of a game that is not between devices.

        From then on, the flag falls only once the player has been heard after the deadline. If
        nothing more is heard for some seconds, the game is paused as of this moment.
        """
        with self._signs_lock:
            self._signs[game_id] = _SignOfLife(self._games.now(), _PLAYER_SILENCE)

    def expect_within(self, game_id: str, patience: Milliseconds) -> None:
        """The player has closed a page, so the wait for their next sign of life is shorter."""
        with self._signs_lock:
            if sign := self._signs.get(game_id):
                self._signs[game_id] = sign._replace(patience=patience)

    def pause(self, game_id: str, at: Milliseconds) -> None:
        """Stops a clock as it stood at that moment, unless it is shared with another device."""
        self._games.decision_time()
        self._change([game_id], lambda game: [] if _is_shared(game) else _stop(game.state, at))

    def pause_attended(self) -> None:
        """For a process that is about to end, and whose players therefore cannot go on."""
        with self._ticking:
            with self._signs_lock:
                signs, self._signs = self._signs, {}
            for game_id, sign in signs.items():
                self.pause(game_id, sign.at)
            self._store.set_attended(set(), self._games.now())

    def _adopt_shared_time(self) -> None:
        """The system's time may have been set since the other processes started, or last ran.

        A last heartbeat far from this process's time is either an outage, or another process's
        idea of the time. Only waiting for the next heartbeat tells which.
        """
        shared, latest = self._games.time, self._store.heartbeats().latest
        if 0 <= shared.now() - latest <= _SILENCE_AT_START:
            return
        for _ in range(_LOOKS_FOR_A_BEAT if self._store.is_any_clock_running() else 0):
            time.sleep(_LOOK_SECONDS)
            if (later := self._store.heartbeats().latest) != latest:
                shared.set(later)
                return
        # Where the time was set back, the length of the outage is unknown, but it is still one.
        shared.advance_to(latest + _SILENCE_AT_START + 1)

    def _watch(self, longest_silence: Milliseconds) -> None:
        """All of it is judged at one moment, so that an outage in its midst is left to the next."""
        before = self._games.now()
        heartbeat, latest = self._store.heartbeats()
        self._games.time.advance_to(latest)
        now = max(before, latest)
        if heartbeat is None:
            # A process that has just written a time which is behind must learn the right one.
            if latest != self._latest_seen and now - latest >= _BEAT:
                self._store.beat(now)
            self.watched = now
        else:
            if now - heartbeat > longest_silence:
                self._excuse_outage(heartbeat, now - longest_silence)
            if now - heartbeat >= _BEAT:
                self._store.beat(heartbeat := now)
            self.watched = heartbeat
        self._latest_seen = latest
        self._watch_players(now, heartbeat is not None)

    def _excuse_outage(self, began: Milliseconds, noticed: Milliseconds) -> None:
        """Nobody pays for the time in which nothing ran."""

        def excuse(game: Game) -> list[Event]:
            clocks = game.state.clocks
            if clocks is None or clocks.since is None or clocks.since >= noticed:
                return []
            events = _stop(game.state, began)
            goes_on = _is_shared(game) and isinstance(events[0], Paused)
            return [*events, Resumed(self._games.now())] if goes_on else events

        # A move that was judged before the outage may be stored only now, and overtake an excuse.
        while self._change(self._store.running(), excuse):
            pass

    def _watch_players(self, now: Milliseconds, is_any_running: bool) -> None:
        """Flags fall, except where the player may be gone. Then the game waits, or is paused."""
        with self._signs_lock:
            signs = dict(self._signs)
        gone = {game_id for game_id, sign in signs.items() if now - sign.at >= sign.patience}
        may_pause = is_any_running and not self._store.between_devices
        elsewhere = self._store.attended_elsewhere() if may_pause else {}

        def judge(game: Game) -> list[Event]:
            state, sign, heartbeat = game.state, signs.get(game.row.id), elsewhere.get(game.row.id)
            if state.clocks is None or state.clocks.since is None:
                return []
            if sign and game.row.id not in gone:
                return timeout(state, min(now, sign.at))
            # A clock that was started long after that process fell silent has another player.
            if heartbeat is not None and state.clocks.since <= heartbeat + _SILENCE:
                last = max(heartbeat, state.clocks.since, sign.at if sign else 0)
                return _stop(state, last) if now - last > _SILENCE else []
            return _stop(state, sign.at) if sign else timeout(state, now)

        if is_any_running:
            silent = {game_id for game_id, beat in elsewhere.items() if now - beat > _SILENCE}
            self._change({*self._store.running(due_by=now), *gone, *silent}, judge)
        with self._signs_lock:
            for game_id in gone:
                if self._signs[game_id] == signs[game_id]:
                    del self._signs[game_id]
        self._store.set_attended(signs.keys() - gone, now)

    def _change(self, ids: Iterable[str], decide: Callable[[Game], list[Event]]) -> bool:
        """Says whether any of the games needed a change."""
        changes = []
        for game_id in ids:
            with suppress(NoSuchGameError, StoreError):  # One damaged game must not stop the rest.
                game = self._games.get(game_id)
                if events := decide(game):
                    changes.append((game, events))
        self._games.append_all(changes)
        return bool(changes)


def _is_shared(game: Game) -> bool:
    return game.state.settings.opponent == "friend"


def _stop(state: GameState, at: Milliseconds) -> list[Event]:
    return [] if state.deadline is None else timeout(state, at) or [Paused(at, automatic=True)]
