"""The examples in the manual's page do what they show."""

import doctest

from tests.support import ROOT


def test_the_examples_run():
    page = ROOT / "docs/dead-positions.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
