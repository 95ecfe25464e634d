"""The WebSocket that keeps a page up to date."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from kibitz.app.errors import NoSuchGameError, StoreError
from kibitz.app.games import Games
from kibitz.server import present, schemas
from kibitz.server.context import Player, TheFeed, TheHome

NO_SUCH_GAME = 4404
TRY_AGAIN_LATER = 1013

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(
    socket: WebSocket, game_id: str, player: Player, home: TheHome, feed: TheFeed
) -> None:
    """Sends the whole game on connecting, and again after each change."""
    await socket.accept()
    with feed.watching(game_id) as changed:
        sending = asyncio.create_task(_send_changes(socket, home.games, game_id, player, changed))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()


async def _send_changes(
    socket: WebSocket, games: Games, game_id: str, player: str, changed: asyncio.Event
) -> None:
    sent = None
    with suppress(WebSocketDisconnect):
        try:
            while await changed.wait():
                changed.clear()
                game = await run_in_threadpool(_look, games, game_id, player)
                if game.version != sent:
                    await socket.send_text(game.model_dump_json())
                    sent = game.version
        except NoSuchGameError:
            await socket.close(NO_SUCH_GAME)
        except StoreError:
            await socket.close(TRY_AGAIN_LATER)


def _look(games: Games, game_id: str, player: str) -> schemas.Game:
    return schemas.Game.model_validate(present.game(games.get(game_id), player))
