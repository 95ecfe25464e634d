"""The checker behind the manual's figure upholds true claims, and doubts false ones."""

import pytest

from benchmarks.claim_checker import ClaimChecker
from tests.support import after, stockfish


@pytest.fixture(scope="module")
def checker():
    stockfish()
    with ClaimChecker(None, nodes=3000) as opened:
        yield opened


def claim(start, line):
    fen = after(start).fen()
    return fen, [move.uci() for move in after(line, fen).move_stack]


@pytest.mark.parametrize(
    ("start", "line", "gain", "upheld"),
    [
        ("e4 e5 Nf3", "Qh4 Nxh4", -9, True),
        ("e4 e5 Nf3 Qh4", "Nxh4", 9, True),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3", "Nxe4 Nxe4", -2, False),
        ("e4 e5", "Nf3 Qh4 Nxh4", 9, False),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6", 3, False),
    ],
    ids=["a loss", "a gain", "won back later", "the defender helps", "taken back at once"],
)
def test_material_must_stand_against_stockfish(checker, start, line, gain, upheld):
    assert checker.check_gain(*claim(start, line), gain).upheld == upheld


def test_a_mate_must_be_forced(checker):
    assert checker.check_mate(*claim("e4 e5 Bc4 Nc6 Qh5", "Nf6 Qxf7#")).upheld
    assert not checker.check_mate(*claim("e4 e5 Bc4 Nc6", "Qh5 Nf6 Qxf7#")).upheld
