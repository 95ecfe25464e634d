"""Tells the watchers of a game that it has changed, here or in another process."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kibitz.app.games.service import Game
from kibitz.app.services import Topic


class Watcher:
    """Holds only the latest news, so a slow watcher has no queue and delays no other."""

    def __init__(self) -> None:
        self.game: Game | None = None
        self.to_read = {Topic.ROW, Topic.PRESENCE}
        self.has_news = asyncio.Event()
        self.has_news.set()

    def show(self, game: Game) -> None:
        if self.game is None or self.game.state.version <= game.state.version:
            self.game = game


class Feed:
    """All its methods belong to the event loop's thread."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}

    @contextmanager
    def watching(self, game_id: str) -> Iterator[Watcher]:
        watcher = Watcher()
        self._watchers.setdefault(game_id, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[game_id].discard(watcher)
            if not self._watchers[game_id]:
                del self._watchers[game_id]

    def publish(self, game: Game) -> None:
        for watcher in self._of(game.row.id):
            watcher.show(game)
            watcher.has_news.set()

    def signal(self, topic: Topic, game_id: str | None) -> None:
        """Something must be read again from the database. Without an id, for every game."""
        for watcher in self._of(game_id):
            watcher.to_read.add(topic)
            watcher.has_news.set()

    def _of(self, game_id: str | None) -> Iterable[Watcher]:
        if game_id is None:
            return [watcher for some in self._watchers.values() for watcher in some]
        return self._watchers.get(game_id, ())
