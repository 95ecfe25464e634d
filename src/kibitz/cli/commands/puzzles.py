"""`kibitz puzzles`: practice in the terminal, and importing Lichess's puzzles."""

from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import BadImportError, NoSuchPuzzleError
from kibitz.cli import usage
from kibitz.cli.encodings import EncodingOption, tell_encoding
from kibitz.cli.files import open_services, opened_with_progress
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, say
from kibitz.messages import Message, MessageKey, paragraph, translate
from kibitz.messages.os_errors import os_cause
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.app.coach.puzzle_imports import PuzzleImportReport
    from kibitz.app.services import Services

puzzles = typer.Typer(cls=usage.Group)


@puzzles.callback(invoke_without_command=True, help=translate(Message("puzzles-help")))
def practise(
    context: typer.Context,
    theme: Annotated[
        str | None,
        typer.Option(metavar=usage.NAME, help=translate(Message("puzzles-help-theme"))),
    ] = None,
    progress: Annotated[
        bool, typer.Option("--progress", help=translate(Message("puzzles-help-progress")))
    ] = False,
    streak: Annotated[
        bool, typer.Option("--streak", help=translate(Message("streak-help")))
    ] = False,
) -> None:
    if context.invoked_subcommand:
        return
    if streak and (theme or progress):
        raise CommandError(Message("streak-options-conflict"))
    from kibitz.cli.dialogues.puzzle_session import solve_puzzles, solve_streak

    with open_services() as services:
        try:
            if streak:
                solve_streak(services.streaks, services.players.owner)
                return
            if not progress:
                solve_puzzles(services, theme)
        except NoSuchPuzzleError as error:
            raise CommandError(error.message) from error
        _show_stats(services)
        if progress:
            _show_habits(services)


@puzzles.command("import", cls=usage.Command, help=translate(Message("puzzles-help-import")))
def import_file(
    file: Annotated[str, typer.Argument(metavar=usage.FILE, hidden=True)],
    encoding: EncodingOption = None,
) -> None:
    from kibitz.app.coach.puzzle_imports import PuzzleImportReport, import_puzzles

    report, name = PuzzleImportReport(), printable(file)
    with open_services() as services:
        try:
            with opened_with_progress(file) as opened:
                import_puzzles(services.puzzles.store, opened, report, encoding=encoding)
        except OSError as error:
            cause = os_cause(error)
            message = Message("puzzle-import-cannot-open", file=name, cause=cause)
            raise CommandError(message) from error
        except BadImportError as error:
            heading = Message("puzzle-import-cannot-read", file=name)
            raise CommandError(paragraph(heading, error.message)) from error
        except KeyboardInterrupt:
            say(Message("puzzle-import-stopped"))
            raise
        finally:
            _show_report(name, report)
    if not (report.added or report.known):
        raise CommandError(Message("puzzle-import-empty", file=name))
    if report.skipped:
        raise typer.Exit(BROKE_A_RULE)


def _show_report(name: str, report: "PuzzleImportReport") -> None:
    if report.encoding:
        tell_encoding(name, report.encoding)
    for line, cause in report.problems:
        complain(Message("puzzle-import-bad-row", file=name, line=line, cause=cause))
    if report.added or report.known:
        say(Message("puzzle-import-added", count=report.added))
    if report.known:
        say(Message("puzzle-import-known", count=report.known))
    if report.skipped:
        say(Message("puzzle-import-skipped", count=report.skipped))


def _show_stats(services: "Services") -> None:
    stats = services.puzzles.stats(services.players.owner)
    say(Message("puzzle-rating", rating=stats.rating, solved=stats.solved, tried=stats.tried))
    if best := services.streaks.current(services.players.owner).best:
        say(Message("streak-best", best=best))
    if stats.own:
        say(Message("puzzle-own-count", count=stats.own, due=stats.due))


def _show_habits(services: "Services") -> None:
    habits, games = services.reviews.habits(services.players.owner)
    if not games:
        say(Message("puzzle-no-reviews"))
        return
    key = MessageKey("puzzle-habits") if habits else MessageKey("puzzle-no-habits")
    say(key(games=games), "bold")
    for title, _, times, trend, *_ in habits:
        if trend:
            line = Message("puzzle-habit-with-trend", title=title, times=times, trend=trend)
        else:
            line = Message("puzzle-habit", title=title, times=times)
        say(f"  {translate(line)}")
