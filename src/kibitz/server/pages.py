"""Serves the browser app. It has one page, which shows the view that its address names."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from kibitz.server.context import Player, TheHome

STATIC = Path(__file__).parent.parent / "static"

router = APIRouter(include_in_schema=False)


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page(path: str, request: Request, player: Player, home: TheHome, key: str = "") -> Response:
    """With the owner's key, as in the link that `kibitz` opens, the browser becomes the owner."""
    if path.startswith("api/"):
        raise HTTPException(404, "There is no such route. /openapi.json lists them.")
    is_owner = home.players.become_owner(player, key)
    request.state.key_to_keep = key if is_owner else request.state.key
    # The redirect takes the key out of the address bar, from where it might be passed on.
    return RedirectResponse("/", 303) if key else FileResponse(STATIC / "index.html")
