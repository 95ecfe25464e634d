"""Takes the words of the commands' help and usage errors from the catalogue, in place of Typer's.

Typer has no setting for its own words, but a command may be a subclass that lays out its own help
and catches its own errors.
"""

from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperCommand, TyperGroup

from kibitz.cli.output import CommandError
from kibitz.messages import Message, paragraph, translate, verbatim
from kibitz.rules.errors import printable, quoted

if TYPE_CHECKING:
    from typer._click import Command as BaseCommand
    from typer._click import Context, HelpFormatter
else:
    BaseCommand = object

# The placeholders for values in a command's help.
ADDRESS = translate(Message("usage-address"))
FILE = translate(Message("usage-file"))
GAME = translate(Message("usage-game"))
LESSON = translate(Message("usage-lesson"))
MOVE = translate(Message("usage-move"))
MOVES = translate(Message("usage-moves"))
NAME = translate(Message("usage-name"))
OUT = translate(Message("usage-output"))
PATH = translate(Message("usage-path"))
SQUARE = translate(Message("usage-square"))
SQUARES = translate(Message("usage-squares"))

_HELP_OF_TYPERS_OPTIONS = {
    "help": Message("usage-help-help"),
    "install_completion": Message("usage-help-install-completion"),
    "show_completion": Message("usage-help-show-completion"),
}


class _Translated(BaseCommand):
    """The part that commands and groups share. It stands before Typer's class among their bases."""

    def format_usage(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        self.options_metavar = translate(Message("usage-options"))
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, f"{translate(Message('usage-heading'))} ")

    def format_options(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        parameters: list[Any] = self.get_params(ctx)
        for parameter in parameters:
            if text := _HELP_OF_TYPERS_OPTIONS.get(parameter.name):
                parameter.help = translate(text)
        with formatter.section(translate(Message("usage-heading-options"))):
            formatter.write_dl([row for it in parameters if (row := it.get_help_record(ctx))])

    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise _usage_error(ctx, _cause(error, self.get_params(ctx))) from error


class Command(_Translated, TyperCommand):
    allow_extra_args = True  # They are refused below, in the reader's language.

    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            words = printable(" ".join(extra))
            raise _usage_error(ctx, Message("usage-extra", words=words, count=len(extra)))
        return extra


class Group(_Translated, TyperGroup):
    def collect_usage_pieces(self, ctx: "Context") -> list[str]:
        self.subcommand_metavar = translate(Message("usage-subcommand"))
        return super().collect_usage_pieces(ctx)

    def format_options(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        super().format_options(ctx, formatter)
        # The limit is never reached, so a long summary is wrapped and not cut off.
        rows = [(name, it.get_short_help_str(limit=500)) for name, it in self.commands.items()]
        with formatter.section(translate(Message("usage-heading-commands"))):
            formatter.write_dl(rows)

    def resolve_command(self, ctx: "Context", args: list[str]) -> Any:
        try:
            return super().resolve_command(ctx, args)
        except typer.TyperException as error:
            cause = Message("usage-no-such-command", name=printable(args[0]))
            if similar := tuple(map(repr, get_close_matches(args[0], self.commands))):
                cause = paragraph(cause, Message("usage-did-you-mean", commands=similar))
            raise _usage_error(ctx, cause) from error


def _usage_error(ctx: "Context", cause: Message) -> CommandError:
    return CommandError(paragraph(cause, Message("usage-see-help", command=ctx.command_path)))


def _cause(error: Any, parameters: list[Any]) -> Message:
    """Tells Typer's errors apart by their attributes, since it exports only one of the classes."""
    if hasattr(error, "possibilities"):
        option, similar = printable(error.option_name), tuple(sorted(error.possibilities or ()))
        return Message("usage-no-such-option", option=option, similar=similar)
    if hasattr(error, "option_name"):
        if any(error.option_name in it.opts and it.is_flag for it in parameters):
            return Message("usage-needless-value", option=error.option_name)
        return Message("usage-missing-value", option=error.option_name)
    if hasattr(error, "param_type"):
        return Message("usage-missing-argument", name=error.param.metavar)
    if isinstance(error, typer.BadParameter) and hasattr(error.__cause__, "errors"):
        return _invalid_value(error.param, error)
    return _in_typers_words(error)


def _invalid_value(option: Any, error: Any) -> Message:
    """Explains the error of pydantic, with which Typer checks an option's value."""
    fault = error.__cause__.errors()[0]
    name, text = option.opts[0], quoted(str(fault["input"]))
    match fault["type"]:
        case "int_parsing":
            return Message("usage-not-whole-number", option=name, text=text)
        case "float_parsing":
            return Message("usage-not-number", option=name, text=text)
        case "greater_than_equal" | "less_than_equal":
            least, most = option.min, option.max
            return Message("usage-out-of-range", option=name, text=text, least=least, most=most)
        case "value_error" if "|" in option.metavar:
            choices = tuple(option.metavar.split("|"))
            return Message("usage-not-a-choice", option=name, text=text, choices=choices)
    return _in_typers_words(error)


def _in_typers_words(error: typer.TyperException) -> Message:
    return verbatim(error.format_message().rstrip(".") + ".")
