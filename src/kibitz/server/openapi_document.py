"""Fills in the OpenAPI document, which tags each route as public or internal."""

from enum import Enum
from typing import Any

from fastapi import FastAPI

from kibitz import __version__

PUBLIC: list[str | Enum] = ["public"]
"""The tags of a route that is kept for good. One without tags is internal."""

_OVERVIEW = """\
Routes tagged `public` stay as they are in later releases, which may add fields. Those tagged \
`internal` serve Kibitz's own pages, and may change in any release.

One more public route is the WebSocket `/api/games/{game_id}/live`. It sends the whole `Game` on \
connecting, and again after each change.

A cookie that is set on first contact identifies the player."""
_TAGS = [
    {"name": "public", "description": "For any program."},
    {"name": "internal", "description": "Only for Kibitz's own pages."},
]


class DocumentedFastAPI(FastAPI):
    def __init__(self, **options: Any) -> None:
        # FastAPI's own documentation pages would load their scripts from the internet.
        super().__init__(
            title="Kibitz",
            version=__version__,
            description=_OVERVIEW,
            openapi_tags=_TAGS,
            docs_url=None,
            redoc_url=None,
            **options,
        )

    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        for methods in document["paths"].values():
            for route in methods.values():
                route.setdefault("tags", ["internal"])
        return document
