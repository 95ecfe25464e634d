"""Small games and comments of the kinds that broke other chess programs."""

import pytest

from kibitz import pgn
from tests.pgn.support import game
from tests.support import cases


@pytest.mark.parametrize("case", cases("pgn"))
def test_game(case, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes(case["text"].encode(case["encoding"]))
    read = list(pgn.read_games(path))
    assert [
        {
            "white": one.headers["White"],
            "moves": [move.uci() for move in one.mainline_moves()],
            "result": one.headers["Result"],
        }
        for one in read
    ] == case["games"]
    faults = [error.message.key for one in read for error in one.errors]
    assert faults == (["pgn-stray-text"] if case["id"] == "stray-closing-brace" else [])
    if "nags" in case:
        assert [nag for node in (read[0], *read[0].mainline()) for nag in node.nags] == case["nags"]


def commands_of(comment):
    node = game(f"1. e4 {{{comment}}} *").next()
    score = node.eval() and str(node.eval().white())
    found = {"eval": score, "depth": node.eval_depth(), "emt": node.emt(), "clock": node.clock()}
    return {name: value for name, value in found.items() if value is not None}


@pytest.mark.parametrize("case", cases("comment"))
def test_comment(case):
    assert commands_of(case["text"]) == {
        name: value for name, value in case.items() if name not in ("kind", "id", "text")
    }


@pytest.mark.parametrize(
    ("comment", "values"),
    [
        ("[%eval -120,22]", {"eval": "-120", "depth": 22}),
        ("[%eval 0.31,19]", {"eval": "+31", "depth": 19}),
        ("[%eval +0.31/19]", {"eval": "+31", "depth": 19}),
        ("[%eval \u22121.5]", {"eval": "-150"}),
        ("[%eval 3]", {"eval": "+300"}),
        ("[%eval -M4]", {"eval": "#-4"}),
        ("[%eval +#2]", {"eval": "#+2"}),
        ("[%eval 32765,0]", {}),
        ("[%evp 0,3,20,31]", {}),
        ("[% CLK 4:31] [%emt 0:00:02,5]", {"clock": 271, "emt": 2.5}),
        ("[%clk\n271]", {"clock": 271}),
    ],
)
def test_other_programs_spellings_of_commands(comment, values):
    assert commands_of(comment) == values


def test_a_command_is_replaced_however_it_was_spelled():
    node = game("1. e4 {[%clk0:04:31] [%clkx 1]} *").next()
    node.set_clock(5)
    assert node.comments == ["[%clkx 1] [%clk 0:00:05]"]
