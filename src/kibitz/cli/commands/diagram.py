"""`kibitz diagram` draws a position as SVG or as text."""

from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli import usage
from kibitz.cli.board import plain_board, show_board
from kibitz.cli.output import CommandError
from kibitz.cli.output_file import Force, OutputFile
from kibitz.cli.position import AfterOption, board_from_options
from kibitz.messages import Message, translate
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.errors import quoted
from kibitz.rules.squares import SQUARE_NAMES, parse_square


def diagram(
    fen: Annotated[
        list[str] | None,
        typer.Argument(metavar="FEN", hidden=True),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar=usage.FILE, help=translate(Message("diagram-help-output"))
        ),
    ] = None,
    after: AfterOption = "",
    arrow: Annotated[
        list[str] | None,
        typer.Option(metavar=usage.SQUARES, help=translate(Message("diagram-help-arrow"))),
    ] = None,
    mark: Annotated[
        list[str] | None,
        typer.Option(metavar=usage.SQUARE, help=translate(Message("diagram-help-mark"))),
    ] = None,
    flip: Annotated[
        bool, typer.Option("--flip", help=translate(Message("diagram-help-flip")))
    ] = False,
    as_svg: Annotated[
        bool, typer.Option("--svg", help=translate(Message("diagram-help-svg")))
    ] = False,
    force: Force = False,
) -> None:
    board = board_from_options(" ".join(fen) if fen else None, after)
    if output == Path("-"):
        output, as_svg = None, True
    marks = [_square(name) for name in mark or ()]
    arrows = [_arrow(text) for text in arrow or ()]
    suffix = output.suffix.lower() if output else ""
    if suffix not in ("", ".svg", ".txt"):
        raise CommandError(Message("diagram-bad-suffix", suffix=suffix))
    if suffix != ".txt" and (as_svg or output):
        picture = board.svg(arrows=arrows, marks=marks, flipped=flip)
    else:
        # Text has no arrows, so it marks both their ends.
        marks += [square for ends in arrows for square in ends]
        picture = plain_board(board, flip, marks)
    if output:
        from kibitz.cli.own_output import is_diagram  # It is slow to import.

        OutputFile(output, is_diagram, force).write(picture + "\n")
    elif as_svg:
        print(picture)
    else:
        show_board(board, flip, marks)


def _arrow(text: str) -> Arrow:
    if len(text) < 4:
        raise CommandError(Message("diagram-bad-arrow", text=quoted(text)))
    return _square(text[:2]), _square(text[2:].lstrip("- "))


def _square(name: str) -> Square:
    if name.lower() not in SQUARE_NAMES:
        raise CommandError(Message("diagram-bad-square", text=quoted(name)))
    return parse_square(name.lower())
