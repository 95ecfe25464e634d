"""What is raised for a move that cannot be made."""

from typing import Any

QUOTE_LENGTH = 24


class MoveError(ValueError):
    refusal: Any = None
    """The `Refusal` behind the message, when a board refused the move."""


class InvalidMoveError(MoveError):
    """The text is no move at all, such as `"Zz9"`."""


class IllegalMoveError(MoveError):
    """The move breaks a rule. The message says which, and `.refusal` holds the data."""


class AmbiguousMoveError(MoveError):
    """The text fits several legal moves, such as `"Nd2"` when both knights can go there."""


def quoted(text: str) -> str:
    """Someone's text made fit for a message: short, on one line, and with no control codes."""
    shown = printable(text[:QUOTE_LENGTH])
    return f'"{shown}..."' if len(text) > QUOTE_LENGTH else f'"{shown}"'


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
