"""The address under which another device finds this server."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import segno
from starlette.requests import HTTPConnection

from kibitz.app.explanation_json import Json


class ShareLinks(NamedTuple):
    addresses: Sequence[str]
    """On the local network."""
    hosts: Collection[str]

    def link(self, connection: HTTPConnection, path: str) -> Json:
        """The page's own address serves, unless it means "this machine" wherever it is opened."""
        base = str(connection.base_url).rstrip("/")
        travels = not _is_local(connection.base_url.hostname or "")
        if not travels and self.addresses:
            base, travels = self.addresses[0], True
        qr = segno.make_qr(base + path).svg_data_uri(light="white", border=2, omitsize=True)
        return {"url": base + path, "qr": qr if travels else None}


def _is_local(name: str) -> bool:
    with suppress(ValueError):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name.rpartition(".")[2] == "localhost"
