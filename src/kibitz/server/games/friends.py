"""The routes by which friends meet."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from kibitz.app.explanation_json import Json
from kibitz.app.games.service import Game
from kibitz.server import presenters, schemas
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep, ShareLinksDep
from kibitz.server.description import PUBLIC
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.answers import TheCaller
from kibitz.server.rate_limits import address_of, require_room

router = APIRouter(prefix="/api", responses=PROBLEMS)


class Invitation(schemas.Link):
    code: str
    expires_in: float = Field(description="Seconds. Asking again after that gives a new code.")
    listed: bool = Field(description="Whether it is an open challenge in the lobby.")


class Listing(schemas.Body):
    listed: bool


class TypedCode(schemas.Body):
    code: str = Field(max_length=40)


class FoundGame(BaseModel):
    id: str


class Lobby(BaseModel):
    challenges: list[schemas.GameSummary] = Field(description="Other players' open challenges.")
    playing: list[schemas.GameSummary] = Field(description="Games that began as such, to watch.")


@router.post("/games/{game_id}/join", response_model=schemas.Game, tags=PUBLIC)
async def join(game_id: str, caller: TheCaller) -> Response:
    """Takes the free seat."""

    def take_seat() -> Game:
        require_room(caller.services, caller.player)
        return caller.services.friends.join(caller.player, game_id)

    return await caller.answer(take_seat)


@router.post("/games/{game_id}/claim", response_model=schemas.Game)
async def claim(game_id: str, caller: TheCaller) -> Response:
    """Ends a game whose other player has long been gone."""
    return await caller.answer(lambda: caller.services.friends.claim(caller.player, game_id))


@router.post("/games/{game_id}/invitation", response_model=Invitation)
def invite(
    game_id: str,
    request: Request,
    player: Player,
    services: ServicesDep,
    share_links: ShareLinksDep,
) -> Json:
    (code, expires), listed = services.friends.invitation(player, game_id)
    lasting = {
        "code": code,
        "expires_in": (expires - services.games.now()) / 1000,
        "listed": listed,
    }
    return share_links.link(request, f"/games/{game_id}") | lasting


@router.put("/games/{game_id}/listing", status_code=204)
def set_listing(game_id: str, body: Listing, player: Player, services: ServicesDep) -> None:
    services.friends.post(player, game_id, body.listed)


@router.post("/codes", response_model=FoundGame)
async def find_code(
    body: TypedCode, request: Request, services: ServicesDep, limits: RateLimitsDep
) -> Json:
    # Paid first and refunded when right, so that guesses sent together cannot outrun the count.
    limits.wrong_codes.spend(address_of(request))
    game_id = await run_in_threadpool(services.friends.find, body.code)
    limits.wrong_codes.spend(address_of(request), -1)
    return {"id": game_id}


@router.get("/challenges", response_model=list[schemas.GameSummary])
def own_challenges(player: Player, services: ServicesDep) -> list[Json]:
    """The asker's open challenges. Each is in the lobby while the asker has its socket open."""
    return [presenters.listed(row, player) for row in services.friends.challenges_of(player)]


@router.get("/lobby", response_model=Lobby)
def lobby(player: Player, services: ServicesDep) -> Json:
    return {
        name: [presenters.listed(row, player) for row in rows if not row.seats_of(player)]
        for name, rows in services.friends.lobby()._asdict().items()
    }
