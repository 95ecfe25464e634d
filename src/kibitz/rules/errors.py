"""The errors of the rules, and helpers that quote a user's text in an error safely."""

from typing import Any

from kibitz.messages import LibraryError, Message

QUOTE_LENGTH = 24


class MoveError(LibraryError, ValueError):
    """The base of the errors about a move."""

    refusal: Any = None
    """The `Refusal` behind the message, when a board refused the move."""


class InvalidMoveError(MoveError):
    """The text is no move at all, such as `"Zz9"`."""


class IllegalMoveError(MoveError):
    """The move breaks a rule. The message says which, and `.refusal` holds the data."""


class AmbiguousMoveError(MoveError):
    """The text fits several legal moves, such as `"Nd2"` when both knights can go there."""


def value_error(message: Message) -> ValueError:
    """Returns a ValueError about a user's input, whose message `message_of` can read.

    It is no subclass, because the manual shows these errors under the name `ValueError`.
    """
    error = ValueError(str(message))
    error.message = message  # type: ignore[attr-defined]
    return error


def quoted(text: str) -> str:
    """Returns a user's text in quotation marks, cut short and with no control codes."""
    shown = printable(text[:QUOTE_LENGTH])
    return f'"{shown}..."' if len(text) > QUOTE_LENGTH else f'"{shown}"'


def printable(text: str) -> str:
    """Replaces each control code and line break by a question mark."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def wrong_type(what: str, given: object) -> TypeError:
    """Returns the error for an argument that is not `what`, such as "A Move".

    It names the type's module, since a half-ported script may pass python-chess's Move or Board.
    """
    kind = type(given)
    name = f"{kind.__module__}.{kind.__name__}".removeprefix("builtins.")
    return TypeError(f"{what} is needed, not {name}.")
