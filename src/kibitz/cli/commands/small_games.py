"""`kibitz small-games` lists the games with only some of the pieces, or plays one."""

from enum import StrEnum
from typing import Annotated

import typer

from kibitz.app.errors import NoSuchLessonError
from kibitz.cli import usage
from kibitz.cli.commands.play import Side
from kibitz.cli.files import open_services
from kibitz.cli.output import CommandError, say
from kibitz.messages import Message, translate


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def small_games(
    name: Annotated[str | None, typer.Argument(metavar=usage.NAME, hidden=True)] = None,
    strength: Annotated[
        Strength | None,
        typer.Option(
            metavar="easy|medium|hard",
            case_sensitive=False,
            help=translate(Message("small-help-strength")),
        ),
    ] = None,
    color: Annotated[
        Side | None,
        typer.Option(
            metavar="white|black|random",
            case_sensitive=False,
            help=translate(Message("small-help-color")),
        ),
    ] = None,
    friend: Annotated[
        bool, typer.Option("--friend", help=translate(Message("small-help-friend")))
    ] = False,
    new: Annotated[bool, typer.Option("--new", help=translate(Message("small-help-new")))] = False,
) -> None:
    from kibitz.app.games.setup import choose_color
    from kibitz.app.small_games import SmallOpponent, small_game_named
    from kibitz.cli.dialogues.small_game_session import SmallGameSession

    if name is None:
        _list_games()
        return
    try:
        kind = small_game_named(name.strip().lower()).id
    except NoSuchLessonError as error:
        raise CommandError(error.message) from error
    opponent: SmallOpponent = "same_screen" if friend else "computer"
    with open_services() as services:
        games, owner = services.small_games, services.players.owner
        # A choice of side or strength can only be meant for a new game.
        unfinished = [] if new or strength or color else games.unfinished(owner)
        state = next(
            (it for it in unfinished if (it.row.kind, it.row.opponent) == (kind, opponent)), None
        )
        if state is None:
            side = choose_color(color or Side.WHITE)
            state = games.start(owner, kind, opponent, side, (strength or Strength.EASY).value)
        elif state.row.moves:
            say(Message("small-resumed"), "dim")
        SmallGameSession(games, state).run()


def _list_games() -> None:
    from kibitz.play.small_games.rules import SMALL_GAMES

    for game in SMALL_GAMES.values():
        say(Message("small-list-entry", id=game.id, title=game.title), "bold")
        say(f"  {translate(game.rules)}")
    say()
    say(Message("small-list-end"))
