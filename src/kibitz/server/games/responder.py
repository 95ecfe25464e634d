"""The dependency with which a route runs a call of the game services and answers with the game."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request

from kibitz.app.games.service import Game
from kibitz.app.services import Services
from kibitz.server import schemas
from kibitz.server.games.presenters import GamePresenter
from kibitz.server.live.background_tasks import BackgroundTasks


class GameResponder:
    """It holds the player and the services too, since each further dependency slows every move."""

    def __init__(self, request: Request) -> None:
        self.player: str = request.state.keys.player
        self.services: Services = request.app.state.services
        self._tasks: BackgroundTasks = request.app.state.background_tasks
        self._presenter: GamePresenter = request.app.state.game_presenter

    async def respond(self, work: Callable[[], Game]) -> schemas.Game:
        """Runs `work` in a thread, and presents the game that it returns to this player."""
        await self._tasks.clock_ticker.wait_for_outage_refund()
        game = await self.services.workers.game_requests.run(work)
        self._tasks.computer_player.play_if_due(game)
        return await self._presenter.present(game, self.player)


async def _responder(request: Request) -> GameResponder:
    """FastAPI would call the class itself, or a plain function, in a thread."""
    return GameResponder(request)


Responder = Annotated[GameResponder, Depends(_responder)]
