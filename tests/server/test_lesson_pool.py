"""A class that waits for the lessons' workers holds up no game."""

import asyncio
import threading

import httpx

from kibitz.app.services import Services
from kibitz.server.application import create_app
from kibitz.server.share_links import ShareLinks

PUPILS = 50  # More than the 40 threads that FastAPI has for ordinary routes.


def test_a_game_goes_on_while_a_class_queues_for_its_lessons(tmp_path):
    async def scenario(services, search_ends):
        transport = httpx.ASGITransport(create_app(services, ShareLinks([], [])))

        def new_player():
            return httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")

        class_requests = [
            asyncio.create_task(
                new_player().post("/api/lessons/rook/exercises/2", json={"entries": []})
            )
            for _ in range(PUPILS)
        ]
        player = new_player()
        game = (await player.post("/api/games", json={"opponent": "same_screen"})).json()
        move = await player.post(f"/api/games/{game['id']}/moves", json={"move": "e4", "ply": 0})
        assert move.json()["moves"] == ["e2e4"]
        assert not any(request.done() for request in class_requests)
        search_ends.set()
        assert {reply.status_code for reply in await asyncio.gather(*class_requests)} == {200}

    with Services(tmp_path) as services:
        search_ends, pool = threading.Event(), services.workers.lessons
        for _ in range(pool.size):
            pool.submit(search_ends.wait)
        try:
            asyncio.run(scenario(services, search_ends))
        finally:
            search_ends.set()
