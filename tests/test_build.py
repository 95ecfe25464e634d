"""When a build borrows a C compiler. `make test-wheel` tries the borrowed one itself."""

import shutil
import sys

import pytest

from build_support import compilers
from tests.support import require

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="CC chooses no compiler there")


@pytest.fixture(autouse=True)
def _a_build_that_wants_to_compile(monkeypatch):
    monkeypatch.delenv("KIBITZ_INTERPRETED", raising=False)
    require((compilers._headers() / "Python.h").exists(), "Python's headers")


def test_a_compiler_that_works_is_used(monkeypatch):
    monkeypatch.setenv("CC", require(shutil.which("cc"), "a C compiler"))
    assert compilers.build_requirements() == []
    assert compilers.build_command() is compilers.BuildWithOwnCompiler


@pytest.mark.parametrize("compiler", ["false", "true", "/no such/cc", "", "'unclosed"])
def test_a_compiler_that_does_not_work_is_replaced(monkeypatch, compiler):
    monkeypatch.setenv("CC", compiler)
    assert compilers.build_requirements() == [compilers.BORROWED_COMPILER]


@pytest.mark.parametrize("tag", ["freebsd_14_0_amd64", "macosx_12_0_arm64", "linux_armv6l"])
def test_nothing_is_borrowed_on_a_platform_that_ziglang_has_no_wheel_for(monkeypatch, tag):
    monkeypatch.setenv("CC", "false")
    monkeypatch.setattr(compilers, "platform_tags", lambda: [tag])
    assert (compilers.build_requirements(), compilers.build_command()) == ([], None)


def test_nothing_is_borrowed_without_pythons_headers(monkeypatch, tmp_path):
    monkeypatch.setenv("CC", "false")
    monkeypatch.setattr(compilers, "_headers", lambda: tmp_path)
    assert (compilers.build_requirements(), compilers.build_command()) == ([], None)
