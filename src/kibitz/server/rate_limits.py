"""Rate limits and quotas for each player and address. A class of 40 on one address meets none."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from kibitz.app.errors import LimitError
from kibitz.app.games.service import Search
from kibitz.app.services import Services
from kibitz.messages import Message
from kibitz.server.error_handlers import send_error

MAX_OPEN_GAMES = 200
MAX_KEPT_GAMES = 50_000
_MAX_BUCKETS = 50_000
_TOO_MANY_REQUESTS = Message("limit-requests")


@dataclass(slots=True)
class _Bucket:
    tokens: float
    updated: float


class RateLimiter:
    """A token bucket for each player or address. Only the event loop's thread may use it."""

    def __init__(self, burst: int, per_minute: int, message: Message = _TOO_MANY_REQUESTS) -> None:
        self._burst, self._per_second, self._message = burst, per_minute / 60, message
        self._bucket_of = lru_cache(_MAX_BUCKETS)(lambda _client: _Bucket(burst, time.monotonic()))

    def spend(self, client: str, amount: int = 1) -> None:
        """Takes tokens from the bucket, or raises LimitError if it has too few."""
        bucket, now = self._bucket_of(client), time.monotonic()
        tokens = min(self._burst, bucket.tokens + (now - bucket.updated) * self._per_second)
        if tokens < amount:
            raise LimitError(self._message)
        bucket.tokens, bucket.updated = tokens - amount, now


class Quota:
    """Limits how many of something each player or address holds at one time."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._held: Counter[str] = Counter()

    @contextmanager
    def held(self, client: str) -> Iterator[None]:
        if self._held[client] >= self._limit:
            raise LimitError(Message("limit-open-pages"))
        self._held[client] += 1
        try:
            yield
        finally:
            self._held[client] -= 1
            if not self._held[client]:
                del self._held[client]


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
                await send_error(error, scope, receive, send)
            else:
                await self._app(scope, receive, send)

    def _admit(self, connection: HTTPConnection, held: ExitStack) -> None:
        cookie, address, limits = connection.state.cookie, address_of(connection), self._limits
        player = cookie.player or cookie.key  # The page and its assets are served to anybody.
        # The player's limit comes first, so that a refused request costs their address nothing.
        limits.requests_by_player.spend(player)
        limits.requests_by_address.spend(address)
        if connection.scope["type"] == "websocket":
            held.enter_context(limits.sockets_by_player.held(player))
            held.enter_context(limits.sockets_by_address.held(address))


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def require_room(services: Services, player: str) -> None:
    """Raises if the player has reached the limit of games. The owner has no limit."""
    if player == services.players.owner:
        return
    kept = services.games.page(player, limit=0)[1]
    if kept >= MAX_KEPT_GAMES:
        raise LimitError(Message("limit-kept-games", limit=MAX_KEPT_GAMES))
    if kept >= MAX_OPEN_GAMES and _open_games(services, player) >= MAX_OPEN_GAMES:
        raise LimitError(Message("limit-open-games", limit=MAX_OPEN_GAMES))


def _open_games(services: Services, player: str) -> int:
    return services.games.page(player, Search(finished=False), limit=0)[1]
