"""Tells the sockets that follow a game when it changes, in this process or in another."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kibitz.app.games.service import Game
from kibitz.app.services import Topic


class Subscription:
    """Holds only a game's latest version, so a slow socket has no queue and delays no other."""

    def __init__(self) -> None:
        self.game: Game | None = None
        self.stale_topics = {Topic.ROW, Topic.PRESENCE}
        """What the socket has to read from the database. At first that is everything."""
        self.changed = asyncio.Event()
        self.changed.set()

    def keep_if_newer(self, game: Game) -> None:
        if self.game is None or self.game.state.version <= game.state.version:
            self.game = game


class GameBroadcaster:
    """Call it only on the event loop's thread."""

    def __init__(self) -> None:
        self._subscriptions: dict[str, set[Subscription]] = {}

    @contextmanager
    def subscribe(self, game_id: str) -> Iterator[Subscription]:
        subscription = Subscription()
        self._subscriptions.setdefault(game_id, set()).add(subscription)
        try:
            yield subscription
        finally:
            self._subscriptions[game_id].discard(subscription)
            if not self._subscriptions[game_id]:
                del self._subscriptions[game_id]

    def publish(self, game: Game) -> None:
        """Hands a version that this process has stored to the game's subscribers."""
        for subscription in self._subscribers(game.row.id):
            subscription.keep_if_newer(game)
            subscription.changed.set()

    def invalidate(self, topic: Topic, game_id: str | None) -> None:
        """Makes a game's subscribers read a topic again. Without an id, those of every game do."""
        for subscription in self._subscribers(game_id):
            subscription.stale_topics.add(topic)
            subscription.changed.set()

    def _subscribers(self, game_id: str | None) -> Iterable[Subscription]:
        if game_id is None:
            return [one for some in self._subscriptions.values() for one in some]
        return self._subscriptions.get(game_id, ())
