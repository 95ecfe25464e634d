"""Renders messages from one language's compiled Fluent patterns.

Fluent's own Python runtime needs five packages and a tenth of a second to import, which is too
much for a library that only wants to say why a move is illegal. The browser uses Fluent's own
runtime, and tests/messages/grammar holds both to the same results.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from kibitz.messages.languages import LOCALES, language_folders
from kibitz.messages.message import ENGLISH, Argument, Message

Arguments = Mapping[str, Argument]

# These two messages have no words of their own, so they are the same in every language.
_WORDLESS: dict[str, list[Any]] = {
    "verbatim": [["variable", "text"]],
    "paragraph": [["call", "SPACED", [["variable", "sentences"]], {}]],
}


class Catalog:
    """The English catalogue. It needs nothing outside the standard library."""

    def __init__(self, patterns: Mapping[str, list[Any]]) -> None:
        self._patterns = {**_WORDLESS, **patterns}
        self._functions: dict[str, Callable[..., Argument]] = {
            "AND": lambda items: self._series("list-and", items),
            "OR": lambda items: self._series("list-or", items),
            "SPACED": lambda items: " ".join(map(self._text, items)),
            "FORM": self._form,
            "CAPITALIZE": self._capitalize,
            "KEY": lambda message: message.key,
            "COUNT": len,
            "NUMBER": lambda number, **options: self._number(
                number, grouped=bool(options.get("useGrouping", 1))
            ),
        }

    def render(self, message: Message) -> str:
        return self._format(self._patterns[message.key], message.arguments)

    def _plural_category(self, number: float) -> str:
        return "one" if number == 1 else "other"

    def _number(self, number: float, grouped: bool = True) -> str:
        """Like the browser, this shows up to three decimals."""
        return format(number, ",.3f" if grouped else ".3f").rstrip("0").rstrip(".")

    def _format(self, pattern: list[Any], arguments: Arguments) -> str:
        parts = [
            part if isinstance(part, str) else self._text(self._evaluate(part, arguments))
            for part in pattern
        ]
        return "".join(parts)

    def _evaluate(self, expression: list[Any], arguments: Arguments) -> Argument:
        kind, subject = expression[0], expression[1]
        if kind == "variable":
            return arguments[subject]
        if kind == "select":
            variants, default = expression[2:]
            names = self._variant_names(self._evaluate(subject, arguments))
            chosen = next((name for name in names if name in variants), default)
            return self._format(variants[chosen], arguments)
        if kind == "message":
            return self._format(self._patterns[subject], arguments)
        if kind == "literal":
            return subject  # type: ignore[no-any-return]
        named = {name: self._evaluate(value, arguments) for name, value in expression[-1].items()}
        if kind == "term":
            return self._format(self._patterns[subject], _TermArguments(named))
        positional = [self._evaluate(value, arguments) for value in expression[2]]
        return self._functions[subject](*positional, **named)

    def _variant_names(self, value: Argument) -> tuple[str, ...]:
        """A number selects a variant by its exact value first, and then by its plural category."""
        if isinstance(value, int | float):
            return f"{value:g}", self._plural_category(value)
        return (value,) if isinstance(value, str) else ()

    def _text(self, value: Argument) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return self.render(value)
        if isinstance(value, tuple):
            return ", ".join(map(self._text, value))
        return self._number(value)

    def _series(self, key: str, items: tuple[Argument, ...]) -> Argument:
        if len(items) < 2:
            return items
        return self.render(Message(key, others=items[:-1], last=items[-1]))

    def _form(self, value: Argument, name: str) -> Argument:
        """Gives a message's attribute, such as a case or a gender, or else the message itself."""
        if isinstance(value, tuple):
            return tuple(self._form(item, name) for item in value)
        if isinstance(value, Message) and f"{value.key}.{name}" in self._patterns:
            return self._format(self._patterns[f"{value.key}.{name}"], value.arguments)
        return value

    def _capitalize(self, value: Argument) -> str:
        text = self._text(value)
        return text[:1].upper() + text[1:]


class Translation(Catalog):
    """Another language's catalogue. A message that it lacks or cannot render is in English."""

    def __init__(self, language: str) -> None:
        from babel import Locale

        from kibitz.messages.compiler import compile_folder

        super().__init__(compile_folder(language_folders()[language]))
        self._locale = Locale.parse(language.partition("-")[0])

    def render(self, message: Message) -> str:
        try:
            return super().render(message)
        except (KeyError, TypeError, ValueError, RecursionError):
            return str(message)

    def _plural_category(self, number: float) -> str:
        return self._locale.plural_form(number)

    def _number(self, number: float, grouped: bool = True) -> str:
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self._locale, group_separator=grouped)


class _TermArguments(dict[str, Argument]):
    """A term's arguments are optional: without one, its selector takes the default variant."""

    def __missing__(self, name: str) -> str:
        return ""


def load_catalog(language: str) -> Catalog:
    if language == ENGLISH:
        return Catalog(json.loads((LOCALES / "en.json").read_bytes()))
    return Translation(language)
