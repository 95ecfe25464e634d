"""The opponent learns who has a game open, even if the database refused that at first."""

import asyncio

from kibitz import WHITE
from kibitz.app.errors import StoreError
from kibitz.app.games.setup import make_settings
from kibitz.app.services import Services
from kibitz.messages import Message
from kibitz.server.live.presence import PresenceTracker


def test_an_arrival_that_could_not_be_stored_is_stored_later(tmp_path, monkeypatch):
    with Services(tmp_path) as services:
        game_id = services.games.start("ann", make_settings(friend=True)).row.id
        store = services.friends.presence
        record = store.record

        def fail_once(*_arguments):
            monkeypatch.setattr(store, "record", record)
            raise StoreError(Message("game-database-busy"))

        monkeypatch.setattr(store, "record", fail_once)

        async def open_the_game():
            tracker = PresenceTracker(services, on_servers_changed=lambda: None)
            with tracker.in_friend_game(game_id, WHITE):
                async with asyncio.timeout(10):
                    while not store.read([game_id], services.games.now())[game_id][WHITE].here:
                        await tracker.tick()
                        await asyncio.sleep(0.01)
            await tracker.close()

        asyncio.run(open_the_game())
