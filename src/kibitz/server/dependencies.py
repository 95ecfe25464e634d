"""The FastAPI dependencies that routes share: the player, paging, and the server's services."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from kibitz.app.services import Services
from kibitz.server.cookie import PlayerCookie
from kibitz.server.live.background_tasks import BackgroundTasks
from kibitz.server.rate_limits import RateLimits
from kibitz.server.share_links import ShareLinks


async def _cookie(connection: HTTPConnection) -> Any:
    return connection.state.cookie


async def _player(connection: HTTPConnection) -> Any:
    return connection.state.cookie.player


async def _time_zone(
    zone: Annotated[str, Query(pattern=r"^[\w+/-]{0,64}$")] = "",
) -> ZoneInfo | None:
    """Takes a name such as `Europe/Berlin`. None stands for the server's own zone."""
    try:
        return ZoneInfo(zone)
    except (LookupError, OSError, ValueError):
        return None


def _from_app_state(name: str) -> Any:
    async def find(connection: HTTPConnection) -> Any:
        return getattr(connection.app.state, name)

    return Depends(find)


CookieDep = Annotated[PlayerCookie, Depends(_cookie)]
Player = Annotated[str, Depends(_player)]
Offset = Annotated[int, Query(ge=0, lt=2**31)]
Limit = Annotated[int, Query(ge=1, le=100)]
TimeZone = Annotated[ZoneInfo | None, Depends(_time_zone)]
ServicesDep = Annotated[Services, _from_app_state("services")]
BackgroundTasksDep = Annotated[BackgroundTasks, _from_app_state("background_tasks")]
RateLimitsDep = Annotated[RateLimits, _from_app_state("limits")]
ShareLinksDep = Annotated[ShareLinks, _from_app_state("share_links")]
