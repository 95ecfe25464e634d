"""The sites that games can be fetched from. It imports little, since `kibitz --help` reads it."""

import os
from typing import Literal, NamedTuple

SiteId = Literal["lichess", "chess.com"]

DEFAULT_GAMES, MAX_GAMES = 20, 100
_OFF = "off"


class Site(NamedTuple):
    title: str
    variable: str
    """The environment variable that may give another address, or turn the site off."""
    default_address: str

    @property
    def address(self) -> str | None:
        """None if the site is turned off."""
        address = os.environ.get(self.variable) or self.default_address
        return None if address == _OFF else address


SITES: dict[SiteId, Site] = {
    "lichess": Site("Lichess", "KIBITZ_LICHESS_URL", "https://lichess.org"),
    "chess.com": Site("chess.com", "KIBITZ_CHESS_COM_URL", "https://api.chess.com"),
}
