"""Decides what a finished game against a character counts for."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from kibitz.app.games.characters import CHARACTERS, Character
from kibitz.app.games.odds import odds_of
from kibitz.play.events import GameSettings
from kibitz.rules.constants import WHITE
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.setups import CHESS960_POSITIONS, chess960_fen
from kibitz.store.character_games import CharacterGame

# A game that is given up sooner was set up by mistake. No mate comes before the fourth ply.
MIN_PLIES = 4


class Victory(IntEnum):
    NONE = 0
    HELPED = 1
    """With a takeback, a hint, a warning from the coach, or odds in material or time."""
    UNAIDED = 2


class Result(NamedTuple):
    game: CharacterGame
    character: Character
    score: float
    """The player's: 1, 0.5 or 0."""
    is_aided: bool
    is_even: bool
    """Whether both sides had the usual pieces and the same time, and the player had no help."""

    @property
    def victory(self) -> Victory:
        if self.score < 1:
            return Victory.NONE
        return Victory.HELPED if self.is_aided else Victory.UNAIDED


def result_of(game: CharacterGame) -> Result | None:
    """Returns None for a game that says nothing of the player, as from a position of their own."""
    settings = game.settings
    odds = odds_of(settings.fen)
    is_usual = settings.fen == STARTING_FEN
    if game.ply < MIN_PLIES or not (is_usual or odds or _is_chess960_start(settings)):
        return None
    score = 0.5 if game.winner is None else float(game.winner != settings.computer)
    extra_time = _extra_time(settings)
    is_aided = game.helped or extra_time > 0 or bool(odds and odds.giver == settings.computer)
    is_even = is_usual and not (game.helped or extra_time)
    return Result(game, CHARACTERS[settings.character or ""], score, is_aided, is_even)


def _extra_time(settings: GameSettings) -> int:
    """Returns how many milliseconds the player had more than the computer."""
    whites_lead = (settings.white_time or 0) - (settings.black_time or 0)
    return -whites_lead if settings.computer == WHITE else whites_lead


def _is_chess960_start(settings: GameSettings) -> bool:
    return settings.chess960 and settings.fen.split()[0] in _chess960_placements()


@cache
def _chess960_placements() -> frozenset[str]:
    return frozenset(chess960_fen(number).split()[0] for number in range(CHESS960_POSITIONS))
