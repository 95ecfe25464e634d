"""Draws a position as an SVG picture that needs no other file."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache
from xml.etree import ElementTree

from kibitz import built_files
from kibitz.diagram.arrows import Arrow, ArrowLike, as_arrow
from kibitz.rules.arguments import valid_number
from kibitz.rules.constants import Square
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import quoted
from kibitz.rules.piece import Piece
from kibitz.rules.squares import FILE_NAMES, RANK_NAMES, SQUARES, square_file, square_rank

_CREDIT = (
    "Pieces by Cburnett and Rfc1394 (Wikimedia Commons), adapted by Stefan Haack. "
    "CC BY-SA 3.0, https://creativecommons.org/licenses/by-sa/3.0/"
)
_SIDE = 40  # The side of a square, in the units of the pieces' drawings.
_DARK_AND_LIGHT = ("#bf966c", "#f1e1c1")
_COLORS = {"green": "#12604a", "red": "#c22612", "yellow": "#d18a00", "blue": "#1d4fa8"}


def draw(
    board: BoardCore,
    arrows: Iterable[ArrowLike] = (),
    marks: Iterable[Square] = (),
    flipped: bool = False,
    size: int = 400,
) -> str:
    """Returns the picture for `Board.svg`. Its title and credit are metadata, always in English."""
    pixels = valid_number(size, 1, 100_000, "The size")
    drawn = [*(as_arrow((square, square, "red")) for square in marks), *map(as_arrow, arrows)]
    pieces = board.piece_map()
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {8 * _SIDE} {8 * _SIDE}" width="{pixels}" height="{pixels}" role="img">',
        f"<title>Chess position {board.fen()}</title><desc>{_CREDIT}</desc><defs>",
        *(_piece_drawings()[name] for name in sorted(set(map(_sprite_id, pieces.values())))),
        "</defs>",
        *_squares(board, flipped),
        *_coordinates(flipped),
        *(_place(piece, square, flipped) for square, piece in pieces.items()),
        *(_arrow(arrow, flipped) for arrow in drawn),
        "</svg>",
    ]
    return "".join(parts)


def _corner(square: Square, flipped: bool) -> tuple[int, int]:
    """Returns the x and y of a square's top left corner."""
    seen = 63 - square if flipped else square
    return square_file(seen) * _SIDE, (7 - square_rank(seen)) * _SIDE


def _shade(square: Square) -> int:
    return (square_file(square) + square_rank(square)) % 2


def _squares(board: BoardCore, flipped: bool) -> Iterator[str]:
    fills = [(square, _DARK_AND_LIGHT[_shade(square)], 1.0) for square in SQUARES]
    for move in filter(None, board.move_stack[-1:]):
        fills += [(square, "#e8c93a", 0.5) for square in (move.from_square, move.to_square)]
    if board.is_check():
        fills.append((board.king(board.turn) or 0, _COLORS["red"], 0.6))
    for square, color, opacity in fills:
        x, y = _corner(square, flipped)
        alpha = "" if opacity == 1 else f' opacity="{opacity}"'
        yield f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}" fill="{color}"{alpha}/>'


def _coordinates(flipped: bool) -> Iterator[str]:
    yield '<g font-family="sans-serif" font-size="7.5" font-weight="bold" fill="#4d3520">'
    for index in range(8):
        x, y = _corner(9 * index, flipped)
        yield f'<text x="{x + _SIDE - 6}" y="{8 * _SIDE - 2}">{FILE_NAMES[index]}</text>'
        yield f'<text x="1.2" y="{y + 7.5}">{RANK_NAMES[index]}</text>'
    yield "</g>"


def _sprite_id(piece: Piece) -> str:
    return ("w" if piece.color else "b") + piece.symbol().lower()


def _place(piece: Piece, square: Square, flipped: bool) -> str:
    x, y = _corner(square, flipped)
    return f'<use xlink:href="#kibitz-{_sprite_id(piece)}" x="{x}" y="{y}"/>'


def _arrow(arrow: Arrow, flipped: bool) -> str:
    color = _css_color(arrow.color)
    (x, y), (to_x, to_y) = _corner(arrow.tail, flipped), _corner(arrow.head, flipped)
    center = f"translate({x + _SIDE // 2} {y + _SIDE // 2})"
    if arrow.tail == arrow.head:
        return (
            f'<circle transform="{center}" r="18.2" fill="none" stroke="{color}" stroke-width="3"/>'
        )
    # It stops short of both centres, so that the pieces it joins can still be recognised.
    tip = math.hypot(to_x - x, to_y - y) - 5.5
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    outline = f"M12 -3H{tip - 14:.1f}V-9l14 9-14 9V3H12z"
    transform = f"{center} rotate({angle:.1f})"
    return f'<path transform="{transform}" d="{outline}" fill="{color}" opacity=".8"/>'


def _css_color(color: str) -> str:
    if color not in _COLORS and not re.fullmatch(r"#[0-9a-fA-F]{3,8}", color):
        raise ValueError(f"{quoted(color)} is not green, red, yellow, blue or like #3366cc.")
    return _COLORS.get(color, color)


@cache
def _piece_drawings() -> dict[str, str]:
    """Returns the SVG of each piece by its id in the sprite, such as "wk"."""
    drawings = {}
    for group in ElementTree.parse(built_files.path_of(built_files.PIECES)).getroot():
        name = group.get("id", "")
        for element in group.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib.pop("id", None)  # They repeat, which a page does not allow.
            element.text = element.tail = None
        group.set("id", f"kibitz-{name}")
        drawings[name] = ElementTree.tostring(group, encoding="unicode")
    return drawings
