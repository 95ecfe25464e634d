"""A command replaces its own earlier output, and nothing else unless it is told to."""

import errno
import os
import subprocess
from pathlib import Path

import pytest

from kibitz.app.services import Services
from kibitz.cli import own_output
from kibitz.cli.output import CommandError
from kibitz.cli.output_file import OutputFile
from tests.cli.terminal import UNIX_ONLY, terminal
from tests.conftest import KIBITZ, environment
from tests.support import ROOT

SAMPLES = ROOT / "tests/cli/output"
PLAYED, REVIEWED, GAMES, SVG, TEXT = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("played.pgn", "reviewed.pgn", "games.pgn", "diagram.svg", "diagram.txt")
)
REVIEW = ("review", "-", "--engine", "builtin", "--nodes", 500, "--pgn")
COMMANDS = {
    "played.pgn": lambda moves: (("play", "--pgn"), moves),
    "reviewed.pgn": lambda moves: (REVIEW, f"{moves} {{From my book.}} *\n\n{GAMES}"),
    "diagram.svg": lambda moves: (("diagram", "--after", moves, "--arrow", "a1a8", "-o"), ""),
    "diagram.txt": lambda moves: (("diagram", "--after", moves, "-o"), ""),
}
EACH_COMMAND = pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.compiled] * ("rev" in name)) for name in COMMANDS],
)


@pytest.fixture
def write(kibitz_command, tmp_path):
    def run(name, moves, *more):
        arguments, stdin = COMMANDS[name](moves)
        return kibitz_command(*arguments, tmp_path / name, *more, stdin=stdin)

    return run


@pytest.fixture
def file(tmp_path):
    def holding(text):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        return tmp_path / "file"

    return holding


@EACH_COMMAND
def test_a_script_rewrites_its_own_output(write, tmp_path, name):
    path, seen = tmp_path / name, set()
    for moves in ("e4", "d4 d5", "c4"):
        assert write(name, moves).stderr == ""
        seen.add(path.read_bytes())
    assert len(seen) == 3


@EACH_COMMAND
def test_a_collection_is_kept_before_any_work_unless_forced(write, tmp_path, name):
    path = tmp_path / name
    path.write_text(GAMES)
    run = write(name, "d4")
    assert (run.returncode, run.stdout, path.read_text()) == (2, "", GAMES)
    assert "add --force" in run.stderr
    with Services(tmp_path) as home:
        assert home.games.page(home.players.owner)[1] == 0
    assert write(name, "d4", "--force").returncode == 0
    assert path.read_text() != GAMES


@pytest.mark.parametrize(
    "text",
    [
        PLAYED * 2,
        PLAYED + "1. e4 *\n",
        PLAYED + "My first win!\n",
        "% Club night\n" + PLAYED,
        PLAYED.replace("1. f3", "{ Club night } 1. f3"),
        PLAYED.replace("2. g4", "2. g4 $4"),
        PLAYED.replace("Qh4#", "( 2. e4 ) 2... Qh4#"),
        PLAYED.replace("checkmate.", "checkmate. Never again."),
        PLAYED.replace('[White "?"]', '[White "Ann"]'),
        PLAYED.replace("[Termination", '[Room "4"]\n[Termination'),
        PLAYED.replace("Kibitz", "Hastings"),
        REVIEWED,
    ],
    ids=range(12),
)
def test_a_game_with_anything_added_is_not_plays_own(file, text):
    assert own_output.is_played_game(file(PLAYED), {"?"})
    assert not own_output.is_played_game(file(text), {"?"})


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text + GAMES,
        lambda text: text + PLAYED,
        lambda text: text + "Ask the coach.\n",
        lambda text: text.replace("1. e4", "1. e4 { Best by test. }"),
        lambda text: text.replace("was undefended.", "was undefended. I saw it!"),
        lambda text: text.replace("2. Nf3 {", "2. Nf3 $1 {"),
        lambda text: text.replace("1... e5", "( 1. d4 ) 1... e5"),
    ],
    ids=range(7),
)
def test_a_review_with_anything_added_is_not_reviews_own(file, change):
    text = own_output.with_checksum(REVIEWED)
    assert own_output.is_review(file(text))
    assert not own_output.is_review(file(change(text)))


