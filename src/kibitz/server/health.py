"""The /api/health route, which tells a load balancer whether this server can store a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, Request

from kibitz.app.errors import StoreError
from kibitz.messages import Message
from kibitz.server.openapi_document import PUBLIC
from kibitz.server.schemas import Problem

_TIMEOUT_SECONDS = 2.0

router = APIRouter()


class HealthCheck:
    """Checks the database on its own thread, since waiting requests may fill all the others."""

    def __init__(self, check_database: Callable[[], None]) -> None:
        self._check_database = check_database
        self._thread = ThreadPoolExecutor(1)

    async def run(self) -> None:
        checking = asyncio.get_running_loop().run_in_executor(self._thread, self._check_database)
        try:  # A check that is given up leaves the thread's queue, so none pile up.
            await asyncio.wait_for(checking, _TIMEOUT_SECONDS)
        except TimeoutError as error:
            raise StoreError(Message("database-health-timeout")) from error


@router.get("/api/health", tags=PUBLIC, responses={503: {"model": Problem}})
async def health(request: Request) -> dict[str, str]:
    """Answers 200 while the server is ready, and 503 while its database cannot be used."""
    await request.app.state.health.run()
    return {"status": "ready"}
