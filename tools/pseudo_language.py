"""Writes English again in look-alike letters, as the language en-XA.

Text that still shows in plain letters did not come from the catalogue:

    python -m tools.pseudo_language build/locales
    KIBITZ_LOCALES=build/locales KIBITZ_LANGUAGE=en-XA kibitz learn
"""

import sys
from pathlib import Path
from string import ascii_letters

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from kibitz.messages.languages import LOCALES

TAG = "en-XA"
_LOOK_ALIKES = str.maketrans(ascii_letters, "àƀçđéƒğĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇĐÉƑĞĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")


def disguise(text: str) -> str:
    return text.translate(_LOOK_ALIKES)


class _Disguiser(Visitor):
    def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
        node.value = disguise(node.value)


def write_pseudo_language(folder: Path) -> None:
    for file in (LOCALES / "en").rglob("*.ftl"):
        resource = parse(file.read_text(encoding="utf-8"))
        _Disguiser().visit(resource)
        target = folder / TAG / file.relative_to(LOCALES / "en")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(serialize(resource), encoding="utf-8")


if __name__ == "__main__":
    write_pseudo_language(Path(sys.argv[1]))
