"""The advice for PostgreSQL's driver fits the way in which Kibitz was installed."""

import json
import shlex
import sys
import tomllib

import pytest

from kibitz.store.connecting import open_database
from kibitz.store.errors import StoreError
from tests.cli.terminal import UNIX_ONLY
from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
[DRIVER] = PROJECT["optional-dependencies"]["postgres"]
UV_TOOL = ["uv", "tool", "install", "--with", DRIVER]


@UNIX_ONLY
@pytest.mark.parametrize(
    ("receipt", "origin", "command"),
    [
        ("pipx_metadata.json", {}, ["pipx", "inject", "kibitz-club", DRIVER]),
        ("uv-receipt.toml", {"url": ROOT.as_uri()}, [*UV_TOOL, str(ROOT)]),
        (
            "uv-receipt.toml",
            {
                "url": "https://example.org/k",
                "vcs_info": {"vcs": "git", "requested_revision": "v1"},
            },
            [*UV_TOOL, "git+https://example.org/k@v1"],
        ),
        (
            "uv-receipt.toml",
            {"url": (ROOT / "deleted").as_uri()},
            ["uv", "pip", "install", "--python", sys.executable, DRIVER],
        ),
        ("pyvenv.cfg", {}, [sys.executable, "-m", "pip", "install", DRIVER]),
    ],
)
def test_the_advice_reaches_this_installation(tmp_path, monkeypatch, receipt, origin, command):
    prefix = tmp_path / "kibitz-club"
    (record := prefix / "kibitz-1.dist-info").mkdir(parents=True)
    (record / "METADATA").write_text("Name: kibitz\nVersion: 1\n")
    (record / "direct_url.json").write_text(json.dumps(origin))
    (prefix / receipt).touch()
    (prefix / "pip.py").touch()
    monkeypatch.syspath_prepend(prefix)
    # Looking for pip makes this finder unload setuptools' distutils, which other tests need.
    finders = [it for it in sys.meta_path if type(it).__name__ != "DistutilsMetaFinder"]
    monkeypatch.setattr(sys, "meta_path", finders)
    monkeypatch.setattr(sys, "prefix", str(prefix))
    monkeypatch.setitem(sys.modules, "kibitz.store.postgres", None)
    if receipt.startswith("uv"):  # Its environments have no pip.
        monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(StoreError) as raised:
        open_database("postgresql://kibitz@/kibitz")
    assert shlex.split(raised.value.message.arguments["command"]) == command
