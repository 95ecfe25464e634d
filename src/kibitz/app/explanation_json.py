"""Explanations as JSON, which the server and `kibitz why` give alike."""

from collections.abc import Sequence
from typing import Any, Protocol

from kibitz.reasons.endings import Ending
from kibitz.reasons.refusal import Arrow, Refusal
from kibitz.rules.constants import Square
from kibitz.rules.squares import square_name

Json = dict[str, Any]


class Said(Protocol):
    """A sentence with a drawing."""

    @property
    def text(self) -> str: ...
    @property
    def squares(self) -> Sequence[Square]: ...
    @property
    def arrows(self) -> Sequence[Arrow]: ...


def explanation(said: Said) -> Json:
    return {
        "text": said.text,
        "squares": [square_name(square) for square in said.squares],
        "arrows": [(square_name(tail), square_name(head)) for tail, head in said.arrows],
    }


def ruling(said: Refusal | Ending) -> Json:
    return explanation(said) | {"article": said.article, "lesson": said.lesson}


def refusal(said: Refusal) -> Json:
    return {"reason": said.reason} | ruling(said)
