"""Reads an account's latest games through each site's published API.

Both functions return PGN texts, the latest first, and only of finished games that Kibitz can play.
"""

import re

from pydantic import BaseModel

from kibitz.app.errors import FetchError
from kibitz.app.sites.connection import SiteConnection
from kibitz.messages import Message

_LICHESS_SPEEDS = "ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960"
_LICHESS_VARIANTS = ("standard", "chess960", "fromPosition")
_LICHESS_UNPLAYED = ("created", "started", "aborted", "noStart")
_CHESS_COM_RULES = ("chess", "chess960")
_MAX_MONTHS = 12
_MONTH = re.compile(r"/games/([0-9]{4}/[0-9]{2})$")


class _LichessAccount(BaseModel):
    id: str
    disabled: bool = False


class _LichessGame(BaseModel):
    variant: str
    status: str
    pgn: str


class _ChessComAccount(BaseModel):
    status: str


class _ChessComArchives(BaseModel):
    archives: list[str]


class _ChessComGame(BaseModel):
    rules: str
    end_time: int = 0
    pgn: str = ""


class _ChessComMonth(BaseModel):
    games: list[_ChessComGame]


def lichess_games(site: SiteConnection, count: int) -> list[str]:
    """Lichess streams any number of games in one answer, a line of JSON for each."""
    if site.get_for_account(_LichessAccount, f"/api/user/{site.name}").disabled:
        raise site.closed_account()
    wanted = dict.fromkeys(("pgnInJson", "clocks", "opening"), "true")
    path = f"/api/games/user/{site.name}"
    stream = site.get(path, "application/x-ndjson", max=count, perfType=_LICHESS_SPEEDS, **wanted)
    if stream is None:
        raise FetchError(Message("fetch-refused", site=site.site, status=404))
    games = (site.parse(_LichessGame, line) for line in stream.splitlines() if line.strip())
    return [
        game.pgn
        for game in games
        if game.variant in _LICHESS_VARIANTS and game.status not in _LICHESS_UNPLAYED
    ][:count]


def chess_com_games(site: SiteConnection, count: int) -> list[str]:
    """chess.com has a page for each month with a game, which are read from the latest backwards."""
    account = f"/pub/player/{site.name.lower()}"
    if site.get_for_account(_ChessComAccount, account).status.startswith("closed"):
        raise site.closed_account()
    archives = site.get_for_account(_ChessComArchives, f"{account}/games/archives").archives
    # Only the month is taken from each address, so that the list cannot lead anywhere else.
    months = sorted({found[1] for address in archives if (found := _MONTH.search(address))})
    texts: list[str] = []
    for month in reversed(months[-_MAX_MONTHS:]):
        page = site.get(f"{account}/games/{month}")
        games = site.parse(_ChessComMonth, page).games if page else []
        games.sort(key=lambda game: game.end_time, reverse=True)
        texts += [game.pgn for game in games if game.rules in _CHESS_COM_RULES and game.pgn]
        if len(texts) >= count:
            break
    return texts[:count]
