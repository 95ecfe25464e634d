"""Writes the English of Python's messages, with sample arguments and a line for each variant.

A change of wording then shows as a diff of whole sentences:

    python -m tools.english_snapshot

The lessons' texts are left out, since they have no arguments and read the same in their files.
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from kibitz.messages import Argument, Message
from kibitz.messages.catalog import Catalog
from kibitz.messages.compiler import Pattern, compile_folder
from kibitz.messages.languages import LOCALES

SNAPSHOT = Path(__file__).parent.parent / "tests/messages/english.txt"

_PATTERNS = compile_folder(LOCALES / "en")
_SEVERAL = 12  # No message has a variant for exactly this number.
# Any other variable that a message only prints is shown as <name>.
_SAMPLES: dict[str, Argument] = {
    **dict.fromkeys(["piece", "checker", "front"], Message("piece-rook")),
    **dict.fromkeys(["culprit", "captured", "victim"], Message("piece-bishop")),
    **dict.fromkeys(["promoted", "promotion", "behind"], Message("piece-queen")),
    **dict.fromkeys(["side", "winner"], Message("side-white")),
    "loser": Message("side-black"),
    "origin": "e1",
    "target": "e4",
    "square": "e5",
    "at": "b4",
}


def _items(name: str, count: int) -> Argument:
    return tuple(f"<{name} {number + 1}>" for number in range(count))


def _selecting(selector: list[Any], variant: str) -> tuple[str, Argument]:
    """Returns the selector's variable, with a value that chooses the variant."""
    number = int(variant) if variant.isdigit() else {"one": 1, "other": _SEVERAL}.get(variant)
    match selector:
        case ["call", "COUNT", [[_, name]], _]:
            return name, _items(name, 3 if number is None or number == _SEVERAL else number)
        case ["call", "KEY", [[_, name]], _]:
            return name, Message(variant if variant in _PATTERNS else "piece-rook")
        case ["variable", name]:
            return name, variant if number is None else number
    raise ValueError(f"There are no samples for the selector {selector}.")


def _uses(pattern: Pattern) -> Iterator[tuple[int, str, Argument]]:
    """Yields values for each variable, each with a rank that is higher if it tells more."""
    for part in pattern:
        match part:
            case ["select", selector, variants, _]:
                for variant, body in variants.items():
                    yield 3, *_selecting(selector, variant)
                    yield from _uses(body)
            case ["message", key]:  # Its variants have lines of their own.
                for rank, name, value in _uses(_PATTERNS[key]):
                    yield min(rank, 2), name, value
            case ["call", "AND" | "OR", [["variable", name]], _]:
                yield 1, name, _items(name, 3)
            case ["call", "NUMBER", [["variable", name]], _]:
                yield 1, name, 1234
            case ["call", _, arguments, _]:
                yield from _uses(arguments)
            case ["variable", name]:
                yield 0, name, _SAMPLES.get(name, f"<{name}>")


def _sample_messages(key: str) -> Iterator[Message]:
    values: dict[str, list[Argument]] = {}
    for rank, name, value in sorted(_uses(_PATTERNS[key]), key=lambda use: -use[0]):
        if rank == 3 or name not in values:
            values.setdefault(name, []).append(value)
    for combination in product(*map(dict.fromkeys, values.values())):
        yield Message(key, **dict(zip(values, combination, strict=True)))


def english() -> str:
    catalog, lessons = Catalog(_PATTERNS), compile_folder(LOCALES / "en/lessons")
    lines = (
        f"{key}: {catalog.render(message)}".replace("\n", "\\n")
        for key in sorted(_PATTERNS.keys() - lessons.keys())
        for message in _sample_messages(key)
    )
    return "".join(f"{line}\n" for line in dict.fromkeys(lines))


if __name__ == "__main__":
    SNAPSHOT.write_text(english(), encoding="utf-8", newline="\n")
