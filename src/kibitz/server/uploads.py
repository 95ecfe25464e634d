"""Receives a large request body without holding it in memory."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games.imports import CANCELLED
from kibitz.messages import Message
from kibitz.messages.os_errors import os_cause


@asynccontextmanager
async def body_on_disk(request: Request) -> AsyncIterator[IO[bytes]]:
    """Copies the body to a temporary file, so that imports that wait their turn take no memory."""
    try:
        with tempfile.TemporaryFile() as file:
            async for chunk in request.stream():
                await run_in_threadpool(file.write, chunk)
            yield file
    except ClientDisconnect:
        raise NotAllowedError(CANCELLED) from None
    except OSError as error:
        cause = Message("import-no-temporary-file", reason=os_cause(error))
        raise StoreError(cause, for_players=Message("import-no-room")) from error
