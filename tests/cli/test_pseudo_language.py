"""In the pseudo-language, the terminal shows no word that did not come from the catalogue."""

import re
import subprocess
import sys

import pytest

from kibitz.course.curriculum import builtin_lessons
from tests.cli.terminal import UNIX_ONLY, terminal
from tests.conftest import environment
from tests.course import solver
from tests.release.test_commands import COMMANDS
from tests.untranslated import untranslated
from tools.pseudo_language import TAG, disguise, write_pseudo_language

# Names of commands and options are typed as they stand, and so are a lesson's id and a colour.
TYPED = re.compile(
    rf"--[a-z][\w-]*|(?<={disguise('learn')} )[a-z-]+|white\|black\|random|builtin(?=\|)"
    rf"|(?<={disguise('small-games')} )[a-z-]+|easy\|medium\|hard"
    r"|lichess\|chess\.com|queen\|rook\|knight"
)
ESCAPE_SEQUENCE = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")
NAMES = ["kibitz", "Kibitz", "FEN", "URL"]
SUBCOMMANDS = [name.split()[-1] for name in COMMANDS]
PROMPT_COMMANDS = "moves undo flip board draw accept pause hint coach resign again skip quit"
MISTAKES = [
    "pla",
    "play --lev",
    "play --level",
    "play --coach=1",
    "play --level x",
    "play --color x",
    "play 1 2",
    "play --fen 8/8",
    "play --engine ./0",
    "serve --port 65536",
    "why",
    "why Ke2",
    "learn 0",
    "review",
    "check 0",
    "restore 0 --yes",
    "diagram -o 0/0.svg",
]
RUN_EACH = """
import sys
from kibitz.cli.main import run

for command in sys.argv[1:]:
    sys.argv[1:] = command.split()
    try:
        run()
    except SystemExit as ended:
        print(f"<status {ended.code or 0}>", flush=True)
"""


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    locales = tmp_path_factory.mktemp("locales")
    write_pseudo_language(locales)
    return {"KIBITZ_LOCALES": str(locales), "KIBITZ_LANGUAGE": TAG}


@pytest.fixture
def run_each(tmp_path, language):
    """Gives each command's status and output. They share a process, which loads the words once."""

    def run(commands):
        output = subprocess.check_output(
            [sys.executable, "-c", RUN_EACH, *commands],
            env=environment(tmp_path, **language),
            stdin=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        found = re.findall(r"(.*?)<status (\d+)>", output, re.DOTALL)
        return [(int(status), shown) for shown, status in found]

    return run


@pytest.fixture
def converse(tmp_path, language):
    """Runs a command at a terminal, and checks all that it shows besides the typed lines."""

    def run(command, lines=(), allowed=()):
        with terminal(tmp_path, *command.split(), NO_COLOR="1", **language) as session:
            shown = ESCAPE_SEQUENCE.sub("", session.transcript(lines))
            assert session.process.returncode == 0
        listed = PROMPT_COMMANDS.split() if "help" in lines else []
        assert plain_words(shown, [*lines, *listed, *allowed]) == [], shown
        return " ".join(shown.split())

    return run


def plain_words(text, allowed):
    return untranslated(TYPED.sub(" ", text), [*NAMES, *allowed])


def test_the_check_fails_in_english(kibitz_command):
    assert {"Usage", "Options", "MOVE"} <= {*plain_words(kibitz_command("why", "-h").stdout, [])}


def test_help(run_each):
    listed = {"kibitz": SUBCOMMANDS, "kibitz puzzles": ["import"], "kibitz play": ["white"]}
    results = run_each(f"{name.removeprefix('kibitz')} --help" for name in COMMANDS)
    for name, (_, shown) in zip(COMMANDS, results, strict=True):
        assert disguise("Usage:") in shown
        assert plain_words(shown, [*name.split(), *listed.get(name, [])]) == [], shown


def test_errors(run_each):
    suggested = {"pla": ["play", "explain"], "play --color x": ["white", "black", "random"]}
    for command, (status, shown) in zip(MISTAKES, run_each(MISTAKES), strict=True):
        assert (status in (1, 2), bool(shown.strip())) == (True, True), command
        allowed = [*re.findall(r"\w+", command), *suggested.get(command, [])]
        assert plain_words(shown, allowed) == [], shown


@UNIX_ONLY
def test_lesson(converse):
    exercises = builtin_lessons()["rook"].exercises
    answers = [answer for it in exercises for answer in solver.solution(it)]
    enter = [""] * 10  # It turns a page, and an exercise ignores it.
    shown = converse("learn rook", [*enter, "help", "z9", "hint", "again", *answers])
    assert disguise("The bishop") in shown  # The next lesson is named at the end.


@UNIX_ONLY
def test_game_at_one_keyboard(converse):
    lines = "help e4 e5 Ke3 draw decline pause resume Bc4 undo board Bc4 Nc6 Qh5 Nf6 Qxf7"
    shown = converse("play --clock 10+5", lines.split())
    for words in ("one square at a time", "offers a draw", "Checkmate"):
        assert disguise(words) in shown


@UNIX_ONLY
@pytest.mark.compiled
def test_game_against_the_computer(converse):
    shown = converse("play --level 1 --coach", ["hint", "hint", "e4", "draw", "resign", "yes"])
    for words in ("Look at your", "declines the draw", "resigned"):
        assert disguise(words) in shown


@UNIX_ONLY
@pytest.mark.compiled
def test_review_and_its_puzzle(converse):
    converse("play", ["e4", "e5", "Bc4", "Nc6", "Qh5", "a6", "a3", "resign", "yes"])
    shown = converse("review --engine builtin --nodes 5000", allowed=["Bishop's Opening"])
    assert disguise("missed checkmate") in shown
    typed = ["Qe7", "Ke3", "h3", "hint", "hint", "Qxf7", "why a3", "threat", "quit"]
    assert converse("puzzles --theme mine", typed).count(disguise("Solved.")) == 2
    assert disguise("Missing checkmate") in converse("puzzles --progress")
