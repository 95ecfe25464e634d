"""The WebSocket that keeps a page up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from kibitz.app.errors import NoSuchGameError, NotYourSeatError, StoreError
from kibitz.app.games import Game, Games
from kibitz.server import present, schemas
from kibitz.server.context import Player, TheAttendant, TheHome

NO_SUCH_GAME = 4404
TRY_AGAIN_LATER = 1013

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(
    socket: WebSocket, game_id: str, player: Player, home: TheHome, attendant: TheAttendant
) -> None:
    """Sends the whole game on connecting, and again after each change."""
    await socket.accept()
    with attendant.feed.watching(game_id) as changed, ExitStack() as presence:

        async def look() -> schemas.Game:
            game, shown = await run_in_threadpool(_look, home.games, game_id, player)
            attendant.wake_computer(game)
            return shown

        with suppress(NoSuchGameError, NotYourSeatError, StoreError):
            await run_in_threadpool(home.games.seated, player, game_id)
            presence.enter_context(attendant.attended(game_id))
        sending = asyncio.create_task(_send_changes(socket, look, changed))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()


async def _send_changes(
    socket: WebSocket, look: Callable[[], Awaitable[schemas.Game]], changed: asyncio.Event
) -> None:
    sent = None
    with suppress(WebSocketDisconnect):
        try:
            while await changed.wait():
                changed.clear()
                game = await look()
                if game.version != sent:
                    await socket.send_text(game.model_dump_json())
                    sent = game.version
        except NoSuchGameError:
            await socket.close(NO_SUCH_GAME)
        except StoreError:
            await socket.close(TRY_AGAIN_LATER)


def _look(games: Games, game_id: str, player: str) -> tuple[Game, schemas.Game]:
    game = games.get(game_id)
    return game, schemas.Game.model_validate(present.game(game, player, games.now()))
