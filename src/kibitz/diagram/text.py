"""A position as lines of text."""

from collections.abc import Callable

from kibitz.rules.constants import Square
from kibitz.rules.squares import FILE_NAMES


def rows(flipped: bool) -> list[list[Square]]:
    """The squares as they are drawn, from the top left."""
    ranks = [list(range(first, first + 8)) for first in range(56, -1, -8)]
    return [rank[::-1] for rank in reversed(ranks)] if flipped else ranks


def files(flipped: bool) -> list[str]:
    return FILE_NAMES[::-1] if flipped else FILE_NAMES


def grid(sign: Callable[[Square], str], flipped: bool = False) -> str:
    """Eight lines of eight signs, and nothing else."""
    return "\n".join(" ".join(map(sign, row)) for row in rows(flipped))


def framed_grid(sign: Callable[[Square], str], flipped: bool = False) -> str:
    """With coordinates, and lines between the squares."""
    rule = "  " + "-" * 17
    lines = [rule]
    for row in rows(flipped):
        lines += [f"{row[0] // 8 + 1} |{'|'.join(map(sign, row))}|", rule]
    return "\n".join([*lines, "   " + " ".join(files(flipped))])
