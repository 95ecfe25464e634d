"""The errors for a fault in one game, and for a file that cannot be read at all."""

from functools import cached_property
from typing import Any

from kibitz.messages import Message, MessageError, verbatim
from kibitz.reasons.refusal import Refusal


class PgnError(ValueError):
    """A fault in one game. It is not raised, but kept in that game's `errors`.

    `game` and `line` count from 1. `refusal` is the explanation, if a move was refused.
    """

    def __init__(
        self, game: int, line: int, text: str | Message, refusal: Refusal | None = None
    ) -> None:
        super().__init__(game, line, text, refusal)
        self.game = game
        self.line = line
        self.message = text if isinstance(text, Message) else verbatim(text)
        self.refusal = refusal

    @cached_property
    def text(self) -> str:
        """What is wrong, in English and without the place."""
        return str(self.message)

    def __str__(self) -> str:
        return str(with_place(self))

    def __reduce__(self) -> tuple[Any, ...]:
        # The release that loads the pickle may no longer have the message's key.
        return type(self), (self.game, self.line, self.text, self.refusal)


class UnreadableFileError(MessageError, ValueError):
    """The file is not text, or its compression is damaged."""

    def __init__(self, *args: object) -> None:
        # The class is public, so it also takes whatever a ValueError takes.
        given = args[0] if len(args) == 1 else None
        super().__init__(given if isinstance(given, Message) else verbatim(str(ValueError(*args))))


def with_place(error: PgnError) -> Message:
    """Returns a fault's message, led by the numbers of its game and its line."""
    return Message("pgn-fault-at", game=error.game, line=error.line, fault=error.message)
