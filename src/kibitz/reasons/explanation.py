"""What refusals, endings and their details share: a message, and its English as `text`."""

from typing import TYPE_CHECKING, Any, TypeVar

from kibitz.messages import Argument, Message, verbatim
from kibitz.rules.constants import Square
from kibitz.rules.message_arguments import piece_at_arg, square_arg
from kibitz.rules.view import BoardView

Arrow = tuple[Square, Square]
"""The square at an arrow's tail, and the one at its head."""


class Explanation:
    """The base of a frozen dataclass with a `text` field, which gains a `message`.

    `text` is a public field, so constructors, `repr` and `asdict` deal in English strings.
    Kibitz itself supplies the message, by `with_message`, and the text is rendered at its first
    use, because most explanations are discarded or translated.
    """

    text: str
    message: Message
    """The same as `text`, as data that can be translated."""

    if not TYPE_CHECKING:  # A type checker would take it to allow any attribute.

        def __getattr__(self, name):
            state = vars(self)
            if name == "text" and "message" in state:
                return state.setdefault("text", str(self.message))
            if name == "message" and "text" in state:
                return verbatim(self.text)
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def __getstate__(self) -> dict[str, Any]:
        # The release that loads the pickle may no longer have the message's key.
        return vars(self) | {"text": self.text}

    def __str__(self) -> str:
        return self.text


AnyExplanation = TypeVar("AnyExplanation", bound=Explanation)


def with_message(message: Message, explanation: AnyExplanation) -> AnyExplanation:
    """Replaces the text of an explanation that has just been built by a message, and returns it."""
    state = vars(explanation)
    del state["text"]
    state["message"] = message
    return explanation


def culprit_arguments(board: BoardView, square: Square) -> dict[str, Argument]:
    """Returns the arguments that name the piece to blame, as in "the { $culprit } on { $at }"."""
    return {"culprit": piece_at_arg(board, square), "at": square_arg(square)}
