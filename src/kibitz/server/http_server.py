"""Opens the listening socket, finds its addresses, and runs Uvicorn on it until Ctrl-C."""

import re
import socket
import sys
from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import uvicorn

from kibitz.app.services import Services
from kibitz.server.application import create_app
from kibitz.server.share_links import ShareLinks

# A fixed port comes first, because a browser keeps its settings and bookmarks by address.
USUAL_PORTS = range(8064, 8074)
ANY_FREE_PORT = 0
MAX_MESSAGE_BYTES = 1000
_OPEN_FILES = 10_000
# Linux and macOS give an adapter's short name, and Windows its maker's description.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun)|virtual|vpn", re.IGNORECASE
)


def listen(host: str, port: int | None) -> socket.socket:
    """Returns a listening socket, or raises OSError. With no port named, it skips busy ones."""
    for usual in USUAL_PORTS if port is None else ():
        with suppress(OSError):
            return _bind(host, usual)
    return _bind(host, port or ANY_FREE_PORT)


def _bind(host: str, port: int) -> socket.socket:
    if host == "0.0.0.0" and port != ANY_FREE_PORT:
        # macOS and Windows would share the port with a server on loopback, which would then get
        # the owner's link.
        socket.create_server(("127.0.0.1", port)).close()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def address(listener: socket.socket) -> str:
    """Returns the URL at which a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses(listener: socket.socket) -> list[str]:
    """Returns the URLs for other devices, the likeliest first. On loopback there are none."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [] if ip_address(host).is_loopback else [address(listener)]
    own = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [f"http://{ip}:{port}" for *_, ip in sorted(own)]


def serve(services: Services, listener: socket.socket, hosts: Collection[str]) -> None:
    # Accepted sockets inherit this. Without it, each answer waits 40 ms between head and body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    allow_many_files()
    config = uvicorn.Config(
        create_app(services, ShareLinks(network_addresses(listener), hosts)),
        log_level="warning",
        access_log=False,  # Its lines would be prepared for each request, and then dropped.
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=20,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,  # It would cost each socket more memory than all else.
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    # The thread that writes to the database must get the GIL back after every statement.
    sys.setswitchinterval(0.001)
    uvicorn.Server(config).run([listener])


def allow_many_files() -> None:
    """Raises the limit on open files, which is usually 256 or 1,024. Each socket takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
