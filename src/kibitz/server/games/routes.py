"""The routes that start, read and delete games, and take moves and other requests."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from kibitz.app.games import rematches, setup
from kibitz.app.games.odds import Odds
from kibitz.app.games.service import Game, MoveSubmission
from kibitz.app.services import Services
from kibitz.play.requests import Action, PlayerRequest
from kibitz.server import schemas
from kibitz.server.dependencies import Player, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.games.responder import GameResponder
from kibitz.server.openapi_document import PUBLIC
from kibitz.server.rate_limits import require_room

_REFUSALS: dict[int | str, dict[str, Any]] = {422: {"model": schemas.RefusedMove | schemas.Problem}}

router = APIRouter(prefix="/api/games", responses=PROBLEMS)


# Routes are tried in order, and nearly all that a busy server gets is moves.
@router.post("/{game_id}/moves", response_model=schemas.Game, responses=_REFUSALS, tags=PUBLIC)
async def make_move(game_id: str, body: schemas.MoveRequest, request: Request) -> Response:
    """Answers once the move is stored. Sending the same move for the same ply again is harmless."""
    responder = GameResponder(request)
    think_time = None if body.thought is None else round(body.thought * 1000)
    submission = MoveSubmission(body.move, body.ply, body.version, body.coach, think_time)
    game = await responder.services.games.submit_move(responder.player, game_id, submission)
    await asyncio.sleep(0)  # The sockets are served first, since the opponent's clock is running.
    return await responder.present(game)


@router.post("", response_model=schemas.Game, tags=PUBLIC)
async def start_game(body: schemas.NewGame, request: Request) -> Response:
    """Starts a game. Against a friend, the other seat stays free until somebody joins."""
    responder = GameResponder(request)
    return await responder.respond(lambda: _start(responder.services, responder.player, body))


@router.get("/{game_id}", response_model=schemas.Game, tags=PUBLIC)
async def get_game(game_id: str, request: Request) -> Response:
    """Whoever knows a game's id may look at it."""
    responder = GameResponder(request)
    return await responder.respond(lambda: responder.services.games.get(game_id))


@router.delete("/{game_id}", status_code=204)
def delete_game(game_id: str, player: Player, services: ServicesDep) -> None:
    services.games.delete(player, game_id)


@router.post("/{game_id}/actions", response_model=schemas.Game, responses=_REFUSALS)
async def act(game_id: str, body: schemas.ActionRequest, request: Request) -> Response:
    """Takes any request but a move, such as a resignation or an offer of a draw."""
    responder = GameResponder(request)
    asked = PlayerRequest(Action(body.action), body.side == "white", body.move)
    games, player = responder.services.games, responder.player
    return await responder.respond(lambda: games.act(player, game_id, asked, body.version))


@router.post("/{game_id}/rematch", response_model=schemas.Game)
async def rematch(game_id: str, request: Request) -> Response:
    """Answers with the rematch, or with the old game while a friend has yet to agree."""
    responder = GameResponder(request)

    def ask() -> Game:
        require_room(responder.services, responder.player)
        return rematches.ask(responder.services.games, responder.player, game_id)

    return await responder.respond(ask)


@router.delete("/{game_id}/rematch", response_model=schemas.Game)
async def decline_rematch(game_id: str, request: Request) -> Response:
    """Declines a friend's offer of a rematch, or withdraws the player's own."""
    responder = GameResponder(request)
    games, player = responder.services.games, responder.player
    return await responder.respond(lambda: rematches.decline(games, player, game_id))


def _start(services: Services, player: str, options: schemas.NewGame) -> Game:
    require_room(services, player)
    level = character = None
    if options.opponent == "computer":
        level, character = options.level, options.character
        if level is None and character is None:
            character = services.opponents.record(player).suggestion().character.id
    side, friend = setup.choose_color(options.color), options.opponent == "friend"
    clock = setup.TimeControl(**options.clock.model_dump()) if options.clock else None
    odds = Odds(options.odds, side == options.give_odds) if options.odds else None
    settings = setup.make_settings(
        side, level, options.fen, options.chess960, clock, friend, character, odds
    )
    return services.games.start(player, settings, side)
