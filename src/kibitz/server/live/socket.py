"""The WebSocket that keeps a page up to date."""

import asyncio
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from kibitz.app.errors import LimitError, NoSuchGameError, StoreError
from kibitz.app.games.friends import Presence, claim_time
from kibitz.app.games.service import Game
from kibitz.app.services import Services, Topic
from kibitz.server.dependencies import BackgroundTasksDep, Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import close_socket
from kibitz.server.live.background_tasks import BackgroundTasks
from kibitz.server.live.feed import Watcher

_PING_SECONDS = 0.5

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(
    socket: WebSocket,
    game_id: str,
    player: Player,
    services: ServicesDep,
    background_tasks: BackgroundTasksDep,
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
    with background_tasks.feed.watching(game_id) as watcher, suppress(WebSocketDisconnect):
        page = _Page(socket, game_id, player, services, background_tasks, presence, pings)
        sending = asyncio.create_task(page.follow(watcher))
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                limits.requests_by_player.spend(player)
                page.hear()
                if message.get("text") == "ping" and not sending.done():
                    await background_tasks.outage_excused()
                    await socket.send_text("pong")
        except LimitError as error:
            if sending.cancel():  # If not, it has closed the socket itself.
                await close_socket(socket, error)
        finally:
            sending.cancel()


class _Page:
    def __init__(
        self,
        socket: WebSocket,
        game_id: str,
        player: str,
        services: Services,
        background_tasks: BackgroundTasks,
        wants_presence: bool,
        answers_pings: bool,
    ) -> None:
        self._socket, self._game_id, self._player = socket, game_id, player
        self._services, self._attendant, self._wants_presence = (
            services,
            background_tasks,
            wants_presence,
        )
        self._answers_pings = answers_pings
        self._is_seated = False
        self._pinging: asyncio.Task[None] | None = None
        self._presence: Presence | None = None
        self._sent_game: object = None
        self._sent_presence: object = None

    def hear(self) -> None:
        if self._pinging and not self._pinging.done():
            self._services.clock_monitor.hear(self._game_id)

    async def follow(self, watcher: Watcher) -> None:
        with ExitStack() as seat, suppress(WebSocketDisconnect):
            try:
                while await watcher.has_news.wait():
                    watcher.has_news.clear()
                    if game := await self._catch_up(watcher):
                        self._take_seat(game, seat)
                        await self._send_game(game)
                        await self._send_presence(game)
            except (NoSuchGameError, StoreError) as error:
                await close_socket(self._socket, error)

    async def _catch_up(self, watcher: Watcher) -> Game | None:
        if watcher.to_read:
            await self._attendant.outage_excused()
        topics, watcher.to_read = watcher.to_read, set()
        if topics - {Topic.PRESENCE}:
            game = await run_in_threadpool(self._services.games.get, self._game_id)
            watcher.show(game)
            self._attendant.wake_computer(game)
        is_shared = watcher.game and watcher.game.state.settings.opponent == "friend"
        if Topic.PRESENCE in topics and self._wants_presence and is_shared:
            read, now = self._services.friends.presence.read, self._services.games.now()
            self._presence = (await run_in_threadpool(read, [self._game_id], now))[self._game_id]
        return watcher.game

    def _take_seat(self, game: Game, seat: ExitStack) -> None:
        """A page that only watched is a player's once they have joined."""
        attendance, state = self._attendant.attendance, game.state
        is_shared = state.settings.opponent == "friend"
        if state.ended and not is_shared:
            seat.close()
        elif not self._is_seated and (sides := game.row.seats_of(self._player)):
            self._is_seated = True
            if is_shared:
                seat.enter_context(attendance.with_friend(self._game_id, sides[0]))
            elif state.clocks:
                seat.enter_context(attendance.alone(self._game_id, self._answers_pings))
                if self._answers_pings:
                    self._pinging = asyncio.create_task(self._ping())
                    seat.callback(self._pinging.cancel)

    async def _ping(self) -> None:
        # Starlette raises RuntimeError for a socket that this side has just closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await asyncio.sleep(_PING_SECONDS)
                await self._attendant.outage_excused()
                await self._socket.send_text("ping")

    async def _send_game(self, game: Game) -> None:
        if (news := (game.state.version, game.row)) != self._sent_game:
            self._sent_game = news
            text = await self._attendant.encode(game, self._player)
            await self._socket.send_text(text.decode())

    async def _send_presence(self, game: Game) -> None:
        if self._presence is None:
            return
        dues = (claim_time(game, side, self._presence) for side in game.row.seats_of(self._player))
        due = next(dues, None)
        if (news := (self._presence, due)) != self._sent_presence:
            self._sent_presence = news
            wait = None if due is None else due - self._services.games.now()
            await self._socket.send_json(
                {
                    "presence": {
                        "white": self._presence[True].here,
                        "black": self._presence[False].here,
                        "claim_in": None if wait is None else max(0, wait) / 1000,
                    }
                }
            )
