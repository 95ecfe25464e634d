"""`kibitz diagram`: a position as a picture."""

from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli.board import plain_board, show_board
from kibitz.cli.output import CommandError
from kibitz.cli.output_file import Force, OutputFile
from kibitz.cli.position import position
from kibitz.rules.errors import quoted
from kibitz.rules.squares import SQUARE_NAMES, parse_square


def diagram(
    fen: Annotated[
        list[str] | None,
        typer.Argument(metavar="FEN", hidden=True),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write an .svg or a .txt file."),
    ] = None,
    after: Annotated[
        str, typer.Option(metavar="MOVES", help='Moves to play first, such as "e4 e5".')
    ] = "",
    arrow: Annotated[
        list[str] | None, typer.Option(metavar="SQUARES", help="Such as g1f3. Repeatable.")
    ] = None,
    mark: Annotated[
        list[str] | None, typer.Option(metavar="SQUARE", help="A square to ring. Repeatable.")
    ] = None,
    flip: Annotated[bool, typer.Option("--flip", help="Black at the bottom.")] = False,
    as_svg: Annotated[bool, typer.Option("--svg", help="Print SVG instead of text.")] = False,
    force: Force = False,
) -> None:
    """Draw a position as SVG or text.

    Without a FEN, it is the usual start.
    """
    board = position(" ".join(fen) if fen else None, False, after)
    if output == Path("-"):
        output, as_svg = None, True
    marks = [_square(name) for name in mark or ()]
    arrows = [_arrow(text) for text in arrow or ()]
    ending = output.suffix.lower() if output else ""
    if ending not in ("", ".svg", ".txt"):
        raise CommandError(f"A diagram is SVG or text, not {ending}. Name an .svg or a .txt file.")
    if ending != ".txt" and (as_svg or output):
        picture = board.svg(arrows=arrows, marks=marks, flipped=flip)
    else:
        # Text has no arrows, so it marks both their ends.
        marks += [square for ends in arrows for square in ends]
        picture = plain_board(board, flip, marks)
    if output:
        from kibitz.cli.own_output import is_diagram

        OutputFile(output, is_diagram, force).write(picture + "\n")
    elif as_svg:
        print(picture)
    else:
        show_board(board, flip, marks)


def _arrow(text: str) -> tuple[int, int]:
    if len(text) < 4:
        raise CommandError(f"{quoted(text)} is no arrow. Name two squares: --arrow g1f3.")
    return _square(text[:2]), _square(text[2:].lstrip("- "))


def _square(name: str) -> int:
    if name.lower() not in SQUARE_NAMES:
        raise CommandError(f"{quoted(name)} is not a square. Write --mark e4, or --arrow g1f3.")
    return parse_square(name.lower())
