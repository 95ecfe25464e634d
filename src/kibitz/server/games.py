"""The routes for games."""

from collections.abc import Callable
from typing import Annotated, Any

from anyio import from_thread
from fastapi import APIRouter, Depends, Query

from kibitz.app import labels, setup
from kibitz.app.computer import suggest_level
from kibitz.app.games import Game, Search
from kibitz.app.wire import Json
from kibitz.play.referee import Action, Request
from kibitz.server import present, schemas
from kibitz.server.context import Player, TheAttendant, TheHome
from kibitz.server.problems import PROBLEMS

MAX_PAGE = 100
_REFUSALS: dict[int | str, dict[str, Any]] = {422: {"model": schemas.RefusedMove | schemas.Problem}}

router = APIRouter(prefix="/api/games", responses=PROBLEMS)

Answer = Callable[[Game], Json]


async def _answer(player: Player, home: TheHome, attendant: TheAttendant) -> Answer:
    def answer(game: Game) -> Json:
        """Shows the game to the asker, and lets its watchers and the computer know of it."""
        from_thread.run_sync(attendant.changed, game)
        return present.game(game, player, home.games.now())

    return answer


Answering = Annotated[Answer, Depends(_answer)]


@router.get("", response_model=schemas.GameList)
def list_games(
    player: Player,
    home: TheHome,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 20,
    unfinished: bool = False,
    search: Annotated[str, Query(max_length=200)] = "",
) -> Json:
    """The asker's own games. `search` takes words from names, events, dates and openings."""
    wanted = Search(labels.folded(search).split(), finished=False if unfinished else None)
    rows, total = home.games.page(player, wanted, offset, limit)
    return {"games": [present.summary(row) for row in rows], "total": total}


@router.post("", response_model=schemas.Game)
def start_game(body: schemas.NewGame, player: Player, home: TheHome, answer: Answering) -> Json:
    level = None
    if body.opponent == "computer":
        level = body.level or suggest_level(home.games, player).level
    clock = setup.TimeControl(**body.clock.model_dump()) if body.clock else None
    terms = setup.make_terms(setup.choose_color(body.color), level, body.fen, body.chess960, clock)
    return answer(home.games.start(player, terms))


@router.get("/{game_id}", response_model=schemas.Game)
def get_game(game_id: str, home: TheHome, answer: Answering) -> Json:
    """Whoever knows a game's id may look at it."""
    return answer(home.games.get(game_id))


@router.delete("/{game_id}", status_code=204)
def delete_game(game_id: str, player: Player, home: TheHome) -> None:
    home.games.delete(player, game_id)


@router.post("/{game_id}/moves", response_model=schemas.Game, responses=_REFUSALS)
def make_move(
    game_id: str, body: schemas.MoveRequest, player: Player, home: TheHome, answer: Answering
) -> Json:
    """Answers once the move is stored. Sending the same move for the same ply again is harmless."""
    return answer(home.games.move(player, game_id, body.move, body.ply, body.version, body.coach))


@router.post("/{game_id}/actions", response_model=schemas.Game, responses=_REFUSALS)
def act(
    game_id: str, body: schemas.ActionRequest, player: Player, home: TheHome, answer: Answering
) -> Json:
    request = Request(Action(body.action), body.side == "white", body.move)
    return answer(home.games.act(player, game_id, request, body.version))


@router.post("/{game_id}/rematch", response_model=schemas.Game)
def rematch(game_id: str, player: Player, home: TheHome, answer: Answering) -> Json:
    """A new game on the same terms. Against the computer, the colours change."""
    return answer(home.games.rematch(player, game_id))
