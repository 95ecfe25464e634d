"""Ends the games whose time is up, and stops the clocks of those that nobody attends."""

from contextlib import suppress

from kibitz.app.errors import NoSuchGameError, NotNowError
from kibitz.app.games import Games
from kibitz.play.arbiter import timeout
from kibitz.play.events import Milliseconds, Paused
from kibitz.store.deadlines import DeadlineStore

TICK_SECONDS = 0.1
_BEAT = 1000
_LONGEST_SILENCE = 3000


class Timekeeper:
    """Every process with a game open calls `tick`, and they need not know of each other."""

    def __init__(self, store: DeadlineStore, games: Games) -> None:
        self._store, self._games = store, games

    def tick(self) -> list[str]:
        """Returns the games that it may have changed."""
        now, heartbeat = self._games.now(), self._store.heartbeat()
        if heartbeat is None:
            return []
        changed = []
        # After a crash or a machine's sleep, nobody pays for the time in which nothing ran.
        if now - heartbeat > _LONGEST_SILENCE:
            changed = self._store.running()
            for game_id in changed:
                self.pause(game_id, heartbeat, unless_played_after=now - _LONGEST_SILENCE)
        if abs(now - heartbeat) >= _BEAT:
            self._store.beat(now)
        due = self._store.running(due_by=now)
        for game_id in due:
            self._flag(game_id, now)
        return changed + due

    def pause(
        self, game_id: str, at: Milliseconds, unless_played_after: Milliseconds | None = None
    ) -> None:
        """Stops a clock as it stood at that moment, if it runs and its time was not yet up."""
        with suppress(NotNowError, NoSuchGameError):  # Somebody has just acted, so is there.
            game = self._games.get(game_id)
            since = game.state.clocks.since if game.state.clocks else None
            if since is None or (unless_played_after is not None and since > unless_played_after):
                return
            self._games.append(game, timeout(game.state, at) or [Paused(at)])

    def _flag(self, game_id: str, now: Milliseconds) -> None:
        with suppress(NotNowError, NoSuchGameError):
            game = self._games.get(game_id)
            if events := timeout(game.state, now):
                self._games.append(game, events)
