"""The route by which the owner imports a file of puzzles, such as Lichess's whole database."""

import asyncio
import os
from collections.abc import AsyncIterator
from concurrent.futures import Future
from typing import IO

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from kibitz.app.coach.puzzle_imports import PuzzleImportReport, import_puzzles
from kibitz.app.errors import BadImportError, StoreError
from kibitz.app.services import Services
from kibitz.messages import Message, message_of, translate
from kibitz.server.dependencies import ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.players.me import OWNER_ONLY
from kibitz.server.uploads import body_on_disk

_SECONDS_BETWEEN_LINES = 0.5
_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}

router = APIRouter(prefix="/api", responses=PROBLEMS, dependencies=OWNER_ONLY)


class PuzzleImportProgress(BaseModel):
    share: float = Field(description="How much of the file is read, from 0 to 1.")
    added: int
    known: int = Field(description="Puzzles that were in the database already.")
    skipped: int = Field(description="Rows that could not be read.")
    problems: list[str] = Field(description="The first of those rows, each with its line.")
    finished: bool
    failure: str | None = Field(description="Why the import ended early. What was added stays.")


@router.post(
    "/puzzle-imports", response_model=PuzzleImportProgress, openapi_extra={"requestBody": _FILE}
)
async def import_file(request: Request, services: ServicesDep) -> StreamingResponse:
    """Imports the body, and answers with a line of JSON twice a second until it has finished.

    Closing the connection stops the import. Sending the file again adds the rest.
    """
    async with body_on_disk(request) as file:
        file.seek(0)
        # The worker gets a handle of its own, since it outlives this function.
        job = _Import(os.fdopen(os.dup(file.fileno()), "rb"))
    headers = {"X-Accel-Buffering": "no"}  # nginx would hold the lines back.
    return StreamingResponse(job.lines(services), 200, headers, "application/x-ndjson")


class _Import:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._size = file, os.fstat(file.fileno()).st_size
        self._report, self._share, self._is_stopped = PuzzleImportReport(), 0.0, False

    async def lines(self, services: Services) -> AsyncIterator[str]:
        work: Future[Message | None] = services.workers.imports.submit(self._run, services)
        waiting = asyncio.wrap_future(work)
        try:
            while not work.done():
                yield self._line(finished=False)
                await asyncio.wait([waiting], timeout=_SECONDS_BETWEEN_LINES)
            yield self._line(finished=True, failure=work.result())
        finally:
            self._is_stopped = True

    def _run(self, services: Services) -> Message | None:
        """Returns why the import failed, if it did."""
        report = self._report
        try:
            with self._file:
                import_puzzles(services.puzzles.store, self._file, report, self._should_go_on)
        except (BadImportError, StoreError) as error:
            return message_of(error)
        return None if report.added or report.known else Message("puzzle-file-empty")

    def _should_go_on(self) -> bool:
        self._share = self._file.tell() / self._size
        return not self._is_stopped

    def _line(self, finished: bool, failure: Message | None = None) -> str:
        report = self._report
        rows = [
            Message("puzzle-file-bad-line", line=line, cause=cause)
            for line, cause in report.problems
        ]
        progress = PuzzleImportProgress(
            share=1 if finished else self._share,
            added=report.added,
            known=report.known,
            skipped=report.skipped,
            problems=list(map(translate, rows)),
            finished=finished,
            failure=translate(failure) if failure else None,
        )
        return f"{progress.model_dump_json()}\n"
