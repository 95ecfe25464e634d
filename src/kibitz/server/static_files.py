"""Serves the browser app. It has one page, which shows the view that its address names."""

import html
import mimetypes
from functools import cache
from string import Template

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from kibitz import built_files
from kibitz.messages import Message, current_language, translate
from kibitz.messages.languages import browser_source
from kibitz.server.dependencies import CookieDep, ServicesDep
from kibitz.server.players.switching import PlayerSwitcher

# Windows's registry may say otherwise, and a browser refuses a file of the wrong type.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def add_to(app: FastAPI) -> None:
    """Adds the assets and the page. Call it last, since the page answers any path."""
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/assets", StaticFiles(directory=built_files.path_of(built_files.ASSETS)))
    app.add_api_route("/{path:path}", _page, methods=["GET", "HEAD"], include_in_schema=False)


def _page(
    path: str, request: Request, cookie: CookieDep, services: ServicesDep, key: str = ""
) -> Response:
    """Serves the page. With a key, as in the link that `kibitz` opens, it signs that player in."""
    if path.startswith("api/"):
        raise HTTPException(404, translate(Message("request-no-such-route")))
    if not key:
        cookie.must_be_sent = True  # This renews it.
        return HTMLResponse(_index_page(current_language.get()))
    target = "/"
    if request.method != "HEAD":  # Programs check a link with HEAD, so that must not use it up.
        target = PlayerSwitcher(cookie, services.players).open_link(key)
    # The redirect takes the key out of the address bar, from where it might be passed on.
    return RedirectResponse(target, 303)


@cache
def _index_page(language: str) -> str:
    """Returns the page with its catalogue, so that its first paint is in the reader's language."""
    texts = {
        "language": language,
        "description": Message("page-description").render(language),
        "no_script": Message("page-no-script").render(language),
        "messages": browser_source(language),
    }
    page = Template(built_files.path_of(built_files.PAGE).read_text(encoding="utf-8"))
    return page.safe_substitute({name: html.escape(text) for name, text in texts.items()})
