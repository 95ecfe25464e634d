"""`import kibitz` loads little, and English needs nothing outside the standard library."""

import json
import subprocess
import sys

import pytest

from kibitz.rules.core import COMPILED

SCRIPT = """
import sys
seen = [set(sys.modules)]
import kibitz
seen.append(set(sys.modules))
refusal = kibitz.explain(kibitz.Board(), "Bc4")
seen.append(set(sys.modules))
refusal.text
seen.append(set(sys.modules))
import json
print(json.dumps([sorted(later - earlier) for earlier, later in zip(seen, seen[1:])]))
"""


@pytest.fixture(scope="module")
def loaded():
    """Maps each step of the script to the modules that it loads."""
    steps = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], timeout=60))
    return dict(zip(["import", "explain", "text"], map(set, steps), strict=True))


def packages_of_others(modules):
    names = {module.partition(".")[0] for module in modules}
    ours = {name for name in names if name.startswith(("kibitz", "_cython_", "cython_runtime"))}
    return names - ours - sys.stdlib_module_names


def test_the_import_loads_the_rules_and_their_reasons_but_no_catalogue(loaded):
    ours = {module for module in loaded["import"] if module.startswith("kibitz.")}
    packages = {module.split(".")[1] for module in ours}
    assert packages == {"absent", "board", "diagram", "messages", "reasons", "rules"}
    assert not ours & {"kibitz.messages.catalog", "kibitz.reasons.endings", "kibitz.diagram.svg"}
    assert not loaded["import"] & {"json", "pathlib"}
    assert packages_of_others(loaded["import"]) == (set() if COMPILED else {"cython"})


def test_a_refusal_loads_no_catalogue_until_its_text_is_read(loaded):
    assert not loaded["explain"]
    ours = {module for module in loaded["text"] if module.startswith("kibitz")}
    assert ours == {"kibitz.messages.catalog", "kibitz.messages.languages"}
    assert not packages_of_others(loaded["text"])
