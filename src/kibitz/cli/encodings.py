"""The `--encoding` option of the commands that read users' files."""

from typing import Annotated

import typer

from kibitz.cli import usage
from kibitz.cli.output import CommandError, complain
from kibitz.messages import Message, translate
from kibitz.rules.errors import printable, quoted


def _known(encoding: str | None) -> str | None:
    try:
        b" ".decode(encoding or "ascii", "replace")
    except (LookupError, ValueError) as error:
        raise CommandError(Message("encoding-unknown", name=quoted(str(encoding)))) from error
    return encoding


EncodingOption = Annotated[
    str | None,
    typer.Option(metavar=usage.NAME, callback=_known, help=translate(Message("encoding-help"))),
]


def tell_encoding(file: str, encoding: str) -> None:
    """Says which older encoding a file was read in, since nothing in a file can confirm it."""
    complain(Message("encoding-assumed", file=printable(file), encoding=encoding))
