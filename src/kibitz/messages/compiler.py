"""Compiles Fluent files to plain data, which can be rendered without Fluent's parser.

The build runs this file alone to compile English, so it imports nothing from Kibitz. A compiled
pattern is a list of strings and expressions, and an expression is one of these:

    ["literal", value]
    ["variable", name]
    ["message", key]
    ["term", key, {name: expression}]
    ["call", function, [expression], {name: expression}]
    ["select", expression, {variant: pattern}, default variant]

An attribute is stored under the key "message.attribute", and a term under "-term".
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from fluent.syntax import FluentParser, ast

Pattern = list[Any]


class CatalogError(ValueError):
    """A Fluent file has a syntax error, or defines a key twice."""


def read_entries(files: Iterable[Path]) -> Iterator[ast.Message | ast.Term]:
    seen = set()
    for file in files:
        source = file.read_text(encoding="utf-8-sig")
        for entry in FluentParser().parse(source).body:
            if isinstance(entry, ast.Junk):
                raise _error(file, source, entry, entry.annotations[0].message or "")
            if isinstance(entry, ast.Message | ast.Term):
                if key_of(entry) in seen:
                    raise _error(file, source, entry, f"{key_of(entry)} is defined twice")
                seen.add(key_of(entry))
                yield entry


def key_of(entry: ast.Message | ast.Term) -> str:
    return f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name


def compile_folder(folder: Path) -> dict[str, Pattern]:
    """Compiles one language, except the files in web/, which the browser reads itself."""
    files = (file for file in folder.rglob("*.ftl") if file.relative_to(folder).parts[0] != "web")
    patterns = {}
    for entry in read_entries(sorted(files)):
        if entry.value:
            patterns[key_of(entry)] = _pattern(entry.value)
        for attribute in entry.attributes:
            patterns[f"{key_of(entry)}.{attribute.id.name}"] = _pattern(attribute.value)
    return patterns


def _error(file: Path, source: str, entry: ast.SyntaxNode, cause: str) -> CatalogError:
    line = source.count("\n", 0, entry.span.start if entry.span else 0) + 1
    return CatalogError(f"{file}, line {line}: {cause}.")


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [
        element.value if isinstance(element, ast.TextElement) else _expression(element)
        for element in pattern.elements
    ]


def _expression(node: Any) -> list[Any]:
    match node:
        case ast.Placeable():
            return _expression(node.expression)
        case ast.StringLiteral() | ast.NumberLiteral():
            return ["literal", node.parse()["value"]]
        case ast.VariableReference():
            return ["variable", node.id.name]
        case ast.MessageReference():
            return ["message", _referenced_key(node)]
        case ast.TermReference():
            return ["term", f"-{_referenced_key(node)}", _named(node.arguments)]
        case ast.FunctionReference():
            positional = [_expression(argument) for argument in node.arguments.positional]
            return ["call", node.id.name, positional, _named(node.arguments)]
    variants = {_variant_name(variant): _pattern(variant.value) for variant in node.variants}
    default = next(_variant_name(variant) for variant in node.variants if variant.default)
    return ["select", _expression(node.selector), variants, default]


def _referenced_key(node: ast.MessageReference | ast.TermReference) -> str:
    return f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name


def _named(arguments: ast.CallArguments | None) -> dict[str, list[Any]]:
    return {one.name.name: _expression(one.value) for one in arguments.named} if arguments else {}


def _variant_name(variant: ast.Variant) -> str:
    key = variant.key
    return key.name if isinstance(key, ast.Identifier) else f"{float(key.value):g}"


if __name__ == "__main__":
    locales = Path(__file__).parent.parent / "locales"
    compiled = json.dumps(compile_folder(locales / "en"), separators=(",", ":"))
    (locales / "en.json").write_text(compiled, encoding="ascii")
