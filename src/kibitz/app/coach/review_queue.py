"""Reviews many games, one after another, without anybody waiting for them.

One thread works through all players' games with an engine process of low priority, so neither a
live game nor a review that a player has just opened waits for the queue.
"""

import logging
import threading
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from time import monotonic

from kibitz.app.coach.reviews import ReviewCancelledError, ReviewService
from kibitz.app.errors import NoSuchGameError, NotAllowedError, NotYourSeatError, StoreError
from kibitz.app.games.service import GameRow, GameService, Search
from kibitz.app.workers import WorkerPool
from kibitz.store.review_queue import QueuedGame, QueueProgress, ReviewQueueStore

__all__ = ["MAX_WAITING", "QueueProgress", "ReviewQueue"]

MAX_WAITING = 100
"""The most games of one player that may wait."""
_CLAIM = timedelta(seconds=20)  # After a crash, the game in hand waits for this long at most.
_RENEWAL_SECONDS = 1.0

_log = logging.getLogger(__name__)


class ReviewQueue:
    def __init__(
        self, store: ReviewQueueStore, reviews: ReviewService, games: GameService, pool: WorkerPool
    ) -> None:
        self._store, self._reviews, self._games, self._pool = store, reviews, games, pool
        self._closing = threading.Event()
        self._start_pending = threading.Event()

    def add(self, player: str, game_ids: Sequence[str]) -> None:
        """Queues games from the player's list. They wait until `start` is called."""
        self._store.add(player, game_ids[:MAX_WAITING], MAX_WAITING)

    def add_unreviewed(self, player: str, search: Search) -> None:
        """Queues the latest games that a search finds, of those that need a review."""
        rows, _ = self._unreviewed(player, search, MAX_WAITING)
        self.add(player, [row.id for row in rows])

    def count_unreviewed(self, player: str, search: Search) -> int:
        return self._unreviewed(player, search, limit=0)[1]

    def add_unstudied(self, player: str) -> None:
        """Queues the reviewed games whose side has become known, which makes their puzzles."""
        if game_ids := self._store.unstudied(player, MAX_WAITING):
            self.add(player, game_ids)

    def progress(self, player: str) -> QueueProgress:
        return self._store.progress(player)

    def without_side(self, player: str) -> Sequence[str]:
        """Returns the games just reviewed that give no puzzles until a side is chosen."""
        return self._store.without_side(player)

    def clear(self, player: str) -> None:
        """Stops the work on a player's games. The reviews that are finished stay."""
        self._store.clear(player)

    def start(self, player: str | None = None) -> None:
        """Works in the background until no game waits: of this player's, or else of anybody's."""
        if not self._start_pending.is_set():  # One run that has yet to begin serves all callers.
            self._start_pending.set()
            self._pool.submit(self._work, player)

    def close(self) -> None:
        """Stops the work. What is left stays queued for the next start."""
        self._closing.set()

    def _unreviewed(self, player: str, search: Search, limit: int) -> tuple[list[GameRow], int]:
        if search.reviewed:
            return [], 0
        return self._games.page(player, search._replace(reviewed=False), limit=limit)

    def _work(self, player: str | None) -> None:
        self._start_pending.clear()
        while not self._closing.is_set():
            try:
                if not self._store.has_waiting(player):
                    return
                if game := self._store.claim(player, self._games.utc_now(), self._claim_end()):
                    self._review(game)
                    continue
            except StoreError as error:
                _log.warning("%s", error)
                self._closing.wait(_CLAIM.total_seconds())
            self._closing.wait(_RENEWAL_SECONDS)  # Another process holds the games that are left.

    def _review(self, game: QueuedGame) -> None:
        try:
            self._reviews.complete(game.player, game.game_id, self._claim_renewer(game))
        except ReviewCancelledError:
            self._store.renew(game, 0, until=None)
        except StoreError:
            raise
        except Exception as error:
            # Ctrl-C reaches the engine's process too, which is no fault of the game's.
            if self._closing.wait(_RENEWAL_SECONDS / 4):
                self._store.renew(game, 0, until=None)
                return
            if not isinstance(error, NotAllowedError | NoSuchGameError | NotYourSeatError):
                _log.exception("The review of game %s failed.", game.game_id)
            self._store.finish(game, succeeded=False)
        else:
            self._store.finish(game, succeeded=True)

    def _claim_renewer(self, game: QueuedGame) -> Callable[[float], None]:
        """Returns a function that stores the progress, and raises once the work is not wanted."""
        renewed = monotonic()

        def on_progress(share: float) -> None:
            nonlocal renewed
            if self._closing.is_set():
                raise ReviewCancelledError
            if monotonic() - renewed >= _RENEWAL_SECONDS:
                renewed = monotonic()
                if not self._store.renew(game, share, self._claim_end()):
                    raise ReviewCancelledError

        return on_progress

    def _claim_end(self) -> datetime:
        return self._games.utc_now() + _CLAIM
