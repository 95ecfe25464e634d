"""The routes of the small games, with their JSON."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kibitz.app import steps
from kibitz.app.games.setup import choose_color
from kibitz.app.small_games import SmallGameState, SmallOpponent
from kibitz.messages import translate
from kibitz.play.small_games import rules
from kibitz.play.small_games.computer import Strength
from kibitz.server import schemas
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep, ShareLinksDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.presenters import (
    optional_side_name,
    present_explanation,
    present_frame,
    present_legal_move,
    present_played_move,
    side_name,
)

router = APIRouter(prefix="/api/small-games", responses=PROBLEMS)
Version = Annotated[int, Field(ge=0, description="The game's, as last seen.")]


class SmallGameKind(BaseModel):
    id: str
    title: str
    rules: str
    tip: str
    fen: str
    lessons: list[str] = Field(description="The ids of the lessons that offer it.")


class UnfinishedSmallGame(BaseModel):
    id: str
    kind: str
    opponent: SmallOpponent


class SmallGames(BaseModel):
    kinds: list[SmallGameKind]
    unfinished: list[UnfinishedSmallGame]


class SmallEnding(schemas.Explanation):
    winner: schemas.Side | None


class SmallGame(BaseModel):
    id: str
    version: int
    kind: SmallGameKind
    opponent: SmallOpponent
    strength: Strength
    seats: list[schemas.Side] = Field(description="Empty for a friend who has yet to join.")
    awaits_friend: bool
    start: schemas.Frame
    history: list[schemas.PlayedMove]
    legal: list[schemas.LegalMove] = Field(description="Empty unless the player may move.")
    can_take_back: bool
    ending: SmallEnding | None
    has_rematch: bool


class NewSmallGame(schemas.Body):
    kind: str = Field(max_length=40)
    opponent: SmallOpponent
    color: Literal["white", "black", "random"] = "white"
    strength: Strength = "easy"


class SmallMove(schemas.Body):
    move: str = Field(max_length=40)
    version: Version


class SmallTakeback(schemas.Body):
    version: Version


@router.get("")
def small_games(player: Player, services: ServicesDep) -> SmallGames:
    unfinished = [
        UnfinishedSmallGame.model_validate(state.row._asdict())
        for state in services.small_games.unfinished(player)
    ]
    return SmallGames(kinds=list(map(_kind, rules.SMALL_GAMES.values())), unfinished=unfinished)


@router.post("")
async def start_small_game(
    body: NewSmallGame, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> SmallGame:
    limits.searches.spend(player)
    settings = body.kind, body.opponent, choose_color(body.color), body.strength
    return await services.workers.lessons.run_for(
        player, lambda: _present(services.small_games.start(player, *settings))
    )


@router.get("/{game_id}")
def small_game(game_id: str, player: Player, services: ServicesDep) -> SmallGame:
    return _present(services.small_games.read(player, game_id))


@router.get("/{game_id}/link")
def small_game_link(
    game_id: str, request: Request, player: Player, services: ServicesDep, links: ShareLinksDep
) -> schemas.Link:
    """Gives the link and the QR code by which a friend can join."""
    row = services.small_games.read(player, game_id).row
    return links.link(request, f"/small-games/{row.kind}/{row.id}")


@router.post("/{game_id}/join")
def join_small_game(game_id: str, player: Player, services: ServicesDep) -> SmallGame:
    return _present(services.small_games.join(player, game_id))


@router.post("/{game_id}/moves")
async def move_in_small_game(
    game_id: str, body: SmallMove, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> SmallGame:
    """Makes a move, and the computer's reply. An illegal move is refused with its reason."""
    limits.searches.spend(player)
    return await services.workers.lessons.run_for(
        player,
        lambda: _present(services.small_games.move(player, game_id, body.move, body.version)),
    )


@router.post("/{game_id}/takeback")
def take_back_in_small_game(
    game_id: str, body: SmallTakeback, player: Player, services: ServicesDep
) -> SmallGame:
    return _present(services.small_games.take_back(player, game_id, body.version))


@router.post("/{game_id}/again")
async def play_small_game_again(
    game_id: str, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> SmallGame:
    """Returns the game that follows a finished one, and begins it if nobody has yet."""
    limits.searches.spend(player)
    return await services.workers.lessons.run_for(
        player, lambda: _present(services.small_games.play_again(player, game_id))
    )


def _kind(game: rules.SmallGame) -> SmallGameKind:
    return SmallGameKind(
        id=game.id,
        title=translate(game.title),
        rules=translate(game.rules),
        tip=translate(game.tip),
        fen=game.board().fen(),
        lessons=list(game.lessons),
    )


def _present(state: SmallGameState) -> SmallGame:
    row, board, ending = state.row, state.board, state.ending
    moves = rules.legal_moves(board) if state.may_move else []
    return SmallGame.model_validate(
        row._asdict()
        | {
            "kind": _kind(state.game),
            "seats": list(map(side_name, state.seats)),
            "awaits_friend": state.awaits_friend,
            "start": present_frame(board.root()),
            "history": [present_played_move(move) for move in steps.played(board.copy())],
            # Without a promotion, the board does not ask which piece is wanted.
            "legal": [replace(present_legal_move(board, move), promotion=None) for move in moves],
            "can_take_back": bool(state.seats and state.plies_to_take_back),
            "ending": ending
            and dict(present_explanation(ending), winner=optional_side_name(ending.winner)),
            "has_rematch": row.next_id is not None,
        }
    )
