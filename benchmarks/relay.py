"""The baseline for `benchmarks.load`: Kibitz's web stack relaying moves, with no rules or disk."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI, WebSocket
from pydantic import BaseModel

from kibitz.server.gc_tuning import collect_often
from kibitz.server.http_server import allow_many_files


@asynccontextmanager
async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
    collecting = asyncio.create_task(collect_often())
    yield
    collecting.cancel()


app = FastAPI(lifespan=lifespan)
sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)


class Move(BaseModel):
    move: str
    ply: int


@app.get("/api/health")
async def health() -> None:
    pass


@app.post("/api/games/{game_id}/moves")
async def move(game_id: str, body: Move) -> None:
    for socket in sockets[game_id]:
        await socket.send_text(f'{{"ply":{body.ply + 1},"move":"{body.move}"}}')


@app.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str) -> None:
    await socket.accept()
    sockets[game_id].append(socket)
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


if __name__ == "__main__":
    allow_many_files()
    port = int(sys.argv[1])
    uvicorn.run(
        app, port=port, log_level="error", ws_per_message_deflate=False, timeout_keep_alive=30
    )
