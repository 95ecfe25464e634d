"""The WebSocket route that sends a game to a page whenever it changes."""

import asyncio
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketState

from kibitz.app.errors import LimitError, NoSuchGameError, StoreError
from kibitz.app.games.friends import Presence, claim_time
from kibitz.app.games.service import Game
from kibitz.app.services import Services, Topic
from kibitz.server.dependencies import BackgroundTasksDep, Player, RateLimitsDep
from kibitz.server.error_handlers import close_socket
from kibitz.server.games.presenters import GamePresenter, present_presence
from kibitz.server.live.background_tasks import BackgroundTasks
from kibitz.server.live.broadcaster import Subscription

_PING_SECONDS = 0.5

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(
    socket: WebSocket,
    game_id: str,
    player: Player,
    tasks: BackgroundTasksDep,
    limits: RateLimitsDep,
    presence: bool = False,
    pings: bool = False,
) -> None:
    """Sends the whole game on connecting, and again after each change.

    With `presence`, it also says who is there. It answers "ping" with "pong", because a page
    cannot see the protocol's own. With `pings`, it sends "ping" to the player of a timed game that
    can be paused, and pauses the game as of the last message once the answers stop. The server
    asks, because a browser delays the timers of a tab in the background, but not its messages.
    """
    await socket.accept()
    with tasks.broadcaster.subscribe(game_id) as subscription, suppress(WebSocketDisconnect):
        connection = _GameConnection(socket, game_id, player, presence, pings)
        sender = asyncio.create_task(connection.send_changes(subscription))
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                limits.requests_by_player.spend(player)
                connection.on_message()
                if message.get("text") == "ping" and not sender.done():
                    await tasks.clock_ticker.wait_for_outage_refund()
                    await connection.send("pong")
        except LimitError as error:
            if sender.cancel():  # If not, it has closed the socket itself.
                await close_socket(socket, error)
        finally:
            sender.cancel()


class _GameConnection:
    """One page's socket: it sends the game's changes, and reports the player as present."""

    def __init__(
        self,
        socket: WebSocket,
        game_id: str,
        player: str,
        wants_presence: bool,
        answers_pings: bool,
    ) -> None:
        self._socket, self._game_id, self._player = socket, game_id, player
        self._wants_presence, self._answers_pings = wants_presence, answers_pings
        self._services: Services = socket.app.state.services
        self._tasks: BackgroundTasks = socket.app.state.background_tasks
        self._presenter: GamePresenter = socket.app.state.game_presenter
        self._is_seated = False
        self._pinger: asyncio.Task[None] | None = None
        self._presence: Presence | None = None
        self._last_sent_game: object = None
        self._last_sent_presence: object = None

    def on_message(self) -> None:
        """Any message from a page that is being pinged shows that its player is still there."""
        if self._pinger and not self._pinger.done():
            self._services.clock_monitor.player_seen(self._game_id)

    async def send(self, text: str) -> None:
        """Raises WebSocketDisconnect if the socket is closed.

        Several tasks send, and Starlette gives a RuntimeError to all but the first that finds out.
        """
        if self._socket.application_state == WebSocketState.DISCONNECTED:
            raise WebSocketDisconnect
        await self._socket.send_text(text)

    async def send_changes(self, subscription: Subscription) -> None:
        """Runs until it is cancelled, or until the game is deleted or cannot be read."""
        with ExitStack() as present, suppress(WebSocketDisconnect):
            try:
                while await subscription.changed.wait():
                    subscription.changed.clear()
                    if game := await self._reload_stale(subscription):
                        self._report_presence(game, present)
                        await self._send_game(game)
                        await self._send_presence(game)
            except (NoSuchGameError, StoreError) as error:
                await close_socket(self._socket, error)

    async def _reload_stale(self, subscription: Subscription) -> Game | None:
        """Reads whatever has changed in the database, and returns the latest game."""
        if subscription.stale_topics:
            await self._tasks.clock_ticker.wait_for_outage_refund()
        topics, subscription.stale_topics = subscription.stale_topics, set()
        services, pool = self._services, self._services.workers.game_requests
        if topics - {Topic.PRESENCE}:
            game = await pool.run(services.games.get, self._game_id)
            subscription.keep_if_newer(game)
            self._tasks.computer_player.play_if_due(game)
        has_presence = subscription.game and subscription.game.row.settings.policy.between_devices
        if Topic.PRESENCE in topics and self._wants_presence and has_presence:
            ids, now = [self._game_id], services.games.now()
            found = await pool.run(services.friends.presence.read, ids, now)
            self._presence = found[self._game_id]
        return subscription.game

    def _report_presence(self, game: Game, present: ExitStack) -> None:
        """Reports a seated player as present. A spectator becomes one by joining."""
        tracker, state = self._tasks.presence, game.state
        between_devices = state.settings.policy.between_devices
        if state.ended and not between_devices:
            present.close()
        elif not self._is_seated and (sides := game.row.seats_of(self._player)):
            self._is_seated = True
            if between_devices:
                present.enter_context(tracker.in_friend_game(self._game_id, sides[0]))
            elif state.clocks:
                present.enter_context(tracker.in_pausable_game(self._game_id, self._answers_pings))
                if self._answers_pings:
                    self._pinger = asyncio.create_task(self._send_pings())
                    present.callback(self._pinger.cancel)

    async def _send_pings(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await asyncio.sleep(_PING_SECONDS)
                await self._tasks.clock_ticker.wait_for_outage_refund()
                await self.send("ping")

    async def _send_game(self, game: Game) -> None:
        if (current := (game.state.version, game.row)) != self._last_sent_game:
            self._last_sent_game = current
            await self.send(await self._presenter.json_for(game, self._player))

    async def _send_presence(self, game: Game) -> None:
        if self._presence is None:
            return
        seats = game.row.seats_of(self._player)
        claim_at = claim_time(game, seats[0], self._presence) if seats else None
        if (current := (self._presence, claim_at)) != self._last_sent_presence:
            self._last_sent_presence = current
            claim_in = None if claim_at is None else claim_at - self._services.games.now()
            presented = present_presence(self._presence, claim_in)
            await self.send(presented.model_dump_json())
