"""Downloads a player's latest games from a site, adds the new ones, and queues their reviews."""

import io
import re
from time import monotonic
from typing import NamedTuple

from kibitz import pgn
from kibitz.app.coach.review_queue import ReviewQueue
from kibitz.app.errors import BadNameError, FetchError, NotAllowedError
from kibitz.app.games.imported_game import address_of
from kibitz.app.games.imports import ImportResult, import_games
from kibitz.app.games.service import GameService, new_id
from kibitz.app.sites.catalog import DEFAULT_GAMES, SITES, SiteId
from kibitz.messages import Message
from kibitz.store.imported_games import ImportedGameStore

# It has nothing that means anything in an address or a header.
_NAME = re.compile(r"[A-Za-z0-9_-]{2,30}")


class Download(NamedTuple):
    site: SiteId
    name: str
    games: list[str]
    """The PGN of each, the latest first."""


class FetchService:
    def __init__(self, store: ImportedGameStore, games: GameService, queue: ReviewQueue) -> None:
        self._store, self._games, self._queue = store, games, queue
        self._paused_until: dict[SiteId, float] = {}

    def accounts(self, player: str) -> dict[SiteId, str | None]:
        """Returns the sites that are not turned off, each with the name that was last given."""
        names = self._store.accounts(player)
        return {site_id: names.get(site_id) for site_id, site in SITES.items() if site.address}

    def download(self, site_id: SiteId, typed_name: str, count: int = DEFAULT_GAMES) -> Download:
        """Asks the site, and stores nothing. Calls must take turns, as both sites require."""
        from kibitz.app.sites import apis, connection  # An HTTP client is slow to import.

        site, name = SITES[site_id], typed_name.strip().removeprefix("@")
        if not _NAME.fullmatch(name):
            raise BadNameError(Message("fetch-bad-name", site=site.title))
        if site.address is None:
            raise NotAllowedError(Message("fetch-turned-off", site=site.title))
        if (pause := self._paused_until.get(site_id, 0) - monotonic()) > 0:
            raise connection.RateLimitedError(site.title, max(1, pause))
        read = apis.lichess_games if site_id == "lichess" else apis.chess_com_games
        try:
            with connection.SiteConnection(site.title, site.address, name) as opened:
                games = read(opened, count)
        except connection.RateLimitedError as error:
            self._paused_until[site_id] = monotonic() + error.seconds
            raise
        if not games:
            raise FetchError(Message("fetch-no-games", site=site.title, name=name))
        return Download(site_id, name, games)

    def add(self, player: str, download: Download, *, review: bool = True) -> ImportResult:
        """Imports the games that the player lacks, as their own, and queues them for review.

        A site may change a game's tags, so a game is recognised by the address of its page.
        """
        addresses = [_address_in(text) for text in download.games]
        known = self._store.known_addresses(player, list(filter(None, addresses)))
        new = [text for text, at in zip(download.games, addresses, strict=True) if at not in known]
        self._store.add_account(player, download.site, download.name, self._games.utc_now())
        data = "\n\n".join(new).encode()
        result = import_games(self._games, player, data) if new else ImportResult(new_id())
        result.known += len(download.games) - len(new)
        if review:
            self._queue.add(player, result.added)
        self._queue.add_unstudied(player)
        return result


def _address_in(text: str) -> str | None:
    tags = pgn.read_headers(io.StringIO(text))
    return address_of(tags) if tags else None
