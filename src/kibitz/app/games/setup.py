"""Builds and validates a new game's settings from the options that a player chose."""

import random
from dataclasses import replace
from typing import NamedTuple

from kibitz.app.errors import BadSetupError
from kibitz.app.games.characters import at_level, find_character
from kibitz.app.games.odds import Odds
from kibitz.board import Board
from kibitz.messages import Message, message_of
from kibitz.play.events import GameSettings
from kibitz.rules.constants import WHITE, Color
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.pasted_fen import find_fen
from kibitz.rules.setups import CHESS960_POSITIONS, implies_chess960

MAX_SECONDS = 24 * 3600
MAX_INCREMENT = 3600


class TimeControl(NamedTuple):
    seconds: float
    increment: float = 0
    opponent_seconds: float | None = None
    """The other side's time, where it differs (time odds)."""


def make_settings(
    color: Color = WHITE,
    level: int | None = None,
    fen: str | None = None,
    chess960: bool = False,
    clock: TimeControl | None = None,
    friend: bool = False,
    character: str | None = None,
    odds: Odds | None = None,
) -> GameSettings:
    """Builds a game's settings. `color` is the player's.

    With a level, or the id or name of a character, the computer plays.
    """
    if odds and (fen is not None or chess960):
        raise BadSetupError(Message("odds-with-position"))
    board = starting_board(odds.fen if odds else fen, chess960)
    settings = GameSettings(fen=board.fen(en_passant="xfen"), chess960=board.chess960)
    if friend:
        settings = replace(settings, opponent="friend")
    elif character is not None or level is not None:
        chosen = at_level(level or 1) if character is None else find_character(character)
        if level not in (None, chosen.level):
            raise BadSetupError(
                Message("character-at-other-level", name=chosen.name, level=chosen.level)
            )
        settings = replace(settings, opponent="computer", computer=not color)
        settings = replace(settings, level=chosen.level, character=chosen.id)
    return settings if clock is None else _with_clock(settings, color, clock)


def choose_color(choice: str) -> Color:
    """Takes "white", "black" or "random"."""
    return random.random() < 0.5 if choice == "random" else choice == "white"


def _with_clock(settings: GameSettings, color: Color, clock: TimeControl) -> GameSettings:
    own = clock.seconds
    other = own if clock.opponent_seconds is None else clock.opponent_seconds
    if not (0.1 <= own <= MAX_SECONDS and 0.1 <= other <= MAX_SECONDS):
        raise BadSetupError(Message("setup-bad-time"))
    if not 0 <= clock.increment <= MAX_INCREMENT:
        raise BadSetupError(Message("setup-bad-increment"))
    white, black = (own, other) if color == WHITE else (other, own)
    return replace(
        settings,
        white_time=round(white * 1000),
        black_time=round(black * 1000),
        increment=round(clock.increment * 1000),
    )


def starting_board(fen: str | None, chess960: bool = False, kings_required: bool = True) -> Board:
    """Returns the board for a pasted FEN, or else a starting position. Raises BadSetupError."""
    if fen is None and chess960:
        return Board.from_chess960_pos(random.randrange(CHESS960_POSITIONS))
    fen = STARTING_FEN if fen is None else find_fen(fen)
    try:
        chess960 = chess960 or implies_chess960(fen, kings_required)
        return Board(fen, chess960=chess960, kings_required=kings_required)
    except ValueError as error:
        raise BadSetupError(message_of(error)) from error
