"""`kibitz puzzles`: practice in the terminal, and importing Lichess's puzzles."""

from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import BadImportError, NoSuchPuzzleError
from kibitz.cli.files import open_services, opened_with_progress
from kibitz.cli.output import BROKE_A_RULE, CommandError, complain, counted, say
from kibitz.rules.errors import printable

if TYPE_CHECKING:
    from kibitz.app.coach.puzzle_imports import Report
    from kibitz.app.services import Services

_TRENDS = {None: "", "better": ", getting rarer", "same": ", no change", "worse": ", more of late"}
_NO_HABITS = "No mistake with a clear cause was found in {}."
_NO_REVIEWS = "To see which mistakes you make most, play a game and then run kibitz review."

puzzles = typer.Typer()


@puzzles.callback(invoke_without_command=True)
def practise(
    context: typer.Context,
    theme: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Such as fork or mateIn1; mine is your own mistakes."),
    ] = None,
    progress: Annotated[
        bool, typer.Option("--progress", help="Show your rating and commonest mistakes.")
    ] = False,
) -> None:
    """Solve puzzles, also those made of your own mistakes."""
    if context.invoked_subcommand:
        return
    from kibitz.cli.dialogues.puzzle_session import solve_puzzles

    with open_services() as services:
        try:
            if not progress:
                solve_puzzles(services.practice, services.players.owner, theme)
        except NoSuchPuzzleError as error:
            raise CommandError(str(error)) from error
        _show_progress(services, with_habits=progress)


@puzzles.command("import")
def import_file(file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)]) -> None:
    """Load the Lichess puzzle database, or a part of it.

    FILE is its CSV, also as .zst, or - for standard input. Running it again adds what is new.
    """
    from kibitz.app.coach.puzzle_imports import Report, import_puzzles

    report, name = Report(), printable(file)
    with open_services() as services:
        try:
            with opened_with_progress(file) as opened:
                import_puzzles(services.practice.store, opened, report)
        except OSError as error:
            raise CommandError(f"Cannot read {name}: {error.strerror}.") from error
        except BadImportError as error:
            raise CommandError(f"Cannot read {name}. {error}") from error
        except KeyboardInterrupt:
            say("Stopped. Run the same command again to add the rest.")
            raise
        finally:
            _show_report(name, report)
    if not (report.added or report.known):
        raise CommandError(f"There is no puzzle in {name}.")
    if report.skipped:
        raise typer.Exit(BROKE_A_RULE)


def _show_report(name: str, report: "Report") -> None:
    for problem in report.problems:
        complain(f"{name}:{problem.line}: {problem.cause}")
    if report.added or report.known:
        say(f"Imported {counted(report.added, 'puzzle')}.")
    if report.known:
        say(f"You already had {counted(report.known, 'puzzle')}.")
    if report.skipped:
        say(f"Skipped {counted(report.skipped, 'row')} that could not be read.")


def _show_progress(services: "Services", with_habits: bool) -> None:
    overview = services.practice.overview(services.players.owner)
    solved = f"{overview.solved:,} of {counted(overview.tried, 'puzzle')}"
    say(f"Your puzzle rating is {overview.rating}. You have solved {solved} at the first try.")
    if overview.own:
        say(f"From your own games: {counted(overview.own, 'puzzle')}, {overview.due} due now.")
    if with_habits:
        habits, games = services.reviews.habits(services.players.owner)
        if games:
            reviewed = counted(games, "reviewed game")
            say(f"Your mistakes in {reviewed}:" if habits else _NO_HABITS.format(reviewed), "bold")
        else:
            say(_NO_REVIEWS)
        for habit in habits:
            say(f"  {habit.title}: {counted(habit.times, 'time')}{_TRENDS[habit.trend]}")
