"""The package's licence metadata covers everything of other people's that a build bundles."""

import re
import tomllib
from pathlib import Path

import pytest

import kibitz
from tests.support import ROOT

PACKAGE = Path(kibitz.__path__[0])
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = set(PROJECT["license"].split(" AND "))
# The browser app's build writes a notice for each package that it takes anything from.
NOTICES = re.split(r"\n-{80}\n", (PACKAGE / "static/assets/licenses.txt").read_text("utf-8"))
LINKED_BY_ZIG = {"MIT", "ZPL-2.1"}
# Files that are Kibitz's own, or are made from the packages that have a notice.
ACCOUNTED_FOR = [
    "*.py", "*.pyc", "*.pxd", "*.so", "*.pyd", "py.typed", "course/lessons/*.toml",
    "coach/puzzles/starter.csv.zst", "static/index.html", "static/openings.json",
    "assets/app-*.css", "assets/faces.svg", "engine/human/weights.bin",
    "assets/app-*.js", "assets/inter-*.woff2", "assets/young-serif-*.woff2", "assets/licenses.txt",
    "assets/logo.svg", "assets/pieces.svg", "*.ftl", "locales/en.json",
]  # fmt: skip


def heading(notice):
    return notice.strip().splitlines()[0]


def words(text):
    return " ".join(text.split())


def test_the_expression_names_exactly_the_licences_of_what_is_bundled():
    bundled = {re.fullmatch(r".+? \((.+)\)", heading(notice))[1] for notice in NOTICES}
    assert bundled | LINKED_BY_ZIG == DECLARED


@pytest.mark.parametrize("notice", NOTICES, ids=heading)
def test_each_notice_is_among_the_licence_files(notice):
    files = [path for pattern in PROJECT["license-files"] for path in ROOT.glob(pattern)]
    text = words(notice.strip().removeprefix(heading(notice)))
    assert any(text in words(path.read_text("utf-8")) for path in files), "Add it to licenses/."


def test_the_package_holds_no_file_of_unknown_origin():
    files = [path for path in PACKAGE.rglob("*") if path.is_file()]
    assert [path for path in files if not any(map(path.match, ACCOUNTED_FOR))] == []
