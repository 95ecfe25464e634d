"""Text for players as data: a key and arguments, which a Fluent catalogue turns into words.

`str(message)` is always English, and `translate(message)` is in the reader's language.
"""

from kibitz.messages.message import (
    Argument,
    LibraryError,
    Message,
    MessageError,
    MessageKey,
    San,
    SquareName,
    current_language,
    message_of,
    paragraph,
    translate,
    verbatim,
)

__all__ = [
    "Argument", "LibraryError", "Message", "MessageError", "MessageKey", "San", "SquareName",
    "current_language", "message_of", "paragraph", "translate", "verbatim",
]  # fmt: skip
