"""The routes for who is playing in this browser."""

from typing import Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from kibitz.app.errors import NotAllowedError, NotOwnerError
from kibitz.app.explanation_json import Json
from kibitz.app.keys import LINK_MINUTES, digest, is_owner_key
from kibitz.app.players import PlayerRow
from kibitz.app.services import Services
from kibitz.messages import Message
from kibitz.server import schemas
from kibitz.server.dependencies import Keys, Player, ServicesDep, ShareLinksDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.players.browser import Browser

router = APIRouter(prefix="/api/me", responses=PROBLEMS)


async def _require_owner(player: Player, services: ServicesDep) -> None:
    if player != services.players.owner:
        raise NotOwnerError


FOR_THE_OWNER = [Depends(_require_owner)]


class Person(BaseModel):
    id: str
    name: str | None
    is_owner: bool
    number: int | None = Field(description="Given where the name does not say who this is.")


class Me(Person):
    others: list[Person] = Field(description="Who else has played in this browser.")
    has_played: bool = Field(description="Whether anything is stored for them.")
    pin_tries_left: int | None = Field(description="Null if no PIN leads to the owner from here.")
    signed_out: Literal["owner", "player"] | None = Field(
        description="Whose key this browser held until this request found it revoked."
    )


class PrivateLink(schemas.Link):
    minutes: int | None = Field(description="The owner's works once, and only for so long.")


class Nickname(schemas.Body):
    name: str


class Switch(schemas.Body):
    id: str | None = Field(description="One of `others`, or null for a new player.")
    name: str | None = Field(None, description="The nickname of a new player.")


class Pin(schemas.Body):
    pin: str = Field(max_length=100)


class Guest(schemas.Body):
    id: str = Field(description="One of `others` who has no nickname.")


@router.get("", response_model=Me)
def who(keys: Keys, services: ServicesDep) -> Json:
    players = list(dict.fromkeys([keys.player, *Browser(keys, services.players).players()]))
    members = services.players.find(players)
    me, *others = (describe(services, player, members.get(player)) for player in players)
    knows_owner = services.players.owner in players
    return me | {
        "others": others,
        "has_played": keys.player in members,
        "pin_tries_left": services.players.keys.pin_tries_left() if knows_owner else None,
        "signed_out": keys.revoked and _role_of(services, keys.revoked),
    }


@router.put("/name", response_model=Me)
def rename(body: Nickname, keys: Keys, services: ServicesDep) -> Json:
    services.players.rename(keys.player, body.name)
    return who(keys, services)


@router.post("/switch", response_model=Me)
def switch(body: Switch, keys: Keys, services: ServicesDep) -> Json:
    """If the owner was playing, their sign-in in this browser ends."""
    browser = Browser(keys, services.players)
    if body.id:
        browser.switch(body.id)
    else:
        browser.add_player(body.name)
    return who(keys, services)


@router.post("/forget", response_model=Me)
def forget(keys: Keys, services: ServicesDep) -> Json:
    """This browser gives up the player's key. Their games stay, for their private link."""
    Browser(keys, services.players).forget()
    return who(keys, services)


@router.post("/link", response_model=PrivateLink)
def private_link(
    request: Request, keys: Keys, services: ServicesDep, share_links: ShareLinksDep
) -> Json:
    """Whoever opens it is this player."""
    if keys.player == services.players.owner:
        return share_links.link(request, services.players.keys.owner_link()) | {
            "minutes": LINK_MINUTES
        }
    if not services.players.find([keys.player]):
        raise NotAllowedError(Message("player-nothing-to-carry-over"))
    return share_links.link(request, f"/?key={keys.key}") | {"minutes": None}


@router.post("/sign-in", response_model=Me)
def sign_in(body: Pin, keys: Keys, services: ServicesDep) -> Json:
    """The owner takes back a browser that they handed over."""
    Browser(keys, services.players).sign_in_with_pin(body.pin)
    return who(keys, services)


@router.put("/pin", response_model=Me, dependencies=FOR_THE_OWNER)
def set_pin(body: Pin, keys: Keys, services: ServicesDep) -> Json:
    services.players.keys.set_pin(body.pin)
    return who(keys, services)


@router.delete("/pin", response_model=Me, dependencies=FOR_THE_OWNER)
def remove_pin(keys: Keys, services: ServicesDep) -> Json:
    services.players.keys.remove_pin()
    return who(keys, services)


@router.post("/sign-out-others", status_code=204, dependencies=FOR_THE_OWNER)
def sign_out_others(keys: Keys, services: ServicesDep) -> None:
    """Afterwards only this browser is the owner's, and no link printed so far works."""
    services.players.keys.sign_out_others(keys.key)


@router.post("/merge", response_model=Me, dependencies=FOR_THE_OWNER)
def merge(body: Guest, keys: Keys, services: ServicesDep) -> Json:
    """The owner says that what a guest has played in this browser is their own."""
    Browser(keys, services.players).merge_into_owner(body.id)
    return who(keys, services)


def describe(services: Services, player: str, member: PlayerRow | None) -> Json:
    """As a `Person`. A visitor who has done nothing is no member yet."""
    return {
        "id": player,
        "name": member.name if member else None,
        "is_owner": player == services.players.owner,
        "number": member.number if member and services.players.needs_number(member) else None,
    }


def _role_of(services: Services, key: str) -> str:
    return "owner" if is_owner_key(key) or digest(key) == services.players.owner else "player"
