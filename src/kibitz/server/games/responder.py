"""Lets a route call the game services in a thread, and answer with the game that they return."""

from collections.abc import Callable

from fastapi import Request, Response

from kibitz.app.games.service import Game
from kibitz.app.services import Services
from kibitz.server.games.presenters import GamePresenter
from kibitz.server.live.background_tasks import BackgroundTasks


class GameResponder:
    """Routes build this from the request, because solving a FastAPI dependency slows each move."""

    def __init__(self, request: Request) -> None:
        self.player: str = request.state.cookie.player
        self.services: Services = request.app.state.services
        self._tasks: BackgroundTasks = request.app.state.background_tasks
        self._presenter: GamePresenter = request.app.state.game_presenter

    async def respond(self, work: Callable[[], Game]) -> Response:
        """Runs `work` in a thread, and presents the game that it returns to this player."""
        await self._tasks.clock_ticker.wait_for_outage_refund()
        return await self.present(await self.services.workers.game_requests.run(work))

    async def present(self, game: Game) -> Response:
        """Presents the game to this player, and wakes the computer if it is to move."""
        self._tasks.computer_player.play_if_due(game)
        text = await self._presenter.json_for(game, self.player)
        return Response(text, media_type="application/json")
