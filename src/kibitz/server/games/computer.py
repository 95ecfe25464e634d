"""The routes for playing the computer: its characters, what a game counted for, and hints."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kibitz.app.games.characters import CHARACTERS, Character
from kibitz.app.opponents.results import Victory
from kibitz.app.opponents.service import Record, rating_of
from kibitz.messages import translate
from kibitz.server import schemas
from kibitz.server.dependencies import Player, RateLimitsDep, ServicesDep
from kibitz.server.error_handlers import PROBLEMS
from kibitz.server.presenters import optional_text, present_hints

VictoryName = Literal["helped", "unaided"] | None
_VICTORY_NAMES: dict[Victory, VictoryName] = {Victory.HELPED: "helped", Victory.UNAIDED: "unaided"}

router = APIRouter(prefix="/api", responses=PROBLEMS)


class Opponent(BaseModel):
    id: str
    level: int
    name: str
    description: str
    rating: int | None = Field(description="An estimate, on the scale of Lichess.")
    lesson: str | None = Field(description="Only for a character with a habit: how to meet it.")
    victory: VictoryName = Field(description="The player's best.")
    wins: int
    draws: int
    losses: int


class RatingEstimate(BaseModel):
    rating: int
    low: int
    high: int
    games: int


class Opponents(BaseModel):
    characters: list[Opponent]
    suggested: str
    why: str | None = Field(description="Null unless a change of level is suggested.")
    estimate: RatingEstimate | None = Field(description="The player's, once it means something.")


class GameOutcome(BaseModel):
    victory: VictoryName
    text: str | None
    next: Opponent | None
    lesson: str | None


@router.get("/opponents")
def opponents(player: Player, services: ServicesDep) -> Opponents:
    """Lists the computer's characters with the player's results, and suggests one."""
    record = services.opponents.record(player)
    (suggested, reason), estimate = record.suggestion(), record.estimate()
    return Opponents(
        characters=[present_opponent(character, record) for character in CHARACTERS.values()],
        suggested=suggested.id,
        why=optional_text(reason),
        estimate=RatingEstimate(**estimate._asdict()) if estimate else None,
    )


@router.get("/games/{game_id}/outcome")
def outcome(game_id: str, player: Player, services: ServicesDep) -> GameOutcome:
    """Says what a finished game against a character counted for, and whom to play next."""
    found = services.opponents.outcome(player, services.games.get_as_player(player, game_id))
    return GameOutcome(
        victory=_VICTORY_NAMES.get(found.victory),
        text=optional_text(found.text),
        next=present_opponent(found.next, services.opponents.record(player))
        if found.next
        else None,
        lesson=found.lesson,
    )


@router.get("/games/{game_id}/hints")
async def hints(
    game_id: str, player: Player, services: ServicesDep, limits: RateLimitsDep
) -> schemas.Hints:
    """Gives a good move in two steps: the piece, and then where it goes."""
    limits.hints.spend(player)
    workers = services.workers
    game = await workers.game_requests.run(services.games.get_as_player, player, game_id)
    return present_hints(*await workers.games.run_for(player, services.opponents.hints, game))


def present_opponent(character: Character, record: Record) -> Opponent:
    scores = [result.score for result in record.against(character)]
    return Opponent(
        id=character.id,
        level=character.level,
        name=translate(character.name),
        description=translate(character.description),
        rating=rating_of(character),
        lesson=character.lesson,
        victory=_VICTORY_NAMES.get(record.victory_over(character)),
        wins=scores.count(1),
        draws=scores.count(0.5),
        losses=scores.count(0),
    )