@pytest.mark.parametrize(
    "text",
    [
        TEXT * 2,
        TEXT + "White to move\n",
        SVG.replace("</svg>", '<text x="1" y="9">White to move</text></svg>'),
        '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>\n',
    ],
    ids=range(4),
)
def test_a_diagram_with_anything_added_is_not_diagrams_own(file, text):
    assert not own_output.is_diagram(file(text))


@pytest.mark.compiled
def test_a_script_plays_and_reviews_into_one_file_again(kibitz_command, tmp_path):
    path = tmp_path / "game.pgn"
    for _ in range(2):
        played = kibitz_command("play", "--level", 1, "--pgn", path, stdin="e4\nresign\nyes\n")
        reviewed = kibitz_command("review", *REVIEW[2:], path)
        assert (played.stderr, reviewed.stderr) == ("", "")
    assert "Annotator" in path.read_text()


@pytest.mark.compiled
def test_the_input_is_kept_and_even_force_loses_none_of_its_moves(kibitz_command, file):
    path = file(text := own_output.with_checksum(REVIEWED))
    assert kibitz_command("review", path, *REVIEW[2:], path).returncode == 2
    with path.open() as stdin:
        command = [*KIBITZ, *map(str, REVIEW), path]
        assert subprocess.run(command, stdin=stdin, env=environment(path.parent)).returncode == 2
    assert path.read_text() == text
    file(text := "1. e4 e5 2. Ke3 Nc6 *")
    assert kibitz_command("review", path, *REVIEW[2:], path, "--force").returncode == 2
    assert path.read_text() == text


@UNIX_ONLY
@pytest.mark.parametrize(("answer", "status"), [("yes", 0), ("", 2)])
def test_a_terminal_is_asked(tmp_path, answer, status):
    (path := tmp_path / "notes.txt").write_text("Mine")
    with terminal(tmp_path, "diagram", "-o", path) as screen:
        screen.answer("Replace it?", answer)
        assert screen.process.wait(60) == status
    assert (path.read_text() == "Mine") == bool(status)


@UNIX_ONLY
def test_an_empty_file_behind_a_link_keeps_its_link_and_permissions(write, tmp_path):
    (real := tmp_path / "real").touch(0o640)
    (tmp_path / "played.pgn").symlink_to(real)
    assert write("played.pgn", "e4").returncode == 0
    assert ("1. e4" in real.read_text(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert (tmp_path / "played.pgn").is_symlink()


@UNIX_ONLY
def test_devices_and_an_output_that_is_appended_to_a_log(kibitz_command, tmp_path, file):
    assert kibitz_command("play", "--pgn", os.devnull, stdin="e4").returncode == 0
    assert kibitz_command("play", "--pgn", "/dev/stdout", stdin="e4").stdout.count("[Event") == 1
    with file("Earlier\n").open("a") as log:
        command = [*KIBITZ, "diagram", "-o", "/dev/stdout"]
        subprocess.run(command, stdout=log, env=environment(tmp_path), check=True)
    assert Path(log.name).read_text().startswith("Earlier\n<svg")


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "No space"), CommandError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_content(file, tmp_path, failure, raised):
    def write_half(output):
        with output.replacing() as draft:
            draft.write_text("Ha")
            raise failure

    path = file(TEXT)
    with pytest.raises(raised):
        write_half(OutputFile(path, own_output.is_diagram, force=False))
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], TEXT)


def test_what_the_user_saves_during_the_work_is_kept(file):
    output = OutputFile(file(""), own_output.is_diagram, force=False)
    path = file("Mine")
    with pytest.raises(CommandError, match="changed in the meantime"):
        output.write(TEXT)
    assert path.read_text() == "Mine"
