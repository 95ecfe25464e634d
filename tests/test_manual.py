"""The examples in the manual and in the docstrings are run, and its links lead somewhere."""

import doctest
import importlib
import io
import pkgutil
import re

import pytest

import kibitz
from kibitz.engine import Limit
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
LIBRARY = ("board", "coach", "diagram", "engine", "mate", "pgn", "reasons", "rules", "score")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_examples_in_the_manual(page):
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_examples_in_docstrings():
    names = {name: getattr(kibitz, name) for name in kibitz.__all__} | {"io": io, "Limit": Limit}
    modules = [
        importlib.import_module(module.name)
        for module in pkgutil.walk_packages(kibitz.__path__, "kibitz.")
        if module.name.split(".")[1] in LIBRARY
    ]
    outcomes = [doctest.testmod(module, extraglobs=names) for module in modules]
    assert sum(outcome.failed for outcome in outcomes) == 0
    assert sum(outcome.attempted for outcome in outcomes) > 20


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
