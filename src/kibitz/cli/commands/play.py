"""`kibitz play` starts or resumes a game in the terminal."""

import re
import sys
from contextlib import ExitStack
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from kibitz.app.games.odds import Odds, OddsPiece
from kibitz.app.games.setup import TimeControl, choose_color, make_settings
from kibitz.cli import usage
from kibitz.cli.files import open_services
from kibitz.cli.keyboard import take_any_stop_as_ctrl_c
from kibitz.cli.output import CommandError
from kibitz.cli.output_file import Force, OutputFile, is_behind
from kibitz.messages import Message, paragraph, translate
from kibitz.play.events import GameSettings
from kibitz.play.policy import Opponent
from kibitz.rules.errors import printable, quoted

if TYPE_CHECKING:
    from kibitz.app.games.service import Game
    from kibitz.app.services import Services
    from kibitz.engine.base import BaseEngine

_NUMBER = r"(\d{1,5}(?:\.\d+)?|\.\d+)"
_CLOCK = re.compile(rf"{_NUMBER}(?:[+|]{_NUMBER})?")
_AT_ONE_SCREEN: list[Opponent] = ["same_screen", "computer"]


class Side(StrEnum):
    WHITE = auto()
    BLACK = auto()
    RANDOM = auto()


class Piece(StrEnum):
    QUEEN = auto()
    ROOK = auto()
    KNIGHT = auto()


def play(
    level: Annotated[
        int | None,
        typer.Option(metavar="N", help=translate(Message("play-help-level"))),
    ] = None,
    opponent: Annotated[
        str | None, typer.Option(metavar=usage.NAME, help=translate(Message("play-help-opponent")))
    ] = None,
    color: Annotated[
        Side,
        typer.Option(
            metavar="white|black|random",
            case_sensitive=False,
            show_default=False,
            help=translate(Message("play-help-color", default=Side.WHITE.value)),
        ),
    ] = Side.WHITE,
    fen: Annotated[
        str | None, typer.Option("--fen", metavar="FEN", help=translate(Message("play-help-fen")))
    ] = None,
    chess960: Annotated[
        bool, typer.Option("--chess960", help=translate(Message("play-help-chess960")))
    ] = False,
    odds: Annotated[
        Piece | None,
        typer.Option(
            metavar="queen|rook|knight",
            case_sensitive=False,
            help=translate(Message("play-help-odds")),
        ),
    ] = None,
    give_odds: Annotated[
        bool, typer.Option("--give-odds", help=translate(Message("play-help-give-odds")))
    ] = False,
    clock: Annotated[
        str | None, typer.Option(metavar="10+5", help=translate(Message("play-help-clock")))
    ] = None,
    opponent_minutes: Annotated[
        float | None,
        typer.Option(metavar="N", help=translate(Message("play-help-opponent-minutes"))),
    ] = None,
    coach: Annotated[
        bool, typer.Option("--coach", help=translate(Message("play-help-coach")))
    ] = False,
    engine: Annotated[
        str | None, typer.Option(metavar=usage.PATH, help=translate(Message("play-help-engine")))
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help=translate(Message("play-help-resume")))
    ] = False,
    game_id: Annotated[
        str | None,
        typer.Option("--game", metavar=usage.GAME, help=translate(Message("play-help-game"))),
    ] = None,
    pgn: Annotated[
        Path | None, typer.Option(metavar=usage.OUT, help=translate(Message("play-help-pgn")))
    ] = None,
    force: Force = False,
) -> None:
    from kibitz.cli.dialogues.game_session import GameSession
    from kibitz.engine.levels import LEVELS

    if level is not None and not 1 <= level <= len(LEVELS):
        raise CommandError(Message("play-no-such-level", level=str(level), top=len(LEVELS)))
    resume = resume or game_id is not None
    if resume and (chess960 or {level, opponent, fen, odds, clock} != {None}):
        raise CommandError(Message("play-resume-with-settings"))
    if engine and level:
        raise CommandError(Message("play-level-with-engine"))
    if engine and opponent is not None:
        raise CommandError(Message("play-opponent-with-engine"))
    if give_odds and not odds:
        raise CommandError(Message("play-give-which-odds"))
    if coach and not (level or opponent or engine or resume):
        raise CommandError(Message("play-coach-without-computer"))
    side, control = choose_color(color), _time_control(clock, opponent_minutes)
    given = Odds(cast(OddsPiece, odds.value), side == give_odds) if odds else None
    take_any_stop_as_ctrl_c()
    with open_services() as services, ExitStack() as stack:
        game = _unfinished_game(services, game_id) if resume else None
        output = _pgn_output(pgn, force, services, game, bool(engine)) if pgn else None
        uci_engine = stack.enter_context(_start_engine(engine)) if engine else None
        if game is None:
            level = len(LEVELS) if uci_engine else level
            settings = make_settings(
                side, level, fen, chess960, control, character=opponent, odds=given
            )
            game = services.games.start(
                services.players.owner, _with_engine_name(settings, uci_engine)
            )
        elif uci_engine:  # A win against another engine is none against the game's character.
            services.opponents.mark_helped(game)
        computer = game.state.settings.computer
        flipped = not side if computer is None else computer
        GameSession(services, game, flipped, coach, uci_engine, output).run()


def _pgn_output(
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
            raise CommandError(Message("play-odds-without-clock"))
        return None
    found = _CLOCK.fullmatch(clock.replace(" ", "").replace(",", "."))
    if found is None:
        raise CommandError(Message("play-bad-clock", text=quoted(clock)))
    other = None if opponent_minutes is None else opponent_minutes * 60
    return TimeControl(float(found[1]) * 60, float(found[2] or 0), other)


def _start_engine(command: str) -> "BaseEngine":
    from kibitz.app.engines import open_engine
    from kibitz.engine import EngineError

    try:
        return open_engine(command)
    except EngineError as error:
        raise CommandError(paragraph(error.message, Message("play-check-engine"))) from error


def _with_engine_name(settings: GameSettings, uci_engine: "BaseEngine | None") -> GameSettings:
    if uci_engine is None:
        return settings
    name = printable(uci_engine.id.get("name", "UCI")[:60])
    settings = replace(settings, character=None)
    return (
        replace(settings, white_name=name)
        if settings.computer
        else replace(settings, black_name=name)
    )


def _unfinished_game(services: "Services", game_id: str | None) -> "Game":
    if game_id is None:
        return _latest_unfinished_game(services)
    game = services.games.get_as_player(services.players.owner, game_id)
    if game.state.ended:
        raise CommandError(Message("play-game-is-over", id=game.row.id))
    if game.state.settings.opponent not in _AT_ONE_SCREEN:
        raise CommandError(Message("play-game-is-elsewhere"))
    return game


def _latest_unfinished_game(services: "Services") -> "Game":
    from kibitz.app.games.service import Search

    search = Search(None, False, _AT_ONE_SCREEN)
    rows, _ = services.games.page(services.players.owner, search, limit=100)
    if not rows:
        raise CommandError(Message("play-nothing-to-resume"))
    # A game that was opened and left at once must not hide the real one.
    begun = (row for row in rows if row.ply or row.settings != GameSettings())
    return services.games.get(next(begun, rows[0]).id)
