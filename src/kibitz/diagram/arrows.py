"""The coloured arrow of diagrams and of PGN comments, and the forms in which it may be given."""

from typing import NamedTuple

from kibitz.rules.arguments import valid_square
from kibitz.rules.constants import Square
from kibitz.rules.move import Move


class Arrow(NamedTuple):
    """An arrow in green, red, yellow or blue. One that ends where it begins rings that square."""

    tail: Square
    head: Square
    color: str = "green"


ArrowLike = Move | tuple[Square, Square] | tuple[Square, Square, str]


def as_arrow(given: ArrowLike) -> Arrow:
    """Returns an Arrow for a Move or a tuple, or raises if either end is no square."""
    arrow = Arrow(given.from_square, given.to_square) if isinstance(given, Move) else Arrow(*given)
    return Arrow(valid_square(arrow.tail), valid_square(arrow.head), arrow.color)
