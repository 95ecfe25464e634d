"""Takes a port, and serves on it until Ctrl-C."""

import socket

import uvicorn

from kibitz.app.home import Home
from kibitz.server.application import create_app
from kibitz.server.guards import MAX_BODY_BYTES

# A fixed port comes first, because a browser keeps its settings and bookmarks by address.
USUAL_PORTS = range(8064, 8074)
ANY_FREE_PORT = 0


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket, or an OSError. With no port named, a busy one is passed over."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for usual in USUAL_PORTS if port is None else ():
        try:
            return socket.create_server((host, usual), family=family)
        except OSError:
            continue
    return socket.create_server((host, port or ANY_FREE_PORT), family=family)


def address(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(home: Home, listener: socket.socket) -> None:
    # Accepted sockets inherit this. Without it, each answer waits 40 ms between head and body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        create_app(home),
        log_level="warning",
        ws_max_size=MAX_BODY_BYTES,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listener])
