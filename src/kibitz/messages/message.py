"""A message and the types of its arguments.

The catalogue is imported only when text is first needed, so that `import kibitz` stays quick.
"""

from contextvars import ContextVar
from typing import Any, TypeAlias

ENGLISH = "en"

current_language: ContextVar[str] = ContextVar("current_language", default=ENGLISH)
"""The language of the request or the command that is being served."""


class SquareName(str):
    """A square as an argument, such as "e4"."""

    __slots__ = ()


class San(str):
    """A move as an argument, in English standard algebraic notation such as "Nf3"."""

    __slots__ = ()


Argument: TypeAlias = "str | int | float | Message | tuple[Argument, ...]"
"""A plain `str` is a user's own text or a selector's value. It is never English words."""


class Message:
    """A key of the catalogue with the arguments that its text needs. It is never changed.

    >>> str(Message("piece-on-square", piece=Message("piece-rook"), square=SquareName("a1")))
    'the rook on a1'
    """

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        self.key = key
        self.arguments: dict[str, Argument] = arguments

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def __repr__(self) -> str:
        named = (f"{name}={value!r}" for name, value in self.arguments.items())
        return f"Message({', '.join([repr(self.key), *named])})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.key == other.key and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.arguments.items())))

    def render(self, language: str) -> str:
        return _catalog(language).render(self)  # type: ignore[no-any-return]


class MessageKey(str):
    """A key that is kept in a table until its arguments are known. Calling it gives the message."""

    __slots__ = ()

    def __call__(self, **arguments: Argument) -> Message:
        return Message(str(self), **arguments)


class MessageError(Exception):
    """An error that a player may read. Its `str` is English, and `message` can be translated."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses have other constructors, so unpickling bypasses them.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class LibraryError(MessageError):
    """A public error of the library. Programs may also raise it with any exception's arguments."""

    def __init__(self, *args: object) -> None:
        if len(args) == 1 and isinstance(args[0], Message):
            super().__init__(args[0])
        else:
            super().__init__(verbatim(str(Exception(*args))))
            self.args = args


def translate(message: Message) -> str:
    """Renders a message in the current language. Only commands and presenters call this."""
    return message.render(current_language.get())


def verbatim(text: str) -> Message:
    """Wraps a user's own text, such as a teacher's lesson, where a message is expected."""
    return Message("verbatim", text=text)


def message_of(error: BaseException) -> Message:
    """Returns an error's message. Another library's error can only be quoted as it is."""
    # The library's plain ValueErrors, such as those about a FEN, carry a message too.
    message = getattr(error, "message", None)
    return message if isinstance(message, Message) else verbatim(str(error))


def paragraph(*sentences: Message | None) -> Message:
    """Puts whole sentences one after another, and skips any that is None."""
    given = tuple(sentence for sentence in sentences if sentence is not None)
    return given[0] if len(given) == 1 else Message("paragraph", sentences=given)


_catalogs: dict[str, Any] = {}


def _catalog(language: str) -> Any:
    if language not in _catalogs:
        from kibitz.messages.catalog import load_catalog

        _catalogs[language] = load_catalog(language)
    return _catalogs[language]
