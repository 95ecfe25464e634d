"""`kibitz review`: the mistakes in games, in plain words."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import NotAllowedError
from kibitz.board import Board
from kibitz.cli import usage
from kibitz.cli.encodings import EncodingOption, tell_encoding
from kibitz.cli.files import open_services, progress_bar
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, say
from kibitz.cli.output_file import Force, OutputFile, is_behind
from kibitz.messages import Message, message_of, paragraph, translate
from kibitz.messages.os_errors import os_cause
from kibitz.rules.core import COMPILED
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.app.games.service import Game as SavedGame
    from kibitz.app.services import Services
    from kibitz.coach.evaluator import EngineEvaluator
    from kibitz.coach.review.findings import GameAnalysis
    from kibitz.pgn import Game

SaveAnalysis = Callable[["GameAnalysis"], None]


def review(
    file: Annotated[str | None, typer.Argument(metavar=usage.FILE, hidden=True)] = None,
    engine: Annotated[
        str | None,
        typer.Option(
            metavar=f"builtin|{usage.PATH}", help=translate(Message("review-help-engine"))
        ),
    ] = None,
    nodes: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, metavar="N", help=translate(Message("review-help-nodes"))),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help=translate(Message("review-help-json")))
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option("--pgn", metavar=usage.OUT, help=translate(Message("review-help-pgn"))),
    ] = None,
    force: Force = False,
    encoding: EncodingOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help=translate(Message("review-help-all")))
    ] = False,
    game_id: Annotated[
        str | None,
        typer.Option("--game", metavar=usage.GAME, help=translate(Message("review-help-game"))),
    ] = None,
) -> None:
    if file and game_id:
        raise CommandError(Message("review-game-with-file"))
    if not everything:
        _review_games(file, game_id, encoding, engine, nodes, as_json, out, force)
    elif file or game_id or engine or nodes or as_json or out:
        raise CommandError(Message("review-all-alone"))
    else:
        _review_saved_games()


def _review_games(
    file: str | None,
    game_id: str | None,
    encoding: str | None,
    engine: str | None,
    nodes: int | None,
    as_json: bool,
    out: Path | None,
    force: bool,
) -> None:
    from kibitz.app.coach.ratings import ratings_in
    from kibitz.cli.own_output import CHECKSUM_TAG
    from kibitz.cli.review_output import print_json, print_text
    from kibitz.coach.review.analyser import analyse_game
    from kibitz.coach.review.annotate import annotate
    from kibitz.coach.review.game_review import build_review

    records, faulty = [], False
    with (
        _open_games(file, game_id, encoding, as_json, out, force) as (games, save, output),
        _open_evaluator(engine) as evaluator,
    ):
        try:
            for number, game in enumerate(games, start=1):
                board, problems = _legal_part(game)
                for problem in problems:
                    complain(problem)
                    faulty = True
                if board is None:
                    continue
                with progress_bar(Message("review-progress", number=number)) as on_progress:
                    analysis = analyse_game(board, evaluator, nodes, on_progress)
                result = build_review(board, analysis, ratings_in(game.headers))
                (print_json if as_json else print_text)(game, board, result)
                save(analysis)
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
            raise CommandError(Message("review-would-lose-moves", file=printable(str(out))))
        if output:
            _write(output, records)
    if faulty:
        raise typer.Exit(BROKE_A_RULE)


def _review_saved_games() -> None:
    from kibitz.app.games.service import Search
    from kibitz.cli.queued_reviews import review_queued_games

    with open_services() as services:
        queue, player = services.review_queue, services.players.owner
        queue.add_unreviewed(player, Search())
        queue.add_unstudied(player)
        if not queue.progress(player).waiting:
            say(Message("review-all-nothing"))
            return
        review_queued_games(services)
        if left := queue.count_unreviewed(player, Search()):
            say(Message("review-all-more", count=left))


@contextmanager
def _open_games(
    file: str | None,
    game_id: str | None,
    encoding: str | None,
    quiet: bool,
    out: Path | None,
    force: bool,
) -> Iterator[tuple[Iterable["Game"], SaveAnalysis, OutputFile | None]]:
    """Yields the games to review, a function that saves an analysis, and the output file.

    Only the analysis of a saved game is stored, and makes puzzles.
    """
    from kibitz.cli.own_output import is_played_game, is_review, usual_names

    if file is not None:

        def is_own(path: Path) -> bool:
            return not _is_input(path, file) and is_review(path)

        output = OutputFile(out, is_own, force) if out else None
        yield _read_games(file, encoding), lambda _analysis: None, output
        return
    from kibitz.app.games.records import record_of

    with open_services() as services:
        player = services.players.owner
        game = _saved_game(services, game_id)
        record, names = record_of(game), usual_names(services, game)

        def is_replaceable(path: Path) -> bool:
            return is_review(path) or is_played_game(path, names)

        output = OutputFile(out, is_replaceable, force) if out else None
        yield [record], partial(services.reviews.save, player, game), output
        if not quiet and (due := services.puzzles.stats(player).due):
            say(Message("review-puzzles-due", count=due))


def _saved_game(services: "Services", game_id: str | None) -> "SavedGame":
    reviews, player = services.reviews, services.players.owner
    try:
        return reviews.latest(player) if game_id is None else reviews.finished_game(player, game_id)
    except NotAllowedError as error:
        advice = Message("review-name-a-file") if game_id is None else None
        raise CommandError(paragraph(error.message, advice)) from error


def _is_input(path: Path, file: str) -> bool:
    if file == "-":
        return is_behind(path, sys.stdin)
    return Path(file).exists() and path.samefile(file)


def _write(output: OutputFile, records: list[str]) -> None:
    from kibitz.cli.own_output import with_checksum

    if text := "".join(records):
        output.write(text if output.is_stream else with_checksum(text))


@contextmanager
def _open_evaluator(choice: str | None) -> Iterator["EngineEvaluator"]:
    from kibitz.app.engines import chosen_engine, open_engine
    from kibitz.coach.evaluator import EngineEvaluator
    from kibitz.engine import EngineError

    try:
        with open_engine(choice or chosen_engine()) as engine:
            yield EngineEvaluator(engine)
    except EngineError as error:
        # The built-in engine is no remedy when it runs interpreted.
        remedy = Message("review-try-built-in") if COMPILED else None
        raise CommandError(paragraph(message_of(error), remedy)) from error


def _read_games(name: str, encoding: str | None) -> Iterator["Game"]:
    """Yields the games of a file, or of the standard input for `-`."""
    from kibitz.pgn import UnreadableFileError
    from kibitz.pgn.files import read_members

    found, shown = False, printable(name)
    source, tell = sys.stdin.buffer if name == "-" else name, partial(tell_encoding, name)
    try:
        for _, games in read_members(source, encoding, on_older_encoding=tell):
            for game in games:
                found = True
                yield game
    except OSError as error:
        cause = os_cause(error)
        raise CommandError(Message("review-cannot-open", file=shown, cause=cause)) from error
    except UnreadableFileError as error:
        heading = Message("review-cannot-read", file=shown)
        raise CommandError(paragraph(heading, message_of(error))) from error
    if not found:
        raise CommandError(Message("review-no-game-in-file", file=shown))


def _legal_part(game: "Game") -> tuple[Board | None, list[Message]]:
    """Returns a board with the game's legal moves, or None if its start is bad, and its faults."""
    problems = [message_of(error) for error in game.errors]
    try:
        board = game.board()
    except ValueError:
        return None, problems
    for node in game.mainline():
        if not node.move:
            return board, [*problems, Message("review-null-move", number=board.fullmove_number)]
        board.push(node.move)
    return board, problems
