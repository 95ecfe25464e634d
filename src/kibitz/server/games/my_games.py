"""The routes behind My games: the list with its marks, reviewing many games, and fetching games."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from kibitz.app.coach.review_queue import MAX_WAITING
from kibitz.app.games.search import parse_search
from kibitz.app.games.service import Search
from kibitz.app.sites.catalog import DEFAULT_GAMES, MAX_GAMES, SiteId
from kibitz.server.dependencies import Limit, Offset, Player, RateLimitsDep, ServicesDep, TimeZone
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.pgn_files import ImportReport, present_import
from kibitz.server.presenters import optional_side_name, present_game_list
from kibitz.server.rate_limits import address_of, require_room
from kibitz.server.schemas import Body, GameList, Side

Outcome = Literal["won", "lost", "drawn"]

router = APIRouter(prefix="/api", responses=PROBLEMS)


class GameMarks(BaseModel):
    side: Side | None = Field(description="The player's own, if just one is known to be.")
    outcome: Outcome | None
    review: Literal["done", "queued"] | None
    blunders: int | None = Field(description="The player's own, if the review has counted them.")


class MarkedGameList(GameList):
    marks: dict[str, GameMarks] = Field(description="By the game's id.")


class ReviewQueue(BaseModel):
    """How far the games are that the player has queued since their queue was last empty."""

    waiting: int
    done: int
    failed: int
    share: float = Field(description="From 0 to 1.")
    offered: int = Field(description="How many games of the search would be queued if asked.")
    without_side: list[str] = Field(description="The reviewed games whose side is not known.")


class Fetch(Body):
    site: SiteId
    name: str = Field(max_length=100)
    games: int = Field(DEFAULT_GAMES, ge=1, le=MAX_GAMES)


class Account(BaseModel):
    site: SiteId
    name: str | None = Field(description="The one that the player last gave.")


async def _search(
    zone: TimeZone,
    services: ServicesDep,
    unfinished: bool = False,
    search: Annotated[str, Query(max_length=200)] = "",
    outcome: Outcome | None = None,
    reviewed: bool | None = None,
) -> Search:
    words = parse_search(search, services.games.utc_now().astimezone(zone))
    return Search(words, False if unfinished else None, outcome=outcome, reviewed=reviewed)


SearchDep = Annotated[Search, Depends(_search)]


@router.get("/games")
def list_games(
    player: Player, services: ServicesDep, search: SearchDep, offset: Offset = 0, limit: Limit = 20
) -> MarkedGameList:
    """Lists the player's games. `search` takes whatever a card shows, and events and openings.

    Days and times in it are read in `zone`, such as `Europe/Berlin`, or else in the server's.
    """
    rows, total = services.games.page(player, search, offset, limit)
    found = services.reviews.marks(player, [row.id for row in rows])
    marks = {
        game_id: GameMarks(
            side=optional_side_name(side), outcome=outcome, review=review, blunders=blunders
        )
        for game_id, (side, outcome, review, blunders) in found.items()
    }
    return MarkedGameList(**dict(present_game_list(player, rows, total)), marks=marks)


@router.get("/review-queue")
def review_queue(player: Player, services: ServicesDep, search: SearchDep) -> ReviewQueue:
    """Returns the progress of the player's queued reviews."""
    progress = services.review_queue.progress(player)
    if progress.waiting:  # The process that was working on them may have ended.
        services.review_queue.start()
    offered = 0 if progress.waiting else services.review_queue.count_unreviewed(player, search)
    return ReviewQueue(
        **progress._asdict(),
        offered=min(offered, MAX_WAITING),
        without_side=list(services.review_queue.without_side(player)),
    )


@router.post("/review-queue", status_code=204)
def queue_reviews(player: Player, services: ServicesDep, search: SearchDep) -> None:
    """Queues the latest games of the search that have no review."""
    services.review_queue.add_unreviewed(player, search)
    services.review_queue.start()


@router.delete("/review-queue", status_code=204)
def clear_review_queue(player: Player, services: ServicesDep) -> None:
    """Stops the player's queued reviews. Those that are finished stay."""
    services.review_queue.clear(player)


@router.get("/accounts")
def accounts(player: Player, services: ServicesDep) -> list[Account]:
    """Lists the sites from which games can be fetched. It does not go online."""
    return [
        Account(site=site, name=name) for site, name in services.fetching.accounts(player).items()
    ]


@router.post("/fetches")
async def fetch_games(
    body: Fetch, request: Request, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> ImportReport:
    """Imports the latest games of an account on another site, and queues their reviews."""
    await run_in_threadpool(require_room, services, player)
    limits.imports.spend(address_of(request))
    fetching, workers = services.fetching, services.workers
    download = await workers.fetches.run_for(
        player, fetching.download, body.site, body.name, body.games
    )
    result = await workers.imports.run_for(player, fetching.add, player, download)
    services.review_queue.start()
    return present_import(result)
