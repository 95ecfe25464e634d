"""The check on which the tests of the pseudo-language rely does find English."""

import pytest

from kibitz import STARTING_FEN
from tests.untranslated import untranslated
from tools.pseudo_language import disguise


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (f"{disguise('White')} to {disguise('move')}", ["to"]),
        (f"2 {disguise('move')}s", [f"{disguise('move')}s"]),
        ("A bad face", ["bad", "face"]),
        ("Ann, Anna", ["Anna"]),
        (f"{STARTING_FEN} and 1. e4 exd5 2. Nbxd7+ O-O 3. e8=Q# e7e8q", ["and"]),
    ],
)
def test_only_notation_and_the_allowed_names_pass(text, found):
    assert untranslated(text, ["Ann"]) == found
