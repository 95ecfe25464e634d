"""`kibitz play`: a game in the terminal."""

import random
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.cli.output import CommandError, opened_home

if TYPE_CHECKING:
    from kibitz.app.games import Game
    from kibitz.app.home import Home


class Side(StrEnum):
    WHITE = auto()
    BLACK = auto()
    RANDOM = auto()


def play(
    color: Annotated[Side, typer.Option(help="The side at the bottom of the board.")] = Side.WHITE,
    fen: Annotated[str | None, typer.Option(help="Start from this position.")] = None,
    chess960: Annotated[
        bool, typer.Option("--chess960", help="Shuffle the pieces behind the pawns.")
    ] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with your latest unfinished game.")
    ] = False,
) -> None:
    """Play a game in the terminal: two people share the keyboard. Moves can be piped in."""
    from kibitz.cli.table import Table

    if resume and (fen is not None or chess960):
        raise CommandError("--resume goes on with a saved game, so it takes no new position.")
    flipped = random.random() < 0.5 if color == Side.RANDOM else color == Side.BLACK
    with opened_home() as home:
        owner = home.players.owner
        game = _unfinished(home) if resume else home.games.start(owner, fen, chess960)
        Table(home.games, owner, game, flipped).run()


def _unfinished(home: "Home") -> "Game":
    rows, _ = home.games.page(home.players.owner, limit=1, unfinished=True)
    if not rows:
        raise CommandError("You have no unfinished game. Start one with kibitz play.")
    return home.games.get(rows[0].id)
