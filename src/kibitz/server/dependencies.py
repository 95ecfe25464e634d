"""What a route can ask for: the player who calls, a list's page, the app behind the server."""

from typing import Annotated, Any

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from kibitz.app.services import Services
from kibitz.server.live.background_tasks import BackgroundTasks
from kibitz.server.players.identity import KeyRing
from kibitz.server.rate_limits import RateLimits
from kibitz.server.share_links import ShareLinks


async def _keys(connection: HTTPConnection) -> Any:
    return connection.state.keys


async def _player(connection: HTTPConnection) -> Any:
    return connection.state.keys.player


def _of_the_server(name: str) -> Any:
    async def find(connection: HTTPConnection) -> Any:
        return getattr(connection.app.state, name)

    return Depends(find)


Keys = Annotated[KeyRing, Depends(_keys)]
Player = Annotated[str, Depends(_player)]
Offset = Annotated[int, Query(ge=0, lt=2**31)]
Limit = Annotated[int, Query(ge=1, le=100)]
ServicesDep = Annotated[Services, _of_the_server("services")]
BackgroundTasksDep = Annotated[BackgroundTasks, _of_the_server("background_tasks")]
RateLimitsDep = Annotated[RateLimits, _of_the_server("limits")]
ShareLinksDep = Annotated[ShareLinks, _of_the_server("share_links")]
