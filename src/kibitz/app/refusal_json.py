"""Writes a refusal as the JSON that `kibitz why` and `kibitz check` print."""

from typing import Any

from kibitz.messages import translate
from kibitz.reasons.refusal import Refusal
from kibitz.rules.squares import square_name


def refusal(refused: Refusal) -> dict[str, Any]:
    """Returns the same fields as the server's refusals, with the text in the reader's language."""
    return {
        "reason": refused.reason,
        "text": translate(refused.message),
        "squares": [square_name(square) for square in refused.squares],
        "arrows": [(square_name(tail), square_name(head)) for tail, head in refused.arrows],
        "article": refused.article,
        "lesson": refused.lesson,
    }
