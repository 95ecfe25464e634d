"""Explanations as JSON, which the server and `kibitz why` give alike."""

from collections.abc import Sequence
from typing import Any, Protocol

from kibitz.messages import Message, translate
from kibitz.reasons.endings import Ending
from kibitz.reasons.refusal import Arrow, Refusal
from kibitz.rules.constants import Square
from kibitz.rules.squares import square_name

Json = dict[str, Any]


class Said(Protocol):
    """A sentence with a drawing."""

    @property
    def message(self) -> Message: ...
    @property
    def squares(self) -> Sequence[Square]: ...
    @property
    def arrows(self) -> Sequence[Arrow]: ...


def explanation(said: Said) -> Json:
    return {
        "text": translate(said.message) if hasattr(said, "message") else said.text,  # type: ignore[attr-defined]
        "squares": [square_name(square) for square in said.squares],
        "arrows": [(square_name(tail), square_name(head)) for tail, head in said.arrows],
    }


def ruling(said: Refusal | Ending) -> Json:
    return explanation(said) | {"article": said.article, "lesson": said.lesson}


def refusal(said: Refusal) -> Json:
    return {"reason": said.reason} | ruling(said)
