"""The `kibitz` command: registers the subcommands, and turns errors into exit statuses."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, cast

import typer

from kibitz import __version__
from kibitz.built_files import NotBuiltError
from kibitz.cli import usage
from kibitz.cli.commands.backup import backup, restore
from kibitz.cli.commands.check import check
from kibitz.cli.commands.diagram import diagram
from kibitz.cli.commands.explain import explain
from kibitz.cli.commands.fetch import fetch
from kibitz.cli.commands.learn import learn
from kibitz.cli.commands.opponents import opponents
from kibitz.cli.commands.play import play
from kibitz.cli.commands.puzzles import puzzles
from kibitz.cli.commands.review import review
from kibitz.cli.commands.serve import link, serve
from kibitz.cli.commands.small_games import small_games
from kibitz.cli.commands.today import today
from kibitz.cli.commands.uci import uci
from kibitz.cli.commands.why import why
from kibitz.cli.output import WRONG_USAGE, CommandError, complain
from kibitz.messages import Message, translate
from kibitz.messages.os_errors import os_cause
from kibitz.rules.core import COMPILED
from kibitz.rules.errors import printable

CLOSED_PIPE = 141  # As a shell reports a program that SIGPIPE has ended.

app = typer.Typer(
    cls=usage.Group,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=translate(Message("cli-epilog")),
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Plain help fits any window, and shows no Python types for flags.
)
for command, help_text in (
    (serve, Message("serve-help")),
    (link, Message("link-help")),
    (today, Message("plan-help")),
    (learn, Message("learn-help")),
    (play, Message("play-help")),
    (small_games, Message("small-help")),
    (opponents, Message("opponents-help")),
    (review, Message("review-help")),
    (fetch, Message("fetch-help")),
    (why, Message("why-help")),
    (explain, Message("explain-help")),
    (check, Message("check-help")),
    (diagram, Message("diagram-help")),
    (backup, Message("backup-help")),
    (restore, Message("restore-help")),
    (uci, Message("uci-help")),
):
    app.command(cls=usage.Command, help=translate(help_text))(command)
app.add_typer(puzzles, name="puzzles")


@app.callback(invoke_without_command=True, help=translate(Message("cli-help")))
def kibitz(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help=translate(Message("cli-help-version")))
    ] = False,
) -> None:
    if version:
        core = "compiled" if COMPILED else "interpreted"
        print(translate(Message("cli-version", version=__version__, core=core)))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def run() -> None:
    _prepare_streams()
    try:
        status = _run_command()
        sys.stdout.flush()
    except OSError as error:
        status = _report_os_error(error)
    sys.exit(status)


def _run_command() -> int | None:
    try:
        return cast(int | None, app(prog_name="kibitz", standalone_mode=False))
    except CommandError as error:
        complain(error.message)
        return error.status
    except NotBuiltError as error:
        complain(error.message)
        return WRONG_USAGE
    except SystemExit as system_exit:
        # Typer answers a closed pipe with status 1, which here means that a rule was broken.
        if isinstance(system_exit.__context__, BrokenPipeError):
            return CLOSED_PIPE
        raise


def _report_os_error(error: OSError) -> int:
    """Reports what no command foresaw, such as a full disk under the output."""
    # Python would fail once more, and loudly, when it flushes the output at its exit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return CLOSED_PIPE
    with suppress(OSError):
        cause = os_cause(error)
        if error.filename:
            file = printable(str(error.filename))
            complain(Message("cli-cannot-use-file", file=file, cause=cause))
        else:
            complain(Message("cli-cannot-use-streams", cause=cause))
    return WRONG_USAGE


def _prepare_streams() -> None:
    """Makes printing safe where there is no console, or the console lacks some characters."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
