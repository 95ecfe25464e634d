"""In the pseudo-language, the terminal shows no word that did not come from the catalogue."""

import re

import pytest

from kibitz.course.curriculum import builtin_lessons
from tests.cli.terminal import UNIX_ONLY, terminal
from tests.course import solver
from tests.release.test_commands import COMMANDS
from tests.untranslated import untranslated
from tools.pseudo_language import TAG, disguise, write_pseudo_language

# Names of commands and options are typed as they stand, and so are a lesson's id and a colour.
TYPED = re.compile(
    rf"--[a-z][\w-]*|(?<={disguise('learn')} )[a-z-]+|white\|black\|random|builtin(?=\|)"
)
ESCAPE_SEQUENCE = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")
NAMES = ["kibitz", "Kibitz", "FEN", "URL"]
SUBCOMMANDS = [name.split()[-1] for name in COMMANDS]
PROMPT_COMMANDS = "moves undo flip board draw accept pause hint coach resign again skip quit"


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    locales = tmp_path_factory.mktemp("locales")
    write_pseudo_language(locales)
    return {"KIBITZ_LOCALES": str(locales), "KIBITZ_LANGUAGE": TAG}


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


@pytest.mark.parametrize("command", COMMANDS)
def test_help(kibitz_command, language, command):
    words = command.split()[1:]
    shown = kibitz_command(*words, "--help", **language).stdout
    allowed = {"": SUBCOMMANDS, "puzzles": ["import"], "play": ["white"]}.get(" ".join(words), [])
    assert disguise("Usage:") in shown
    assert plain_words(shown, [*words, *allowed]) == []


@pytest.mark.parametrize(
    ("command", "allowed"),
    [
        ("pla", ["play"]),
        ("play --lev", []),
        ("play --level", []),
        ("play --coach=1", []),
        ("play --level x", []),
        ("play --color x", ["white", "black", "random"]),
        ("play 1 2", []),
        ("play --fen 8/8", []),
        ("play --engine ./0", []),
        ("serve --port 65536", []),
        ("why", []),
        ("why Ke2", []),
        ("learn 0", []),
        ("review", []),
        ("check 0", []),
        ("restore 0 --yes", []),
        ("diagram -o 0/0.svg", []),
    ],
)
def test_errors(kibitz_command, language, command, allowed):
    run = kibitz_command(*command.split(), **language)
    assert run.returncode in (1, 2)
    assert plain_words(run.stdout + run.stderr, [*re.findall(r"\w+", command), *allowed]) == []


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
    shown = converse("puzzles --theme mine", ["Ke3", "h3", "hint", "hint", "Qxf7", "quit"])
    assert disguise("Solved.") in shown
    assert disguise("Missing checkmate") in converse("puzzles --progress")
