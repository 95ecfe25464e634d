"""The routes for who is playing in this browser."""

from typing import Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from kibitz.app.errors import NotNowError, NotOwnerError
from kibitz.app.home import Home
from kibitz.app.keys import LINK_MINUTES, digest, is_owner_key
from kibitz.app.players import Member
from kibitz.app.wire import Json
from kibitz.server import schemas
from kibitz.server.context import Keys, Player, TheHome, TheReach
from kibitz.server.players.browser import Browser
from kibitz.server.problems import PROBLEMS

router = APIRouter(prefix="/api/me", responses=PROBLEMS)


async def _require_owner(player: Player, home: TheHome) -> None:
    if player != home.players.owner:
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
def who(keys: Keys, home: TheHome) -> Json:
    players = list(dict.fromkeys([keys.player, *Browser(keys, home.players).players()]))
    members = home.players.find(players)
    me, *others = (describe(home, player, members.get(player)) for player in players)
    knows_owner = home.players.owner in players
    return me | {
        "others": others,
        "has_played": keys.player in members,
        "pin_tries_left": home.players.keys.pin_tries_left() if knows_owner else None,
        "signed_out": keys.revoked and _role_of(home, keys.revoked),
    }


@router.put("/name", response_model=Me)
def rename(body: Nickname, keys: Keys, home: TheHome) -> Json:
    home.players.rename(keys.player, body.name)
    return who(keys, home)


@router.post("/switch", response_model=Me)
def switch(body: Switch, keys: Keys, home: TheHome) -> Json:
    """If the owner was playing, their sign-in in this browser ends."""
    browser = Browser(keys, home.players)
    if body.id:
        browser.switch(body.id)
    else:
        browser.add_player(body.name)
    return who(keys, home)


@router.post("/forget", response_model=Me)
def forget(keys: Keys, home: TheHome) -> Json:
    """This browser gives up the player's key. Their games stay, for their private link."""
    Browser(keys, home.players).forget()
    return who(keys, home)


@router.post("/link", response_model=PrivateLink)
def private_link(request: Request, keys: Keys, home: TheHome, reach: TheReach) -> Json:
    """Whoever opens it is this player."""
    if keys.player == home.players.owner:
        return reach.link(request, home.players.keys.owner_link()) | {"minutes": LINK_MINUTES}
    if not home.players.find([keys.player]):
        raise NotNowError("There is nothing to carry over yet. Choose a nickname first.")
    return reach.link(request, f"/?key={keys.key}") | {"minutes": None}


@router.post("/sign-in", response_model=Me)
def sign_in(body: Pin, keys: Keys, home: TheHome) -> Json:
    """The owner takes back a browser that they handed over."""
    Browser(keys, home.players).sign_in_with_pin(body.pin)
    return who(keys, home)


@router.put("/pin", response_model=Me, dependencies=FOR_THE_OWNER)
def set_pin(body: Pin, keys: Keys, home: TheHome) -> Json:
    home.players.keys.set_pin(body.pin)
    return who(keys, home)


@router.delete("/pin", response_model=Me, dependencies=FOR_THE_OWNER)
def remove_pin(keys: Keys, home: TheHome) -> Json:
    home.players.keys.remove_pin()
    return who(keys, home)


@router.post("/sign-out-others", status_code=204, dependencies=FOR_THE_OWNER)
def sign_out_others(keys: Keys, home: TheHome) -> None:
    """Afterwards only this browser is the owner's, and no link printed so far works."""
    home.players.keys.sign_out_others(keys.key)


@router.post("/merge", response_model=Me, dependencies=FOR_THE_OWNER)
def merge(body: Guest, keys: Keys, home: TheHome) -> Json:
    """The owner says that what a guest has played in this browser is their own."""
    Browser(keys, home.players).merge_into_owner(body.id)
    return who(keys, home)


def describe(home: Home, player: str, member: Member | None) -> Json:
    """As a `Person`. A visitor who has done nothing is no member yet."""
    return {
        "id": player,
        "name": member.name if member else None,
        "is_owner": player == home.players.owner,
        "number": member.number if member and home.players.needs_number(member) else None,
    }


def _role_of(home: Home, key: str) -> str:
    return "owner" if is_owner_key(key) or digest(key) == home.players.owner else "player"
