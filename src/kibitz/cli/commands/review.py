"""`kibitz review`: the mistakes in games, in plain words."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import NotNowError
from kibitz.board import Board
from kibitz.cli.files import opened_home
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, counted, say, write_file
from kibitz.rules.core import COMPILED
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.coach.review.analyst import Analyst
    from kibitz.coach.review.findings import Survey
    from kibitz.pgn import Game

_NULL_MOVE = "Move {number} is a null move, which no game has. The review stops there."

Keep = Callable[["Survey"], None]


def review(
    file: Annotated[str | None, typer.Argument(metavar="FILE", hidden=True)] = None,
    engine: Annotated[
        str | None,
        typer.Option(
            metavar="builtin|PATH", help="Which engine. By default Stockfish, if it is installed."
        ),
    ] = None,
    nodes: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, metavar="N", help="The most to search for each position."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A line of JSON for each game.")] = False,
    out: Annotated[
        Path | None, typer.Option("--pgn", metavar="OUT", help="Write the annotated games.")
    ] = None,
) -> None:
    """Find the mistakes in games, and say why they are mistakes.

    FILE is PGN, also compressed, or - for standard input. Without it, your latest game is reviewed,
    and its mistakes become puzzles.
    """
    from kibitz.cli.reviews import print_json, print_words
    from kibitz.coach.review.annotate import annotate
    from kibitz.coach.review.reviewer import write_up
    from kibitz.coach.review.survey import survey

    _require_writable(out, file)
    records, faulty = [], False
    try:
        with _chosen(file, as_json) as (games, keep), _analyst(engine) as analyst:
            for number, game in enumerate(games, start=1):
                board, problems = _played(game)
                for problem in problems:
                    complain(problem)
                    faulty = True
                if board is None:
                    continue
                with _progress(f"Game {number}") as progress:
                    surveyed = survey(board, analyst, nodes, progress)
                result = write_up(board, surveyed)
                (print_json if as_json else print_words)(game, board, result)
                keep(surveyed)
                if out:
                    annotate(game, result)
                    records.append(f"{game}\n\n")
    finally:
        if out and records:  # Also after Ctrl-C.
            write_file(out, "".join(records))
    if faulty:
        raise typer.Exit(BROKE_A_RULE)


@contextmanager
def _chosen(file: str | None, quiet: bool) -> Iterator[tuple[Iterable["Game"], Keep]]:
    """The games to review. Only the review of the player's own is kept, and makes puzzles."""
    if file is not None:
        yield _games(file), lambda _surveyed: None
        return
    from kibitz.app.coach.reviews import record_of

    with opened_home() as home:
        player = home.players.owner
        try:
            game = home.reviews.latest(player)
        except NotNowError as error:
            raise CommandError(f"{error} Name a PGN file, or start with kibitz play.") from error
        yield [record_of(game)], partial(home.reviews.keep, player, game)
        if not quiet and (due := home.practice.overview(player).due):
            say(f"You have {counted(due, 'mistake')} to practise: kibitz puzzles")


def _require_writable(out: Path | None, file: str | None) -> None:
    """Before the work, and not after it."""
    if out and (out.is_dir() or not out.parent.is_dir()):
        raise CommandError(
            f"Cannot write {printable(str(out))}. Name a file in an existing folder."
        )
    if out and file and out.exists() and Path(file).exists() and out.samefile(file):
        raise CommandError("--pgn would write over the games that are read. Name another file.")


@contextmanager
def _analyst(choice: str | None) -> Iterator["Analyst"]:
    from kibitz.app.engines import chosen_engine, open_engine
    from kibitz.coach.review.analyst import Analyst
    from kibitz.engine import EngineError

    try:
        with open_engine(choice or chosen_engine()) as engine:
            yield Analyst(engine)
    except EngineError as error:
        if not COMPILED:  # The built-in engine is no way out then.
            raise CommandError(str(error)) from error
        raise CommandError(f"{error} --engine builtin needs no other program.") from error


def _games(name: str) -> Iterator["Game"]:
    from kibitz.pgn import UnreadableFileError, read_games

    found = False
    try:
        for game in read_games(sys.stdin.buffer if name == "-" else name):
            found = True
            yield game
    except OSError as error:
        raise CommandError(f"Cannot read {printable(name)}: {error.strerror}.") from error
    except UnreadableFileError as error:
        raise CommandError(f"Cannot read {printable(name)}. {error}") from error
    if not found:
        raise CommandError(f"There is no game in {printable(name)}. Is it a PGN file?")


def _played(game: "Game") -> tuple[Board | None, list[str]]:
    """The moves as far as they are legal, and what is wrong. No board if there is no start."""
    problems = [str(error) for error in game.errors]
    try:
        board = game.board()
    except ValueError:
        return None, problems
    for node in game.mainline():
        if not node.move:
            return board, [*problems, _NULL_MOVE.format(number=board.fullmove_number)]
        board.push(node.move)
    return board, problems


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    hidden = not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=hidden) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)
