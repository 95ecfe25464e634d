"""Serves the browser app. It has one page, which shows the view that its address names."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse, RedirectResponse

from kibitz.server.context import Keys, TheHome

STATIC = Path(__file__).parent.parent / "static"

router = APIRouter(include_in_schema=False)


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page(path: str, keys: Keys, home: TheHome, key: str = "") -> Response:
    """With a key, as in the link that `kibitz` opens, the browser becomes that player."""
    if path.startswith("api/"):
        raise HTTPException(404, "There is no such route. /openapi.json lists them.")
    keys.renew()
    if not key:
        return FileResponse(STATIC / "index.html")
    # In a browser that several use, a nameless player is somebody else.
    is_known = home.players.admit(keys.player if len(keys.keys) == 1 else None, key)
    if is_known:
        keys.use(key)
    # The redirect takes the key out of the address bar, from where it might be passed on.
    return RedirectResponse("/" if is_known else "/me?link=unknown", 303)
