"""Draws a board in the terminal."""

import sys
from collections.abc import Collection

from rich.text import Text

from kibitz.board import Board
from kibitz.cli.output import is_colorful, say
from kibitz.diagram.text import files, rows
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import Square
from kibitz.rules.piece import Piece

# Middle tones from the 256-colour palette: both sides' pieces show on each, whatever the theme.
_DARK_AND_LIGHT = ("color(94)", "color(137)")
_LAST_MOVE = ("color(64)", "color(106)")
_MARKED = "color(167)"
_BLACK_AND_WHITE = ("color(16)", "color(231)")
_NOT_AN_EMOJI = "\ufe0e"


def show_board(board: Board, flipped: bool = False, marked: Collection[Square] = ()) -> None:
    say(Text("\n") + _picture(board, flipped, marked, is_colorful()) + "\n")


def plain_board(board: Board, flipped: bool, marked: Collection[Square]) -> str:
    return _picture(board, flipped, marked, False).plain


def _picture(board: Board, flipped: bool, marked: Collection[Square], colorful: bool) -> Text:
    """Marked squares get brackets, so that they show without colour too."""
    last = [
        square for move in board.move_stack[-1:] for square in (move.from_square, move.to_square)
    ]
    picture = Text()
    for row in rows(flipped):
        picture.append(f" {row[0] // 8 + 1} ")
        for square in row:
            piece = board.piece_at(square)
            sign = _sign(piece, colorful)
            cell = f"({sign})" if square in marked else f" {sign} "
            shade = (_LAST_MOVE if square in last else _DARK_AND_LIGHT)[(square + square // 8) % 2]
            ink = _BLACK_AND_WHITE[bool(piece and piece.color)]
            picture.append(cell, f"{ink} on {_MARKED if square in marked else shade}")
        picture.append("\n")
    picture.append(f"    {'  '.join(files(flipped))}")
    return picture


def show_refusal(refusal: Refusal) -> None:
    say(refusal.text, "bold")
    say(f"(FIDE Laws of Chess, article {refusal.article})", "dim")


def _sign(piece: Piece | None, colorful: bool) -> str:
    if piece is None:
        return " " if colorful else "."
    if not (colorful and sys.stdout.encoding.lower().startswith("utf")):
        return piece.symbol()
    # The solid figurines serve both sides, since the ink tells them apart.
    return piece.unicode_symbol(invert_color=piece.color) + _NOT_AN_EMOJI
