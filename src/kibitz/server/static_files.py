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
from kibitz.server.dependencies import Keys, ServicesDep
from kibitz.server.players.browser import Browser

# Windows's registry may say otherwise, and a browser refuses a file of the wrong type.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def add_to(app: FastAPI) -> None:
    """After all other routes, for the page answers any address."""
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/assets", StaticFiles(directory=built_files.path_of(built_files.ASSETS)))
    app.add_api_route("/{path:path}", _page, methods=["GET", "HEAD"], include_in_schema=False)


def _page(
    path: str, request: Request, keys: Keys, services: ServicesDep, key: str = ""
) -> Response:
    """With a key, as in the link that `kibitz` opens, the browser becomes that player."""
    if path.startswith("api/"):
        raise HTTPException(404, translate(Message("request-no-such-route")))
    if not key:
        keys.renew()
        return HTMLResponse(_index_page(current_language.get()))
    # HEAD is how programs check a link, so it must not use one up.
    target = "/" if request.method == "HEAD" else Browser(keys, services.players).open_link(key)
    # The redirect takes the key out of the address bar, from where it might be passed on.
    return RedirectResponse(target, 303)


@cache
def _index_page(language: str) -> str:
    """The page carries its own catalogue, so that its first paint is in the reader's language."""
    texts = {
        "language": language,
        "description": Message("page-description").render(language),
        "no_script": Message("page-no-script").render(language),
        "messages": browser_source(language),
    }
    page = Template(built_files.path_of(built_files.PAGE).read_text(encoding="utf-8"))
    return page.safe_substitute({name: html.escape(text) for name, text in texts.items()})
