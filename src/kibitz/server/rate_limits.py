"""How much one player or address may ask. A classroom of 40 behind one address meets no limit."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from cachetools import LRUCache
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from kibitz.app.errors import LimitError
from kibitz.app.games.service import Search
from kibitz.app.services import Services
from kibitz.messages import Message
from kibitz.server.error_handlers import answer_error, close_socket

MAX_OPEN_GAMES = 200
MAX_KEPT_GAMES = 50_000
_REMEMBERED = 50_000
_SLOW_DOWN = Message("limit-requests")


class RateLimiter:
    """So many at once for each asker, and then so many a minute. For the event loop's thread."""

    def __init__(self, at_once: int, a_minute: int, complaint: Message = _SLOW_DOWN) -> None:
        self._at_once, self._a_second, self._complaint = at_once, a_minute / 60, complaint
        self._left: LRUCache[str, tuple[float, float]] = LRUCache(_REMEMBERED)

    def spend(self, asker: str, amount: int = 1) -> None:
        now = time.monotonic()
        left, then = self._left.get(asker, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        if left < amount:
            raise LimitError(self._complaint)
        self._left[asker] = left - amount, now


class Quota:
    """So many at one time for each asker."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held: Counter[str] = Counter()

    @contextmanager
    def held(self, asker: str) -> Iterator[None]:
        if self._held[asker] >= self._most:
            raise LimitError(Message("limit-open-pages"))
        self._held[asker] += 1
        try:
            yield
        finally:
            self._held[asker] -= 1
            if not self._held[asker]:
                del self._held[asker]


class RateLimits:
    def __init__(self) -> None:
        self.requests_by_player = RateLimiter(2000, 6000)
        self.requests_by_address = RateLimiter(10_000, 60_000)
        self.sockets_by_player = Quota(50)
        self.sockets_by_address = Quota(4000)
        self.wrong_codes = RateLimiter(100, 10, Message("limit-wrong-codes"))
        self.hints = RateLimiter(60, 60, Message("limit-hints"))
        self.searches = RateLimiter(200, 120)
        self.imports = RateLimiter(100, 10, Message("limit-imports"))


class RateLimitMiddleware:
    def __init__(self, app: ASGIApp, limits: RateLimits) -> None:
        self._app, self._limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as held:
            try:
                if scope["type"] != "lifespan":
                    self._admit(HTTPConnection(scope), held)
            except LimitError as error:
                await refuse(error, scope, receive, send)
            else:
                await self._app(scope, receive, send)

    def _admit(self, connection: HTTPConnection, held: ExitStack) -> None:
        ring, address, limits = connection.state.keys, address_of(connection), self._limits
        player = ring.player or ring.key  # The page and its assets are served to anybody.
        # The player's comes first, so that one who is refused costs the neighbours nothing.
        limits.requests_by_player.spend(player)
        limits.requests_by_address.spend(address)
        if connection.scope["type"] == "websocket":
            held.enter_context(limits.sockets_by_player.held(player))
            held.enter_context(limits.sockets_by_address.held(address))


async def refuse(
    error: Exception,
    scope: Scope,
    receive: Receive,
    send: Send,
    headers: dict[str, str] | None = None,
) -> None:
    """Answers from middleware with one of the errors that a route could raise."""
    if scope["type"] != "websocket":
        answer = await answer_error(Request(scope), error)
        answer.headers.update(headers or {})
        await answer(scope, receive, send)
        return
    # A browser hides why a handshake failed, so the socket is opened to be closed.
    socket = WebSocket(scope, receive, send)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        await close_socket(socket, error)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def require_room(services: Services, player: str) -> None:
    """For another game. The owner's disk is the owner's to fill."""
    if player == services.players.owner:
        return
    kept = services.games.page(player, limit=0)[1]
    if kept >= MAX_KEPT_GAMES:
        raise LimitError(Message("limit-kept-games", limit=MAX_KEPT_GAMES))
    if kept >= MAX_OPEN_GAMES and _open_games(services, player) >= MAX_OPEN_GAMES:
        raise LimitError(Message("limit-open-games", limit=MAX_OPEN_GAMES))


def _open_games(services: Services, player: str) -> int:
    return services.games.page(player, Search(finished=False), limit=0)[1]
