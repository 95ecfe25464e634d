"""The routes by which the server's owner looks after its players."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from kibitz.app.explanation_json import Json
from kibitz.app.players import PlayerRow
from kibitz.app.services import Services
from kibitz.messages import translate
from kibitz.server import presenters, schemas
from kibitz.server.dependencies import Limit, Offset, ServicesDep, ShareLinksDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.players.me import FOR_THE_OWNER, Person, describe

PlayerId = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]


router = APIRouter(prefix="/api/club", responses=PROBLEMS, dependencies=FOR_THE_OWNER)


class Tally(BaseModel):
    title: str = Field(description="A lesson's.")
    count: int


class Begun(BaseModel):
    title: str
    test: bool
    stars: list[int | None] = Field(
        description="For each exercise: null if not done, and in a test 0 for a miss."
    )


class NewLink(schemas.Body):
    revoke_old: bool = Field(
        False, description="Stops their old links, and signs their devices out."
    )


class Member(Person):
    since: datetime
    games: int
    lessons: list[Begun]
    slips: list[Tally] = Field(description="The rules that most often refused their moves.")


class Club(BaseModel):
    members: list[Member]
    total: int
    lessons: int = Field(description="How many the course has.")
    link: schemas.Link = Field(description="The first page, for other devices.")


@router.get("", response_model=Club)
def club(
    request: Request,
    services: ServicesDep,
    share_links: ShareLinksDep,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Json:
    members, total = services.players.roll(offset, limit)
    return {
        "members": [_member(services, one) for one in members],
        "total": total,
        "lessons": len(services.learning.curriculum().lessons),
        "link": share_links.link(request, "/"),
    }


@router.get("/{member}/games", response_model=schemas.GameList)
def games_of(
    member: PlayerId, services: ServicesDep, offset: Offset = 0, limit: Limit = 20
) -> Json:
    return presenters.game_list(member, *services.games.page(member, offset=offset, limit=limit))


@router.post("/{member}/link", response_model=schemas.Link)
def new_link(
    member: PlayerId,
    body: NewLink,
    request: Request,
    services: ServicesDep,
    share_links: ShareLinksDep,
) -> Json:
    """Whoever opens it is that player."""
    return share_links.link(
        request, f"/?key={services.players.new_key_for(member, body.revoke_old)}"
    )


@router.delete("/{member}", status_code=204)
def remove(member: PlayerId, services: ServicesDep) -> None:
    """With all their data. A finished game stays in their opponent's list, without their name."""
    services.players.remove(member)


def _member(services: Services, member: PlayerRow) -> Json:
    overview = services.learning.overview(member.id)
    return describe(services, member.id, member) | {
        "since": member.created_at,
        "games": services.games.page(member.id, limit=0)[1],
        "lessons": [
            {"title": translate(one.lesson.title), "test": one.lesson.test, "stars": one.stars}
            for one in overview.statuses.values()
            if one.done
        ],
        "slips": [
            {"title": translate(overview.statuses[lesson].lesson.title), "count": times}
            for lesson, times in overview.practice.items()
        ],
    }
