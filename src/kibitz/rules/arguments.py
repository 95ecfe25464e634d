"""Validates the values that callers pass in. Past these checks, compiled code checks no bounds."""

from operator import index
from typing import Any


def valid_square(square: Any) -> int:
    return valid_number(square, 0, 63, "A square")


def valid_piece_type(piece_type: Any) -> int:
    return valid_number(piece_type, 1, 6, "A piece type")


def valid_color(color: Any) -> int:
    if color is True or color is False:
        return 1 if color else 0
    if color not in (0, 1):
        raise TypeError(f"A colour is WHITE or BLACK, not {color!r}.")
    return 1 if color else 0


def valid_number(value: Any, least: int, most: int, what: str) -> int:
    if type(value) is not int:
        try:
            value = index(value)
        except TypeError:
            raise TypeError(f"{what} is a whole number, not {value!r}.") from None
    if least <= value <= most:
        return value  # type: ignore[no-any-return]
    raise ValueError(f"{what} is a number from {least} to {most}, not {value}.")


def valid_text(text: Any, what: str) -> str:
    if type(text) is str:
        return text
    if isinstance(text, str):
        return str.__str__(text)  # Compiled code takes exact strings alone.
    raise TypeError(f"{what} is text, not {type(text).__name__}.")
