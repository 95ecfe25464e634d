"""What is public stays for good. `public_names.txt` lists it, so that no change goes unseen.

After adding a name on purpose: `python -m tests.test_public_names > tests/public_names.txt`.
"""

import ast
import dataclasses
import enum
import functools
import inspect
import sys
from pathlib import Path

import pytest

import kibitz
from kibitz import coach, engine, pgn
from kibitz.absent import Absent
from kibitz.engine.base import SearchOptions

# How these are made is internal.
MADE_BY_THE_LIBRARY = {
    "kibitz.pgn.ChildNode",
    "kibitz.engine.SimpleEngine",
    "<LegalMoves>",
    "<Analysis>",
}
# Every exception has `args`. A `message` is internal, because the catalogue's keys may change.
UNLISTED = {"args", "message"}


def unnamed_classes():
    """Public calls return or take these. Their members are public, though their names are not."""
    board = kibitz.Board("R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1")
    with engine.Engine() as built_in, built_in.analysis(board) as analysis:
        found = [board.legal_moves, analysis, built_in.options["Hash"]]
    found += [kibitz.explain_ending(board).details[0], kibitz.can_mate(board, kibitz.BLACK).cause]
    return [*map(type, found), SearchOptions]


def public():
    for module in (kibitz, pgn, engine, coach):
        for name in sorted(module.__all__):
            yield f"{module.__name__}.{name}", getattr(module, name)
    for kind in unnamed_classes():
        yield f"<{kind.__name__}>", kind


def own_classes(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("kibitz")]


@functools.cache
def source(module):
    """Parses a module's source, because a compiled function has no signature to inspect."""
    path = Path(sys.modules[module].__file__)
    return ast.parse(path.with_name(path.name.partition(".")[0] + ".py").read_text("utf-8"))


def definition(scope, name):
    """Returns the last definition of a name, which follows any overloads."""
    found = [node for node in scope.body if getattr(node, "name", None) == name]
    return found[-1] if found else None


def method(kind, name):
    classes = (definition(source(base.__module__), base.__name__) for base in own_classes(kind))
    return next(filter(None, (definition(scope, name) for scope in classes)), None)


def arguments(function):
    for node in ast.walk(function.args):
        if isinstance(node, ast.arg):
            node.annotation = None
    words = ast.unparse(function.args).split(", ")
    return f"({', '.join(word for word in words if word not in ('self', 'cls'))})"


def members(kind):
    """Maps each public name to its method or property, or to None for a plain attribute."""
    found = {}
    for base in reversed(own_classes(kind)):
        found |= dict.fromkeys(inspect.get_annotations(base)) | dict.fromkeys(vars(base))
    found |= dict.fromkeys(attributes_set_by(kind))
    for name in found:
        member = getattr(kind, name, None)
        is_field = name in getattr(kind, "_fields", ())
        if not is_field and (callable(member) or inspect.isdatadescriptor(member)):
            found[name] = member
    return {
        name: member
        for name, member in sorted(found.items())
        if not name.startswith("_") and name not in UNLISTED and not isinstance(member, Absent)
    }


def attributes_set_by(kind):
    for base in own_classes(kind):
        for node in ast.walk(method(base, "__init__") or ast.Pass()):
            is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if is_set and ast.unparse(node.value) == "self":
                yield node.attr


def class_lines(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    if dataclasses.is_dataclass(kind) or issubclass(kind, tuple):
        fields = [field for field in kind.__match_args__ if not field.startswith("_")]
        yield f"{name}({', '.join(fields)})"
    elif (initial := method(kind, "__init__")) and name not in MADE_BY_THE_LIBRARY:
        yield name + arguments(initial).replace("(*args)", "")  # As any exception takes.
    else:
        yield name
    for member_name, member in members(kind).items():
        function = method(kind, member_name) if callable(member) else None
        yield f"{name}.{member_name}{arguments(function) if function else ''}"


def is_own(value):
    return callable(value) and value.__module__.startswith("kibitz")


def lines():
    for name, value in public():
        if not is_own(value):
            yield f"{name} = {value:d}" if isinstance(value, int) else name
        elif inspect.isclass(value):
            yield from class_lines(name, value)
        else:
            yield name + arguments(definition(source(value.__module__), value.__name__))


def test_names_and_arguments_are_those_on_record():
    recorded = Path(__file__).with_name("public_names.txt").read_text("utf-8").splitlines()
    assert list(lines()) == recorded


def is_documented(thing):
    """Cython and dataclasses make a docstring of the signature, which does not count."""
    text = thing.__doc__ if inspect.isclass(thing) else inspect.getdoc(thing)
    return (text or "").strip() and (text.count("\n\n") or text.rstrip().endswith("."))


def test_every_call_has_a_docstring():
    things = {name: value for name, value in public() if is_own(value)}
    for name, kind in list(things.items()):
        if inspect.isclass(kind):
            things |= {f"{name}.{key}": member for key, member in members(kind).items() if member}
    assert [name for name, thing in things.items() if not is_documented(thing)] == []


@pytest.mark.parametrize("module", [kibitz, pgn, engine, coach], ids=lambda module: module.__name__)
def test_an_unknown_name_is_an_ordinary_error(module):
    with pytest.raises(AttributeError, match="has no attribute 'Bord'"):
        _ = module.Bord


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    print(*lines(), sep="\n")
