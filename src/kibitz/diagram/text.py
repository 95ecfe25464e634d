"""Lays out a board as lines of text. The caller supplies the symbol for each square."""

from collections.abc import Callable

from kibitz.rules.constants import Square
from kibitz.rules.squares import FILE_NAMES, square_rank


def rows(flipped: bool) -> list[list[Square]]:
    """Returns the squares in the order that they are drawn, from the top left."""
    ranks = [list(range(first, first + 8)) for first in range(56, -1, -8)]
    return [rank[::-1] for rank in reversed(ranks)] if flipped else ranks


def files(flipped: bool) -> list[str]:
    return FILE_NAMES[::-1] if flipped else FILE_NAMES


def grid(symbol_at: Callable[[Square], str], flipped: bool = False) -> str:
    """Returns eight lines of eight symbols."""
    return "\n".join(" ".join(map(symbol_at, row)) for row in rows(flipped))


def framed_grid(symbol_at: Callable[[Square], str], flipped: bool = False) -> str:
    """Returns the grid with coordinates, and with lines between the squares."""
    rule = "  " + "-" * 17
    lines = [rule]
    for row in rows(flipped):
        lines += [f"{square_rank(row[0]) + 1} |{'|'.join(map(symbol_at, row))}|", rule]
    return "\n".join([*lines, "   " + " ".join(files(flipped))])
