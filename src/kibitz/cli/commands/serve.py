"""`kibitz serve`, which is also what a bare `kibitz` does, and `kibitz link`."""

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
from kibitz.cli.files import open_services
from kibitz.cli.keyboard import take_any_stop_as_ctrl_c
from kibitz.cli.output import CommandError, is_colorful, is_unicode, say

Database = Annotated[
    str | None, typer.Option(metavar="URL", help="Such as postgresql://user@host/kibitz.")
]


def serve(
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address to listen on; by default 127.0.0.1."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="By default 8064, or a free one."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on your network in.")
    ] = False,
    database: Database = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Also answer under this name.")
    ] = None,
) -> None:
    """Start the app, and open it in your browser."""
    from kibitz.server import listen

    built_files.path_of(built_files.PAGE)  # Fails before any data is opened.
    host = host or ("0.0.0.0" if share else "127.0.0.1")
    take_any_stop_as_ctrl_c()
    with (
        open_services(database) as services,
        _listener(host, port) as listener,
        services.players.keys.serving_at(listen.address(listener)),
    ):
        link = listen.address(listener) + services.players.keys.owner_link()
        say("Kibitz is running. Open this link to sign in as its owner:")
        _show_link(link)
        if share:
            _invite(listen.network_addresses(listener))
        say("Press Ctrl-C to stop. Every move is saved as it is made.", "dim")
        if not no_browser and _has_screen():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with suppress(KeyboardInterrupt):
            listen.serve(services, listener, [host, *(allow_host or ())])


def link(database: Database = None) -> None:
    """Print a fresh link that signs one browser in as the owner."""
    from kibitz.server.listen import USUAL_PORTS

    with open_services(database) as services:
        address, path = services.players.keys.server_address(), services.players.keys.owner_link()
    if address:
        say("Open this link to sign in as the owner:")
    else:
        say("No server is running with this data. Start one with kibitz, then open this link:")
    _show_link((address or f"http://127.0.0.1:{USUAL_PORTS[0]}") + path)


def _show_link(link: str) -> None:
    from kibitz.app.keys import LINK_MINUTES

    say(f"\n  {link}\n", wrap=False)
    say(f"It works in one browser, within {LINK_MINUTES} minutes. For another, run: kibitz link\n")


def _invite(addresses: list[str]) -> None:
    if not addresses:
        say("Kibitz is on no network that other devices can reach. Connect, and start it again.\n")
        return
    say("Anyone on your network can play here, at this address:")
    say(f"\n  {'  or  '.join(addresses)}\n", wrap=False)
    _show_qr_code(addresses[0])


def _show_qr_code(address: str) -> None:
    """Of half blocks, or else of coloured spaces. Plain text without such blocks gets none."""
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
    from kibitz.server.listen import listen

    try:
        return listen(host, port)
    except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
        where = host if port is None else f"{host}, port {port}"
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CommandError(
            f"Cannot listen on {where}: {cause}. Choose another --host or --port."
        ) from error


def _has_screen() -> bool:
    """Without one, Python would start a text browser over Kibitz's own messages."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, settings))
