"""The files that Python needs from the web build exist, and a missing one is named."""

import subprocess
import sys

import pytest

from kibitz import built_files
from tests.support import ROOT, copy_source

NAMES = [built_files.PAGE, built_files.ASSETS, built_files.PIECES, built_files.OPENINGS]


@pytest.mark.parametrize("name", NAMES)
def test_the_build_makes_each_file(name):
    assert built_files.path_of(name).exists()


def test_no_other_module_looks_into_the_builds_folder():
    modules = ROOT.glob("src/kibitz/**/*.py")
    assert [it.name for it in modules if b'"static' in it.read_bytes()] == ["built_files.py"]


@pytest.mark.parametrize(
    ("command", "said"),
    [(["diagram", "--svg"], "pieces.svg is missing"), (["serve"], "app has not been built")],
)
def test_a_command_in_an_unbuilt_checkout_says_what_to_do(tmp_path, monkeypatch, command, said):
    copy_source(tmp_path)
    monkeypatch.setenv("KIBITZ_HOME", str(tmp_path / "home"))
    script = "from kibitz.cli.main import run; run()"
    done = subprocess.run(
        [sys.executable, "-c", script, *command],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert said in done.stderr
