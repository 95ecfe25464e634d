"""Draws a board in the terminal."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rich.text import Text

from kibitz.board import Board
from kibitz.cli.output import color_system, is_colorful, is_unicode, say
from kibitz.diagram.text import files, rows
from kibitz.messages import Message, translate
from kibitz.reasons.endings import Ending
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import Square
from kibitz.rules.message_arguments import piece_arg
from kibitz.rules.piece import PIECE_TYPES, Piece


class _Palette(NamedTuple):
    """Holds a board's colours. In each pair the dark one comes first."""

    squares: tuple[str, str]
    last_move: tuple[str, str]
    marked: str
    pieces: tuple[str, str]


# Middle tones: both sides' pieces show on each, whatever the theme.
_OF_256_COLORS = _Palette(
    ("color(94)", "color(137)"),
    ("color(64)", "color(106)"),
    "color(167)",
    ("color(16)", "color(231)"),
)
# The nearest of sixteen colours to those would put white pieces on white squares.
_OF_16_COLORS = _Palette(("green", "cyan"), ("yellow", "yellow"), "red", ("black", "bright_white"))
_LETTERS = Message("legend-letters")
_NOT_AN_EMOJI = "\ufe0e"


def show_board(
    board: Board,
    flipped: bool = False,
    marked: Collection[Square] = (),
    tokens: Mapping[Square, str] | None = None,
    coordinates: bool = True,
) -> None:
    picture = _picture(board, flipped, marked, is_colorful(), tokens, coordinates)
    say(Text("\n") + picture + "\n", wrap=False)


def plain_board(board: Board, flipped: bool, marked: Collection[Square]) -> str:
    return _picture(board, flipped, marked, False).plain


def _picture(
    board: Board,
    flipped: bool,
    marked: Collection[Square],
    colorful: bool,
    tokens: Mapping[Square, str] | None = None,
    coordinates: bool = True,
) -> Text:
    """Draws marked squares in brackets, to show without colour. Tokens lie on empty squares."""
    last = [
        square for move in board.move_stack[-1:] for square in (move.from_square, move.to_square)
    ]
    palette = _OF_256_COLORS if color_system() in ("256", "truecolor") else _OF_16_COLORS
    picture = Text()
    for row in rows(flipped):
        picture.append(f" {row[0] // 8 + 1} " if coordinates else "   ")
        for square in row:
            piece = board.piece_at(square)
            sign = (not piece and (tokens or {}).get(square)) or _sign(piece, colorful)
            cell = f"({sign})" if square in marked else f" {sign} "
            shades = palette.last_move if square in last else palette.squares
            shade = palette.marked if square in marked else shades[(square + square // 8) % 2]
            picture.append(cell, f"{palette.pieces[bool(piece and piece.color)]} on {shade}")
        picture.append("\n")
    picture.append(f"    {'  '.join(files(flipped))}" if coordinates else "")
    return picture


def show_legend() -> None:
    """Prints which sign stands for which piece."""
    has_figurines = _has_figurines()
    pieces = (Piece(kind, not has_figurines) for kind in reversed(PIECE_TYPES))
    entries = (
        Message("legend-piece", sign=_sign(it, has_figurines), piece=piece_arg(it.piece_type))
        for it in pieces
    )
    say("   ".join(map(translate, entries)))
    if not has_figurines:
        say(_LETTERS)


def show_refusal(refusal: Refusal) -> None:
    say(refusal.message, "bold")
    say(Message("cli-article", article=refusal.article), "dim")
    show_lesson(refusal)


def show_lesson(ruling: Refusal | Ending) -> None:
    say(Message("cli-lesson-link", lesson=ruling.lesson), "dim")


def _has_figurines() -> bool:
    """Windows's old console has no figurines in its usual fonts, and would misalign them."""
    return is_unicode() and color_system() not in (None, "windows")


def _sign(piece: Piece | None, colorful: bool) -> str:
    if piece is None:
        return " " if colorful else "."
    if not (colorful and _has_figurines()):
        return piece.symbol()
    # The solid figurines serve both sides, since the ink tells them apart.
    return piece.unicode_symbol(invert_color=piece.color) + _NOT_AN_EMOJI
