"""How a route answers with a game."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from kibitz.app.games.service import Game
from kibitz.app.services import Services
from kibitz.server.live.background_tasks import BackgroundTasks


class Caller:
    """Who calls a route of games, and what it needs to answer them."""

    def __init__(self, request: Request) -> None:
        self.player: str = request.state.keys.player
        self.services: Services = request.app.state.services
        self._attendant: BackgroundTasks = request.app.state.background_tasks

    async def answer(self, work: Callable[[], Game]) -> Response:
        """Does the work in another thread, and shows the caller the game that it returns."""
        await self._attendant.outage_excused()
        return await self.show(await run_in_threadpool(work))

    async def show(self, game: Game) -> Response:
        self._attendant.wake_computer(game)
        text = await self._attendant.encode(game, self.player)
        return Response(text, media_type="application/json")


async def _caller(request: Request) -> Caller:
    return Caller(request)


TheCaller = Annotated[Caller, Depends(_caller)]
