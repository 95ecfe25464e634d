"""The routes for games between devices: invitations, short codes, the lobby and joining."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from kibitz.app.games.service import Game, GameRow
from kibitz.server import schemas
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep, ShareLinksDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.responder import GameResponder
from kibitz.server.openapi_document import PUBLIC
from kibitz.server.presenters import present_summary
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
    playing: list[schemas.GameSummary] = Field(description="Accepted challenges, to watch.")


@router.post("/games/{game_id}/join", response_model=schemas.Game, tags=PUBLIC)
async def join(game_id: str, request: Request) -> Response:
    """Takes the free seat."""
    responder = GameResponder(request)

    def take_seat() -> Game:
        require_room(responder.services, responder.player)
        return responder.services.friends.join(responder.player, game_id)

    return await responder.respond(take_seat)


@router.post("/games/{game_id}/claim", response_model=schemas.Game)
async def claim(game_id: str, request: Request) -> Response:
    """Ends a game whose other player has long been gone."""
    responder = GameResponder(request)
    friends, player = responder.services.friends, responder.player
    return await responder.respond(lambda: friends.claim_abandoned(player, game_id))


@router.post("/games/{game_id}/invitation")
def invite(
    game_id: str,
    request: Request,
    player: Player,
    services: ServicesDep,
    share_links: ShareLinksDep,
) -> Invitation:
    """Gives the link, the QR code and the short code by which a friend can join."""
    (code, expires), listed = services.friends.invitation(player, game_id)
    return Invitation(
        **dict(share_links.link(request, f"/games/{game_id}")),
        code=code,
        expires_in=(expires - services.games.now()) / 1000,
        listed=listed,
    )


@router.put("/games/{game_id}/listing", status_code=204)
def set_listing(game_id: str, body: Listing, player: Player, services: ServicesDep) -> None:
    """Puts a waiting game into the lobby as an open challenge, or takes it out."""
    services.friends.set_listed(player, game_id, body.listed)


@router.post("/codes")
async def find_code(
    body: TypedCode, request: Request, services: ServicesDep, limits: RateLimitsDep
) -> FoundGame:
    """Finds the waiting game that has this short code."""
    # Each guess is counted first and refunded if right, so that parallel guesses are all counted.
    limits.wrong_codes.spend(address_of(request))
    game_id = await run_in_threadpool(services.friends.find_by_code, body.code)
    limits.wrong_codes.spend(address_of(request), -1)
    return FoundGame(id=game_id)


@router.get("/challenges")
def own_challenges(player: Player, services: ServicesDep) -> list[schemas.GameSummary]:
    """Lists the player's open challenges. Each is in the lobby only while its socket is open."""
    return [present_summary(row, player) for row in services.friends.challenges_of(player)]


@router.get("/lobby")
def lobby(player: Player, services: ServicesDep) -> Lobby:
    def of_others(rows: list[GameRow]) -> list[schemas.GameSummary]:
        return [present_summary(row, player) for row in rows if not row.seats_of(player)]

    challenges, playing = services.friends.lobby()
    return Lobby(challenges=of_others(challenges), playing=of_others(playing))
