"""The routes for games."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Query, Response

from kibitz.app import keywords
from kibitz.app.explanation_json import Json
from kibitz.app.games import rematches, setup
from kibitz.app.games.levels import suggest_level
from kibitz.app.games.service import Game, MoveSubmission, Search
from kibitz.app.services import Services
from kibitz.play.requests import Action, Request
from kibitz.server import presenters, schemas
from kibitz.server.dependencies import Limit, Offset, Player, ServicesDep
from kibitz.server.description import PUBLIC
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.answers import TheCaller
from kibitz.server.rate_limits import require_room

_REFUSALS: dict[int | str, dict[str, Any]] = {422: {"model": schemas.RefusedMove | schemas.Problem}}

router = APIRouter(prefix="/api/games", responses=PROBLEMS)


@router.post("/{game_id}/moves", response_model=schemas.Game, responses=_REFUSALS, tags=PUBLIC)
async def make_move(game_id: str, body: schemas.MoveRequest, caller: TheCaller) -> Response:
    """Answers once the move is stored. Sending the same move for the same ply again is harmless."""
    attempt = as_try(body)
    return await caller.answer(lambda: caller.services.games.move(caller.player, game_id, attempt))


@router.get("", response_model=schemas.GameList)
def list_games(
    player: Player,
    services: ServicesDep,
    offset: Offset = 0,
    limit: Limit = 20,
    unfinished: bool = False,
    search: Annotated[str, Query(max_length=200)] = "",
    zone: Annotated[str, Query(pattern=r"^[\w+/-]{0,64}$")] = "",
) -> Json:
    """The asker's own games. `search` takes whatever a card shows, and events and openings.

    `zone`, such as `Europe/Berlin`, is that of the days and times sought. By default, the server's.
    """
    now = services.games.today().astimezone(_zone(zone))
    wanted = Search(keywords.sought(search, now), finished=False if unfinished else None)
    return presenters.game_list(player, *services.games.page(player, wanted, offset, limit))


@router.post("", response_model=schemas.Game, tags=PUBLIC)
async def start_game(body: schemas.NewGame, caller: TheCaller) -> Response:
    """Against a friend, the other seat stays free until somebody joins."""
    return await caller.answer(lambda: _start(caller.services, caller.player, body))


@router.get("/{game_id}", response_model=schemas.Game, tags=PUBLIC)
async def get_game(game_id: str, caller: TheCaller) -> Response:
    """Whoever knows a game's id may look at it."""
    return await caller.answer(lambda: caller.services.games.get(game_id))


@router.delete("/{game_id}", status_code=204)
def delete_game(game_id: str, player: Player, services: ServicesDep) -> None:
    services.games.delete(player, game_id)


@router.post("/{game_id}/actions", response_model=schemas.Game, responses=_REFUSALS)
async def act(game_id: str, body: schemas.ActionRequest, caller: TheCaller) -> Response:
    games = caller.services.games
    request = Request(Action(body.action), body.side == "white", body.move)
    return await caller.answer(lambda: games.act(caller.player, game_id, request, body.version))


@router.post("/{game_id}/rematch", response_model=schemas.Game)
async def rematch(game_id: str, caller: TheCaller) -> Response:
    """A new game with the colours changed. A friend must ask too; until then it is the old one."""

    def ask() -> Game:
        require_room(caller.services, caller.player)
        return rematches.ask(caller.services.games, caller.player, game_id)

    return await caller.answer(ask)


@router.delete("/{game_id}/rematch", response_model=schemas.Game)
async def decline_rematch(game_id: str, caller: TheCaller) -> Response:
    """Turns down a friend's offer of a rematch, or withdraws one's own."""
    return await caller.answer(
        lambda: rematches.decline(caller.services.games, caller.player, game_id)
    )


def as_try(body: schemas.MoveRequest) -> MoveSubmission:
    thought = None if body.thought is None else round(body.thought * 1000)
    return MoveSubmission(body.move, body.ply, body.version, body.coach, thought)


def _zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (LookupError, OSError, ValueError):
        return None


def _start(services: Services, player: str, asked: schemas.NewGame) -> Game:
    require_room(services, player)
    level = None
    if asked.opponent == "computer":
        level = asked.level or suggest_level(services.games, player).level
    side, friend = setup.choose_color(asked.color), asked.opponent == "friend"
    clock = setup.TimeControl(**asked.clock.model_dump()) if asked.clock else None
    settings = setup.make_terms(side, level, asked.fen, asked.chess960, clock, friend)
    return services.games.start(player, settings, side)
