"""The /api/club routes, by which the owner sees the players, gives them links and removes them."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from kibitz.app.players import PlayerRow
from kibitz.app.services import Services
from kibitz.messages import translate
from kibitz.server import presenters, schemas
from kibitz.server.dependencies import Limit, Offset, ServicesDep, ShareLinksDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.players.me import OWNER_ONLY, Person, present_person

PlayerId = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]


router = APIRouter(prefix="/api/club", responses=PROBLEMS, dependencies=OWNER_ONLY)


class RefusedMoveCount(BaseModel):
    title: str = Field(description="Of the lesson that teaches the rule.")
    count: int


class LessonStars(BaseModel):
    title: str
    test: bool
    stars: list[int | None] = Field(
        description="For each exercise: null if not done, and in a test 0 for a miss."
    )


class NewLinkRequest(schemas.Body):
    revoke_old: bool = Field(
        False, description="Stops their old links, and signs their devices out."
    )


class Member(Person):
    since: datetime
    games: int
    lessons: list[LessonStars]
    slips: list[RefusedMoveCount] = Field(
        description="The rules that most often refused their moves."
    )


class Club(BaseModel):
    members: list[Member]
    total: int
    lessons: int = Field(description="How many the course has.")
    link: schemas.Link = Field(description="The first page, for other devices.")


@router.get("")
def club(
    request: Request,
    services: ServicesDep,
    share_links: ShareLinksDep,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Club:
    rows, total = services.players.page(offset, limit)
    return Club(
        members=[_present_member(services, row) for row in rows],
        total=total,
        lessons=len(services.learning.curriculum().lessons),
        link=share_links.link(request, "/"),
    )


@router.get("/{member}/games")
def games_of(
    member: PlayerId, services: ServicesDep, offset: Offset = 0, limit: Limit = 20
) -> schemas.GameList:
    rows, total = services.games.page(member, offset=offset, limit=limit)
    return presenters.present_game_list(member, rows, total)


@router.post("/{member}/link")
def new_link(
    member: PlayerId,
    body: NewLinkRequest,
    request: Request,
    services: ServicesDep,
    share_links: ShareLinksDep,
) -> schemas.Link:
    """Makes a link that signs whoever opens it in as that player."""
    key = services.players.new_key_for(member, body.revoke_old)
    return share_links.link(request, f"/?key={key}")


@router.delete("/{member}", status_code=204)
def remove(member: PlayerId, services: ServicesDep) -> None:
    """Deletes a player and their data. An opponent keeps their games, without the name."""
    services.players.remove(member)


def _present_member(services: Services, row: PlayerRow) -> Member:
    overview = services.learning.overview(row.id)
    return Member(
        **dict(present_person(services, row.id, row)),
        since=row.created_at,
        games=services.games.page(row.id, limit=0)[1],
        lessons=[
            LessonStars(
                title=translate(status.lesson.title), test=status.lesson.test, stars=status.stars
            )
            for status in overview.statuses.values()
            if status.done
        ],
        slips=[
            RefusedMoveCount(title=translate(overview.statuses[lesson].lesson.title), count=times)
            for lesson, times in overview.practice.items()
        ],
    )
