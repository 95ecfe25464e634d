"""`kibitz review`: the mistakes in games, in plain words."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import NotAllowedError
from kibitz.board import Board
from kibitz.cli.files import open_services
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, counted, say
from kibitz.cli.output_file import Force, OutputFile, is_behind
from kibitz.rules.core import COMPILED
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.coach.review.analyst import Analyst
    from kibitz.coach.review.findings import GameAnalysis
    from kibitz.pgn import Game

_NULL_MOVE = "Move {number} is a null move, which no game has. The review stops there."
_WOULD_LOSE = (
    "{file} has been left as it is, since writing over it would lose the moves that could not be "
    "read. Name another file."
)

Keep = Callable[["GameAnalysis"], None]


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
    force: Force = False,
) -> None:
    """Find the mistakes in games, and say why they are mistakes.

    FILE is PGN, also compressed, or - for standard input. Without it, your latest game is reviewed,
    and its mistakes become puzzles.
    """
    from kibitz.cli.own_output import CHECKSUM_TAG
    from kibitz.cli.reviews import print_json, print_words
    from kibitz.coach.review.annotate import annotate
    from kibitz.coach.review.reviewer import write_up
    from kibitz.coach.review.survey import survey

    records, faulty = [], False
    with _chosen(file, as_json, out, force) as (games, keep, output), _analyst(engine) as analyst:
        try:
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
                if output:
                    annotate(game, result)
                    game.headers.pop(CHECKSUM_TAG, None)
                    records.append(f"{game}\n\n")
        except BaseException:
            # What was done before Ctrl-C is worth having, but not in place of a whole review.
            if output and not output.had_content:
                _write(output, records)
            raise
        if faulty and out and file and output and output.had_content and _is_input(out, file):
            raise CommandError(_WOULD_LOSE.format(file=printable(str(out))))
        if output:
            _write(output, records)
    if faulty:
        raise typer.Exit(BROKE_A_RULE)


@contextmanager
def _chosen(
    file: str | None, quiet: bool, out: Path | None, force: bool
) -> Iterator[tuple[Iterable["Game"], Keep, OutputFile | None]]:
    """The games to review. Only the review of the player's own is kept, and makes puzzles."""
    from kibitz.cli.own_output import is_played_game, is_review, usual_names

    if file is not None:
        source = _Source(file)

        def is_own(path: Path) -> bool:
            return not _is_input(path, file) and is_review(path, source.preview)

        output = OutputFile(out, is_own, force) if out else None
        yield source.games(), lambda _surveyed: None, output
        return
    from kibitz.app.coach.reviews import record_of

    with open_services() as services:
        player = services.players.owner
        try:
            game = services.reviews.latest(player)
        except NotAllowedError as error:
            raise CommandError(f"{error} Name a PGN file, or start with kibitz play.") from error
        record, names = record_of(game), usual_names(services, game)

        def is_replaceable(path: Path) -> bool:
            return is_review(path, lambda: [record]) or is_played_game(path, names)

        output = OutputFile(out, is_replaceable, force) if out else None
        yield [record], partial(services.reviews.keep, player, game), output
        if not quiet and (due := services.practice.overview(player).due):
            say(f"You have {counted(due, 'mistake')} to practise: kibitz puzzles")


def _is_input(path: Path, file: str) -> bool:
    if file == "-":
        return is_behind(path, sys.stdin)
    return Path(file).exists() and path.samefile(file)


def _write(output: OutputFile, records: list[str]) -> None:
    from kibitz.cli.own_output import with_checksum

    if text := "".join(records):
        output.write(text if output.is_stream else with_checksum(text))


@contextmanager
def _analyst(choice: str | None) -> Iterator["Analyst"]:
    from kibitz.app.engines import chosen_engine, open_engine
    from kibitz.coach.review.analyst import Analyst
    from kibitz.coach.review.findings import GameAnalysis
    from kibitz.engine import EngineError

    try:
        with open_engine(choice or chosen_engine()) as engine:
            yield Analyst(engine)
    except EngineError as error:
        if not COMPILED:  # The built-in engine is no way out then.
            raise CommandError(str(error)) from error
        raise CommandError(f"{error} --engine builtin needs no other program.") from error


class _Source:
    """The games of a file, or of the standard input."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._piped: bytes | None = None

    def games(self) -> Iterator["Game"]:
        from kibitz.pgn import UnreadableFileError, read_games

        found, shown = False, printable(self._name)
        try:
            for game in read_games(self._readable()):
                found = True
                yield game
        except OSError as error:
            raise CommandError(f"Cannot read {shown}: {error.strerror}.") from error
        except UnreadableFileError as error:
            raise CommandError(f"Cannot read {shown}. {error}") from error
        if not found:
            raise CommandError(f"There is no game in {shown}. Is it a PGN file?")

    def preview(self) -> Iterator["Game"]:
        """As `games`, without using them up. A pipe is held in memory for that."""
        if self._piped is None and (self._name == "-" or Path(self._name).is_fifo()):
            is_stdin = self._name == "-"
            self._piped = sys.stdin.buffer.read() if is_stdin else Path(self._name).read_bytes()
        return self.games()

    def _readable(self) -> IO[bytes] | str:
        if self._piped is not None:
            return io.BytesIO(self._piped)
        return sys.stdin.buffer if self._name == "-" else self._name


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
