"""Gives the message for a request that Pydantic rejects, since Pydantic's own is always English."""

import re
from collections.abc import Mapping
from typing import Any

from kibitz.messages import Message, MessageKey, verbatim
from kibitz.rules.errors import quoted

# By Pydantic's type of error. Each takes its arguments from the error's context.
_FAULTS = {
    "missing": MessageKey("invalid-missing"),
    "extra_forbidden": MessageKey("invalid-extra"),
    "json_invalid": MessageKey("invalid-json"),
    "model_attributes_type": MessageKey("invalid-not-object"),
    "list_type": MessageKey("invalid-not-list"),
    "string_type": MessageKey("invalid-not-string"),
    "string_unicode": MessageKey("invalid-not-unicode"),
    "bool_type": MessageKey("invalid-not-boolean"),
    "bool_parsing": MessageKey("invalid-boolean-text"),
    "int_type": MessageKey("invalid-not-integer"),
    "int_parsing": MessageKey("invalid-integer-text"),
    "int_from_float": MessageKey("invalid-fraction"),
    "float_type": MessageKey("invalid-not-number"),
    "float_parsing": MessageKey("invalid-number-text"),
    "greater_than_equal": MessageKey("invalid-too-small"),
    "less_than": MessageKey("invalid-not-below"),
    "less_than_equal": MessageKey("invalid-too-large"),
    "string_too_long": MessageKey("invalid-text-too-long"),
    "string_pattern_mismatch": MessageKey("invalid-pattern"),
    "too_long": MessageKey("invalid-list-too-long"),
}
_QUOTED_CHOICE = re.compile("'[^']*'")


def validation_message(error: Mapping[str, Any]) -> Message:
    """Names the field and its fault, for one item of `RequestValidationError.errors()`."""
    names = [part for part in error["loc"] if isinstance(part, str)]
    return Message("invalid-field", field=quoted(names[-1]), fault=_fault(error))


def _fault(error: Mapping[str, Any]) -> Message:
    context = error.get("ctx", {})
    # Pydantic gives the choices of a Literal only as one string.
    if error["type"] == "literal_error" and (found := _QUOTED_CHOICE.findall(context["expected"])):
        return Message("invalid-choice", choices=tuple(found))
    key = _FAULTS.get(error["type"])
    return key(**context) if key else verbatim(error["msg"])
