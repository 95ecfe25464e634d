"""The /api/me routes: who is playing in this browser, their nickname, and signing in."""

from typing import Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from kibitz.app.errors import NotAllowedError, NotOwnerError
from kibitz.app.keys import LINK_MINUTES, digest, is_owner_key
from kibitz.app.players import PlayerRow
from kibitz.app.services import Services
from kibitz.messages import Message
from kibitz.server import schemas
from kibitz.server.dependencies import CookieDep, Player, ServicesDep, ShareLinksDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.players.switching import PlayerSwitcher

router = APIRouter(prefix="/api/me", responses=PROBLEMS)


async def _require_owner(player: Player, services: ServicesDep) -> None:
    if player != services.players.owner:
        raise NotOwnerError


OWNER_ONLY = [Depends(_require_owner)]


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


class SwitchRequest(schemas.Body):
    id: str | None = Field(description="One of `others`, or null for a new player.")
    name: str | None = Field(None, description="The nickname of a new player.")


class Pin(schemas.Body):
    pin: str = Field(max_length=100)


class MergeRequest(schemas.Body):
    id: str = Field(description="One of `others` who has no nickname.")


@router.get("")
def get_me(cookie: CookieDep, services: ServicesDep) -> Me:
    known = PlayerSwitcher(cookie, services.players).keys_by_player()
    players = list(dict.fromkeys([cookie.player, *known]))
    rows = services.players.find(players)
    me, *others = (present_person(services, player, rows.get(player)) for player in players)
    knows_owner = services.players.owner in players
    return Me(
        **dict(me),
        others=others,
        has_played=cookie.player in rows,
        pin_tries_left=services.players.keys.pin_tries_left() if knows_owner else None,
        signed_out=_role_of(services, cookie.revoked_key) if cookie.revoked_key else None,
    )


@router.put("/name")
def rename(body: Nickname, cookie: CookieDep, services: ServicesDep) -> Me:
    services.players.rename(cookie.player, body.name)
    return get_me(cookie, services)


@router.post("/switch")
def switch(body: SwitchRequest, cookie: CookieDep, services: ServicesDep) -> Me:
    """Changes to another or a new player. If the owner was playing, their sign-in here ends."""
    switcher = PlayerSwitcher(cookie, services.players)
    if body.id:
        switcher.switch(body.id)
    else:
        switcher.add_player(body.name)
    return get_me(cookie, services)


@router.post("/forget")
def forget(cookie: CookieDep, services: ServicesDep) -> Me:
    """Takes the player's key out of this browser. Their private link still leads to their games."""
    PlayerSwitcher(cookie, services.players).forget()
    return get_me(cookie, services)


@router.post("/link")
def private_link(
    request: Request, cookie: CookieDep, services: ServicesDep, share_links: ShareLinksDep
) -> PrivateLink:
    """Makes a link that signs whoever opens it in as this player."""
    if cookie.player == services.players.owner:
        link = share_links.link(request, services.players.keys.owner_link())
        return PrivateLink(**dict(link), minutes=LINK_MINUTES)
    if not services.players.find([cookie.player]):
        raise NotAllowedError(Message("player-nothing-to-carry-over"))
    return PrivateLink(**dict(share_links.link(request, f"/?key={cookie.key}")), minutes=None)


@router.post("/sign-in")
def sign_in(body: Pin, cookie: CookieDep, services: ServicesDep) -> Me:
    """Signs the owner in by their PIN, in a browser that they handed over."""
    PlayerSwitcher(cookie, services.players).sign_in_with_pin(body.pin)
    return get_me(cookie, services)


@router.put("/pin", dependencies=OWNER_ONLY)
def set_pin(body: Pin, cookie: CookieDep, services: ServicesDep) -> Me:
    services.players.keys.set_pin(body.pin)
    return get_me(cookie, services)


@router.delete("/pin", dependencies=OWNER_ONLY)
def remove_pin(cookie: CookieDep, services: ServicesDep) -> Me:
    services.players.keys.remove_pin()
    return get_me(cookie, services)


@router.post("/sign-out-others", status_code=204, dependencies=OWNER_ONLY)
def sign_out_others(cookie: CookieDep, services: ServicesDep) -> None:
    """Signs the owner out of every other browser, and revokes their unused links."""
    services.players.keys.sign_out_others(cookie.key)


@router.post("/merge", dependencies=OWNER_ONLY)
def merge(body: MergeRequest, cookie: CookieDep, services: ServicesDep) -> Me:
    """Gives the owner all that a nameless guest has played in this browser."""
    PlayerSwitcher(cookie, services.players).merge_into_owner(body.id)
    return get_me(cookie, services)


def present_person(services: Services, player: str, row: PlayerRow | None) -> Person:
    """Describes a player. A visitor for whom nothing is stored yet has no row."""
    return Person(
        id=player,
        name=row.name if row else None,
        is_owner=player == services.players.owner,
        number=row.number if row and services.players.needs_number(row) else None,
    )


def _role_of(services: Services, key: str) -> Literal["owner", "player"]:
    return "owner" if is_owner_key(key) or digest(key) == services.players.owner else "player"
