"""`kibitz play`: a game in the terminal."""

import re
import sys
from contextlib import ExitStack
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.games.setup import TimeControl, choose_color, make_settings
from kibitz.cli.files import open_services
from kibitz.cli.keyboard import take_any_stop_as_ctrl_c
from kibitz.cli.output import CommandError
from kibitz.cli.output_file import Force, OutputFile, is_behind
from kibitz.play.events import GameSettings
from kibitz.rules.errors import printable, quoted

if TYPE_CHECKING:
    from kibitz.app.games.service import Game
    from kibitz.app.services import Services
    from kibitz.engine.base import BaseEngine

_NUMBER = r"(\d{1,5}(?:\.\d+)?|\.\d+)"
_CLOCK = re.compile(rf"{_NUMBER}(?:[+|]{_NUMBER})?")


class Side(StrEnum):
    WHITE = auto()
    BLACK = auto()
    RANDOM = auto()


def play(
    level: Annotated[
        int | None,
        typer.Option(metavar="N", help="Play the computer. Level 1 is the easiest."),
    ] = None,
    color: Annotated[
        Side,
        typer.Option(
            metavar="white|black|random", case_sensitive=False, help="Your side, at the bottom."
        ),
    ] = Side.WHITE,
    fen: Annotated[
        str | None, typer.Option("--fen", metavar="FEN", help="Start from this position.")
    ] = None,
    chess960: Annotated[
        bool, typer.Option("--chess960", help="Shuffle the pieces behind the pawns.")
    ] = False,
    clock: Annotated[
        str | None, typer.Option(metavar="10+5", help="Minutes each, plus seconds a move.")
    ] = None,
    opponent_minutes: Annotated[
        float | None,
        typer.Option(metavar="N", help="Time odds: the minutes on the other side's clock."),
    ] = None,
    coach: Annotated[
        bool, typer.Option("--coach", help="Be warned of danger against the computer.")
    ] = False,
    engine: Annotated[
        str | None, typer.Option(metavar="PATH", help="Play this UCI engine, such as stockfish.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with your latest unfinished game.")
    ] = False,
    pgn: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write the game to this file.")
    ] = None,
    force: Force = False,
) -> None:
    """Play the computer, or a friend at this keyboard.

    Without --level or --engine, two people take turns. Moves can be piped in.
    """
    from kibitz.cli.dialogues.game_session import GameSession
    from kibitz.engine.levels import LEVELS

    if level is not None and not 1 <= level <= len(LEVELS):
        raise CommandError(f"There is no level {level}. They go from 1 to {len(LEVELS)}.")
    if resume and (chess960 or (level, fen, clock) != (None, None, None)):
        raise CommandError("--resume goes on with a saved game, so it takes no new terms.")
    if engine and level:
        raise CommandError("--level is for the built-in engine. Leave out --level or --engine.")
    if coach and not (level or engine or resume):
        raise CommandError("--coach helps against the computer. Add --level 1.")
    side, control = choose_color(color), _time_control(clock, opponent_minutes)
    take_any_stop_as_ctrl_c()
    with open_services() as services, ExitStack() as stack:
        game = _unfinished(services) if resume else None
        output = _output(pgn, force, services, game, bool(engine)) if pgn else None
        guest = stack.enter_context(_start_engine(engine)) if engine else None
        if game is None:
            settings = make_settings(side, len(LEVELS) if guest else level, fen, chess960, control)
            game = services.games.start(services.players.owner, _named(settings, guest))
        computer = game.state.settings.computer
        flipped = not side if computer is None else computer
        GameSession(services, game, flipped, coach, guest, output).run()


def _output(
    path: Path, force: bool, services: "Services", resumed: "Game | None", has_engine: bool
) -> OutputFile:
    from kibitz.cli.own_output import is_played_game, usual_names

    names = usual_names(services, resumed)

    def is_own(file: Path) -> bool:
        return not is_behind(file, sys.stdin) and is_played_game(file, names, has_engine)

    return OutputFile(path, is_own, force)


def _time_control(clock: str | None, opponent_minutes: float | None) -> TimeControl | None:
    if clock is None:
        if opponent_minutes is not None:
            raise CommandError("--opponent-minutes needs --clock, for your own time.")
        return None
    found = _CLOCK.fullmatch(clock.replace(" ", "").replace(",", "."))
    if found is None:
        raise CommandError(f"{quoted(clock)} is no clock. Write minutes+seconds, such as 10+5.")
    other = None if opponent_minutes is None else opponent_minutes * 60
    return TimeControl(float(found[1]) * 60, float(found[2] or 0), other)


def _start_engine(command: str) -> "BaseEngine":
    from kibitz.app.engines import open_engine
    from kibitz.engine import EngineError

    try:
        return open_engine(command)
    except EngineError as error:
        raise CommandError(f"{error} Check --engine.") from error


def _named(settings: GameSettings, guest: "BaseEngine | None") -> GameSettings:
    if guest is None:
        return settings
    name = printable(guest.id.get("name", "An engine")[:60])
    return (
        replace(settings, white_name=name)
        if settings.computer
        else replace(settings, black_name=name)
    )


def _unfinished(services: "Services") -> "Game":
    from kibitz.app.games.service import Search

    rows, _ = services.games.page(
        services.players.owner, Search((), False, ["same_screen", "computer"]), limit=100
    )
    if not rows:
        raise CommandError("You have no unfinished game. Start one with kibitz play.")
    # A game that was opened and left at once must not hide the real one.
    begun = (row for row in rows if row.ply or row.settings != GameSettings())
    return services.games.get(next(begun, rows[0]).id)
