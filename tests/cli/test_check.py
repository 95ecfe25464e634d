"""`kibitz check` reports the faults of PGN files by place, and says so in its exit status."""

import gzip
import json

import pytest

FOOLS_MATE = "1. f3 e5 2. g4 Qh4#"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8\n"


@pytest.fixture
def check(kibitz_command, tmp_path):
    def run(text, *options):
        path = tmp_path / "club.pgn.gz"
        path.write_bytes(gzip.compress(text.encode()))
        return kibitz_command("check", path, *options)

    return run


def test_sound_file_passes(check):
    done = check(f"{FOOLS_MATE} 0-1\n\n{FOOLS_MATE} *\n\n1. e4 1-0")
    assert (done.returncode, done.stdout, done.stderr) == (0, "3 games checked, no problems.\n", "")


def test_illegal_move_is_reported_by_file_and_line(check, tmp_path):
    done = check("1. d4 *\n\n1. e4 e5\n2. Bb6 *")
    assert done.returncode == 1
    file = tmp_path / "club.pgn.gz"
    assert done.stdout.startswith(f'{file}:4: game 2: "2. Bb6" is illegal. Your')


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (f"\n{FOOLS_MATE} 1-0", 2, "should be 0-1. Checkmate"),
        ('[FEN "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1"]\n1. Qf7 1-0', 2, "should be 1/2-1/2. Stalemate"),
        ('[FEN "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1"]\n1. Qf4 0-1', 2, "Black could never"),
        ("1. f3 e5 2. g4 Qh4# 1/2-1/2", 1, "should be 0-1"),
        (SHUFFLE * 5 + "*", 5, '"9. Nf3" comes after the game had ended'),
        ('[FEN "7k/8/8/8/8/8/8/KR6 w - - 149 90"]\n90. Rb2\nKg8 *', 3, "seventy-five"),
    ],
)
def test_record_that_contradicts_the_board(check, text, line, said):
    done = check(text, "--json")
    report = json.loads(done.stdout)
    (problem,) = report["problems"]
    assert (done.returncode, report["games"], problem["game"], problem["line"]) == (1, 1, 1, line)
    assert said in problem["text"]


def test_standard_input_is_read_and_an_unreadable_file_does_not_stop_the_rest(kibitz_command):
    done = kibitz_command("check", "missing.pgn", "-", stdin="1. e5 *")
    assert done.returncode == 2
    assert done.stderr == "kibitz: Cannot read missing.pgn: No such file or directory.\n"
    assert done.stdout.startswith("<stdin>:1: game 1:")


def test_file_without_games_is_not_called_sound(check):
    done = check("A shopping list")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no game" in done.stderr


def test_a_bad_variation_does_not_hide_a_wrong_result(check):
    assert "should be 0-1" in check("1. f3 e5 (1... Bb6) 2. g4 Qh4# 1-0").stdout


def test_a_wrong_encoding_is_one_line(check):
    done = check("1. e4 *", "--encoding", "utf-16")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(
    "command", [["check"], ["review", "--engine", "builtin", "--nodes", "999"]]
)
def test_an_older_encoding_is_named_and_can_be_overruled(kibitz_command, tmp_path, command):
    path = tmp_path / "games.pgn"
    path.write_bytes('[White "Sałęga, Łucja"]\n\n1. d4 d5 *\n'.encode("cp1250"))
    found = kibitz_command(*command, path)
    assert (found.returncode, "read as Windows-1250" in found.stderr) == (0, True)
    named = kibitz_command(*command, path, "--encoding", "utf-8")
    assert (named.returncode, "not in utf-8" in named.stdout + named.stderr) == (1, True)
