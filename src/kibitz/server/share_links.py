"""Makes links and QR codes with an address at which other devices can reach this server."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import segno
from starlette.requests import HTTPConnection

from kibitz.server.schemas import Link


class ShareLinks(NamedTuple):
    addresses: Sequence[str]
    """The server's addresses on the local network."""
    hosts: Collection[str]
    """The names that the owner has allowed with --allow-host."""

    def link(self, connection: HTTPConnection, path: str) -> Link:
        """Uses the request's own address, unless that is loopback and the server has another."""
        base = str(connection.base_url).rstrip("/")
        is_reachable = not _is_local(connection.base_url.hostname or "")
        if not is_reachable and self.addresses:
            base, is_reachable = self.addresses[0], True
        qr = segno.make_qr(base + path).svg_data_uri(light="white", border=2, omitsize=True)
        return Link(url=base + path, qr=qr if is_reachable else None)


def _is_local(name: str) -> bool:
    with suppress(ValueError):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name.rpartition(".")[2] == "localhost"
