"""The routes for games."""

from typing import Annotated, Any

from anyio import from_thread
from fastapi import APIRouter, Query

from kibitz.app.games import Game
from kibitz.app.wire import Json
from kibitz.play.referee import Action, Request
from kibitz.server import present, schemas
from kibitz.server.context import Player, TheFeed, TheHome
from kibitz.server.feed import Feed

MAX_PAGE = 100
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.Problem} for status in (403, 404, 409, 422, 503)
}
_REFUSALS: dict[int | str, dict[str, Any]] = {422: {"model": schemas.RefusedMove | schemas.Problem}}

router = APIRouter(prefix="/api/games", responses=_PROBLEMS)


@router.get("", response_model=schemas.GameList)
def list_games(
    player: Player,
    home: TheHome,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 20,
    unfinished: bool = False,
) -> Json:
    """The asker's own games."""
    rows, total = home.games.page(player, offset, limit, unfinished)
    return {"games": [present.summary(row) for row in rows], "total": total}


@router.post("", response_model=schemas.Game)
def start_game(body: schemas.NewGame, player: Player, home: TheHome) -> Json:
    return present.game(home.games.start(player, body.fen, body.chess960), player)


@router.get("/{game_id}", response_model=schemas.Game)
def get_game(game_id: str, player: Player, home: TheHome) -> Json:
    """Whoever knows a game's id may look at it."""
    return present.game(home.games.get(game_id), player)


@router.delete("/{game_id}", status_code=204)
def delete_game(game_id: str, player: Player, home: TheHome) -> None:
    home.games.delete(player, game_id)


@router.post("/{game_id}/moves", response_model=schemas.Game, responses=_REFUSALS)
def make_move(
    game_id: str, body: schemas.MoveRequest, player: Player, home: TheHome, feed: TheFeed
) -> Json:
    """Answers once the move is stored. Sending the same move for the same ply again is harmless."""
    game = home.games.move(player, game_id, body.move, body.ply, body.version)
    return _announced(feed, game, player)


@router.post("/{game_id}/actions", response_model=schemas.Game, responses=_REFUSALS)
def act(
    game_id: str, body: schemas.ActionRequest, player: Player, home: TheHome, feed: TheFeed
) -> Json:
    request = Request(Action(body.action), body.side == "white", body.move)
    return _announced(feed, home.games.act(player, game_id, request, body.version), player)


@router.post("/{game_id}/rematch", response_model=schemas.Game)
def rematch(game_id: str, player: Player, home: TheHome) -> Json:
    return present.game(home.games.rematch(player, game_id), player)


def _announced(feed: Feed, game: Game, player: str) -> Json:
    from_thread.run_sync(feed.announce, game.row.id)
    return present.game(game, player)
