"""`kibitz why`, run as a user runs it."""

import json

from kibitz import __version__
from kibitz.rules.core import COMPILED


def test_a_legal_move_is_described_with_status_0(kibitz_command):
    run = kibitz_command("why", "exd6", "--after", "1. e4 a6 2. e5 d5")
    assert (run.returncode, run.stdout.splitlines()[0]) == (
        0,
        "exd6 is legal: White pawn from e5 takes en passant on d6.",
    )


def test_a_refusal_uses_the_history_and_has_status_1(kibitz_command):
    run = kibitz_command("why", "O-O", "--after", "e4 e5 Ke2 Ke7 Ke1 Ke8")
    assert (run.returncode, "your king moved on move 2." in run.stdout) == (1, True)


def test_json(kibitz_command):
    run = kibitz_command("why", "Nc3", "--fen", "4r1k1/8/8/8/8/8/4N3/4K3 w", "--json")
    answer = json.loads(run.stdout)
    assert (answer["legal"], answer["reason"], answer["squares"]) == (False, "pinned", ["e8"])
    assert json.loads(kibitz_command("why", "nf3", "--json").stdout)["uci"] == "g1f3"


def test_a_bad_position_is_an_error_and_not_an_answer(kibitz_command):
    bad_line = kibitz_command("why", "e4", "--after", "e4 e4")
    assert (bad_line.returncode, bad_line.stdout, "--after" in bad_line.stderr) == (1, "", True)
    assert kibitz_command("why", "e4", "--fen", "8/8").returncode == 2


def test_the_version_says_how_the_core_runs(kibitz_command):
    mode = "compiled" if COMPILED else "interpreted"
    assert kibitz_command("--version").stdout == f"kibitz {__version__} ({mode} core)\n"
