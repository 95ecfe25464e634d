"""Explanations as JSON, which the server and `kibitz why` give alike."""

from typing import Any

from kibitz.reasons.describe import Attack
from kibitz.reasons.endings import Ending
from kibitz.reasons.refusal import Refusal
from kibitz.rules.squares import square_name

Json = dict[str, Any]


def explanation(said: Refusal | Ending | Attack) -> Json:
    return {
        "text": said.text,
        "squares": [square_name(square) for square in said.squares],
        "arrows": [(square_name(tail), square_name(head)) for tail, head in said.arrows],
    }


def ruling(said: Refusal | Ending) -> Json:
    return explanation(said) | {"article": said.article, "lesson": said.lesson}


def refusal(said: Refusal) -> Json:
    return {"reason": said.reason} | ruling(said)
