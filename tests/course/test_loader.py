"""A teacher's files: what is accepted, and what is said about the rest."""

import re

import pytest

from kibitz.course.catalog import load_catalog, shipped_lessons
from kibitz.course.goals import GOALS
from kibitz.course.loader import load_lesson
from tests.course.samples import FORKS
from tests.course.solver import SOLVERS
from tests.support import ROOT


def problems(folder, data, name="forks.toml"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    catalog = load_catalog(folder)
    assert catalog.lessons.keys() >= shipped_lessons().keys()
    return catalog.problems


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_lesson_is_the_same_however_an_editor_saves_it(tmp_path, encoding, ending):
    pasted = FORKS.replace("\n", ending).replace("title ", "title\xa0")
    assert problems(tmp_path, pasted.encode(encoding)) == []
    lesson = load_lesson(tmp_path / "forks.toml")
    assert lesson.pages[0].text == "Zoë's knight attacks “two” pieces at once."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "Knight <b>forks</b>"', "", "title: This is missing."),
        ("title =", "titel =", "titel: There is no such field. Did you mean title?"),
        ('"Two at once."', "\u201cTwo at once.\u201d", "not curly ones"),
        ('"Two at once."', '"Two at once.', "line 2"),
        ('"Two at once."', '" "', "summary: This is empty."),
        ('"Two at once."', '"\\u001b[2J"', "summary: This holds a control character."),
        ("[[page]]", "[page]", "page: Begin each with [[page]]"),
        ('arrows = "c7a8 c7e8"', 'arrows = "c7"', 'page 1, arrows: "c7" is not an arrow.'),
        ('kind = "stars"', 'kind = "star"', "exercise 1, kind: There is no such kind."),
        ('kind = "stars"', "", "exercise 1, kind: This is missing."),
        ('stars = "c3"', 'stars = "c9"', 'exercise 1, stars: "c9" is not a square.'),
        ('stars = "c3"', 'stars = "b1"', "exercise 1, stars: A piece hides the star on b1."),
        ('"Nb1"', '"Sb1"', 'exercise 1, white: "Sb1" is not a piece on a square.'),
        ('"Nb1"', '"Nb1 Rb1"', "exercise 1, white: Two pieces stand on b1."),
        ('"Nb1"', '"Nb1 a8"', "exercise 1, white and black: There is a pawn on a8"),
        ('"Nb1"', '"Bb1"', "exercise 1, fewest: It cannot be done in any number of moves."),
        ('"Nb1"', '"Nb1"\nblack = "Kh8"', "exercise 1, black: The other side stands still"),
        ("fewest = 1", "fewest = 2", "exercise 1, fewest: The fewest is 1, not 2."),
        ("fewest = 1", 'fewest = "1"', "exercise 1, fewest: Write it as a whole number"),
        ("fewest = 1", 'fewest = 1\nlesson = "nope"', 'exercise 1, lesson: No lesson "nope"'),
        ('goal = "check"', 'goal = "fork"', 'exercise 2, goal: "fork" is no goal.'),
        ('goal = "check"', 'goal = "promote"', "exercise 2, goal: No legal move meets this goal."),
        ('goal = "check"', 'goal = "check"\nafter = "Nb6"', 'exercise 2, after: "Nb6" cannot'),
    ],
)
def test_a_fault_is_named_by_file_and_field(tmp_path, old, new, message):
    assert old in FORKS
    [problem] = problems(tmp_path, FORKS.replace(old, new))
    assert problem.startswith("forks.toml: ")
    assert message in problem


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("forks.toml", b"", "The file is empty."),
        ("forks.toml", b"PK\x03\x04\x00\x00word/document.xml", "not a text file"),
        ("forks.toml", b"a = " + b"[" * 5000, "nested"),
        ("forks.toml", b"a = " + b"1" * 5000, "digits"),
        ("forks.toml", b"#" * 600_000, "at most 500 KB"),
        ("forks.toml.txt", FORKS, "without .txt"),
        ("rook.toml", FORKS, 'There already is a lesson "rook"'),
    ],
    ids=["empty", "word", "nested", "number", "huge", "notepad", "taken"],
)
def test_a_file_that_is_no_lesson_is_left_out(tmp_path, name, data, message):
    [problem] = problems(tmp_path, data, name)
    assert message in problem


def test_any_value_in_any_field_is_either_accepted_or_explained(tmp_path):
    lines = FORKS.splitlines()
    for index, line in enumerate(lines):
        for value in ("1", "-1.5", "true", "[]", "[1]", "{}", '""', '"-"', "2026-01-01"):
            changed = re.sub(r'= ("[^"]*"|1)$', f"= {value}", line)
            found = problems(tmp_path, "\n".join([*lines[:index], changed, *lines[index + 1 :]]))
            assert all(re.match(r'forks\.toml: \w.*: .*[.?]"?$', problem) for problem in found)


def test_lessons_follow_the_course_in_the_order_of_their_numbers(tmp_path):
    for name in ("10-Last One.TOML", "9-first.toml", ".#hidden.toml", "notes.txt"):
        assert problems(tmp_path, FORKS, name) == []
    assert list(load_catalog(tmp_path).lessons)[-3:] == ["final-test", "first", "last-one"]


def test_the_manual_has_sound_examples_and_names_every_kind_and_goal(tmp_path):
    manual = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
    assert problems(tmp_path, "\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL))) == []
    assert [name for name in [*SOLVERS, *GOALS] if f"`{name}`" not in manual] == []
