"""Plays the computer's side in the server's games, with one asyncio task for each turn."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games import computer
from kibitz.app.games.service import Game
from kibitz.app.services import Services
from kibitz.play.requests import PlayerRequest

_RETRY_SECONDS = 1.0

_log = logging.getLogger("uvicorn.error")


class _Turn(NamedTuple):
    version: int
    task: asyncio.Task[None]


class ComputerPlayer:
    """Call it only on the event loop's thread."""

    def __init__(self, services: Services) -> None:
        self._games, self._workers = services.games, services.workers
        self._turns: dict[str, _Turn] = {}

    def play_if_due(self, game: Game) -> None:
        """Starts the computer's turn, unless it has none or is already at work on this version."""
        if not computer.must_act(game.state):
            return
        earlier = self._turns.get(game.row.id)
        if earlier is None or earlier.version < game.state.version:
            task = asyncio.create_task(self._play(game))
            self._turns[game.row.id] = _Turn(game.state.version, task)
            if earlier:  # Its position is out of date, perhaps after a takeback.
                earlier.task.cancel()

    def cancel_all(self) -> None:
        for turn in self._turns.values():
            turn.task.cancel()

    async def _play(self, game: Game) -> None:
        player = next(filter(None, game.row.players.values()))
        try:
            plan = await self._workers.games.run_for(
                player, lambda: computer.plan(game.state, self._games.now_for_display())
            )
            await asyncio.sleep(plan.delay)
            with suppress(NotAllowedError):  # The game has changed meanwhile.
                await self._submit(game, plan.request)
        finally:
            turn = self._turns.get(game.row.id)
            if turn and turn.version == game.state.version:
                del self._turns[game.row.id]

    async def _submit(self, game: Game, request: PlayerRequest) -> Game:
        """Retries while the database is locked or the disk is full, since nobody else would."""
        pool = self._workers.game_requests
        while True:
            try:
                return await pool.run(computer.submit, self._games, game, request)
            except StoreError as error:
                _log.warning(error)
                await asyncio.sleep(_RETRY_SECONDS)
