"""`kibitz serve`, or a bare `kibitz`, starts the server. `kibitz link` prints a sign-in link."""

import io
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from kibitz import built_files
from kibitz.cli import usage
from kibitz.cli.files import open_services
from kibitz.cli.keyboard import take_any_stop_as_ctrl_c
from kibitz.cli.output import CommandError, is_colorful, is_unicode, say
from kibitz.messages import Message, message_of, translate
from kibitz.messages.os_errors import os_cause

_OR = Message("serve-or")

Database = Annotated[
    str | None, typer.Option(metavar="URL", help=translate(Message("serve-help-database")))
]


def serve(
    host: Annotated[
        str | None,
        typer.Option(metavar=usage.ADDRESS, help=translate(Message("serve-help-host"))),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help=translate(Message("serve-help-port"))),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=translate(Message("serve-help-no-browser")))
    ] = False,
    share: Annotated[
        bool, typer.Option("--share", help=translate(Message("serve-help-share")))
    ] = False,
    database: Database = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar=usage.NAME, help=translate(Message("serve-help-allow-host"))),
    ] = None,
) -> None:
    from kibitz.server import http_server

    built_files.path_of(built_files.PAGE)  # Fails before any data is opened.
    host = host or ("0.0.0.0" if share else "127.0.0.1")
    take_any_stop_as_ctrl_c()
    with (
        open_services(database) as services,
        _listener(host, port) as listener,
        services.players.keys.serving_at(http_server.address(listener)),
    ):
        link = http_server.address(listener) + services.players.keys.owner_link()
        say(Message("serve-running"))
        _show_link(link)
        if share:
            _invite(http_server.network_addresses(listener))
        say(Message("serve-how-to-stop"), "dim")
        if not no_browser and _has_screen():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with suppress(KeyboardInterrupt):
            http_server.serve(services, listener, [host, *(allow_host or ())])


def link(database: Database = None) -> None:
    from kibitz.server.http_server import USUAL_PORTS

    with open_services(database) as services:
        address, path = services.players.keys.server_address(), services.players.keys.owner_link()
    if address:
        say(Message("link-open"))
    else:
        say(Message("link-no-server"))
    _show_link((address or f"http://127.0.0.1:{USUAL_PORTS[0]}") + path)


def _show_link(link: str) -> None:
    from kibitz.app.keys import LINK_MINUTES

    say(f"\n  {link}\n", wrap=False)
    say(Message("link-limits", minutes=LINK_MINUTES))
    say()


def _invite(addresses: list[str]) -> None:
    if not addresses:
        say(Message("serve-no-network"))
        say()
        return
    say(Message("serve-shared"))
    separator = f"  {translate(_OR)}  "
    say(f"\n  {separator.join(addresses)}\n", wrap=False)
    _show_qr_code(addresses[0])


def _show_qr_code(address: str) -> None:
    """Draws a QR code in half blocks or coloured spaces. Plain ASCII output gets none."""
    import segno

    if is_unicode():
        code = io.StringIO()
        segno.make_qr(address).terminal(code, compact=True)
        # A camera needs it dark on light, whatever the terminal's own colours.
        say(code.getvalue(), "bright_white on black", wrap=False)
    elif is_colorful():
        segno.make_qr(address).terminal()
        say()


def _listener(host: str, port: int | None) -> socket.socket:
    from kibitz.server.http_server import listen

    try:
        return listen(host, port)
    except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
        cause = os_cause(error) if isinstance(error, OSError) else message_of(error)
        raise CommandError(
            Message("serve-cannot-listen", host=host, cause=cause)
            if port is None
            else Message("serve-cannot-listen-on-port", host=host, port=str(port), cause=cause)
        ) from error


def _has_screen() -> bool:
    """Tells whether there is a display. Without one, Python would start a text browser."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, settings))
