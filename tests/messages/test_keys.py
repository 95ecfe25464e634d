"""The source and the English catalogue agree. In the browser, tsc rejects a missing key."""

import ast
import re
from functools import cache

from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from kibitz.messages.compiler import key_of, read_entries
from kibitz.messages.languages import LOCALES
from tests.support import ROOT

ENGLISH = LOCALES / "en"
WORDLESS = {"verbatim": {"text"}, "paragraph": {"sentences"}}


class References(Visitor):
    def __init__(self, entry):
        self.variables, self.keys = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def generic_visit(self, node):
        if isinstance(node, fluent.MessageReference):
            self.keys.add(node.id.name)
        elif isinstance(node, fluent.TermReference):
            self.keys.add(f"-{node.id.name}")
        super().generic_visit(node)


@cache
def catalogue(pattern):
    """The course's texts are checked against its exercises, in tests/course."""
    files = [file for file in sorted(ENGLISH.glob(pattern)) if file.parent.name != "lessons"]
    return {key_of(entry): References(entry) for entry in read_entries(files)}


def in_python():
    return {k: v for k, v in catalogue("**/*.ftl").items() if k not in catalogue("web/*.ftl")}


def in_browser():
    return catalogue("common.ftl") | catalogue("web/*.ftl")


def variables_of(key):
    entry = catalogue("**/*.ftl")[key]
    referenced = (variables_of(other) for other in entry.keys if not other.startswith("-"))
    return entry.variables.union(*referenced)


@cache
def python_calls():
    """Each call of Message or MessageKey, with its place."""
    return [
        (f"{file.relative_to(ROOT)}:{node.lineno}", node)
        for file in sorted(ROOT.glob("src/kibitz/**/*.py"))
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Message", "MessageKey")
    ]


def literal_calls():
    for place, call in python_calls():
        if isinstance(call.args[0], ast.Constant):
            yield place, call.args[0].value, call


def test_keys_are_written_out_so_that_they_can_be_checked():
    computed = {
        place.partition(":")[0]
        for place, call in python_calls()
        if not isinstance(call.args[0], ast.Constant)
    }
    allowed = {"messages/message.py", "messages/catalog.py", "course/texts.py"}
    assert computed <= {f"src/kibitz/{name}" for name in allowed}


def test_no_key_is_missing():
    known = in_python().keys() | WORDLESS.keys()
    assert [(place, key) for place, key, _ in literal_calls() if key not in known] == []
    for entries in (in_python(), in_browser()):
        assert {key for entry in entries.values() for key in entry.keys} <= entries.keys()


def test_each_call_gives_the_arguments_that_its_message_needs():
    lacking = []
    for place, key, call in literal_calls():
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id == "Message" and key in in_python() and None not in given:
            lacking += [(place, name) for name in variables_of(key) - given]
    assert lacking == []


def test_no_key_is_unused():
    entries = catalogue("**/*.ftl")
    used = {key for _, key, _ in literal_calls()} | {"list-and", "list-or"}
    used |= {key for entry in entries.values() for key in entry.keys}
    for file in ROOT.glob("web/src/**/*.ts*"):
        if not file.name.endswith((".d.ts", ".test.ts", ".test.tsx")):
            quoted = set(re.findall(r'"([a-z][\w-]*)"', file.read_text(encoding="utf-8")))
            used |= quoted & in_browser().keys()
    assert sorted(entries.keys() - used) == []
