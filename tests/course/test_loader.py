"""A teacher's files: what is accepted, and what is said about the rest."""

import re

import pytest

from kibitz import Board
from kibitz.course.curriculum import BUILTIN_FOLDER, builtin_lessons, load_curriculum
from kibitz.course.goals import GOALS
from kibitz.course.loader import read_fields, validate_lesson
from kibitz.messages import Message, message_of, verbatim
from tests.course.nested_messages import has, messages_in
from tests.course.samples import FORKS
from tests.course.solver import SOLVERS
from tests.support import ROOT

[BUILTIN_ROOK] = BUILTIN_FOLDER.glob("*[0-9]-rook.toml")


def problems(folder, data, name="forks.toml"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    curriculum = load_curriculum(folder)
    assert curriculum.lessons.keys() >= builtin_lessons().keys()
    return curriculum.problems


def place_of(problem):
    """Returns where in its file a problem lies, like "exercise 1, stars"."""
    return ", ".join(map(str, problem.arguments["place"]))


def is_from_the_catalogue(problem):
    """Returns False if the cause quotes another library's error, which is meant for programmers."""
    return all(message.key != "verbatim" for message in messages_in(problem))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_lesson_is_the_same_however_an_editor_saves_it(tmp_path, encoding, ending):
    pasted = FORKS.replace("\n", ending).replace("title ", "title\xa0")
    assert problems(tmp_path, pasted.encode(encoding)) == []
    path = tmp_path / "forks.toml"
    lesson = validate_lesson(path, read_fields(path))
    assert lesson.pages[0].text == verbatim("Zoë's knight attacks “two” pieces at once.")


@pytest.mark.parametrize(
    ("old", "new", "place", "key"),
    [
        ('title = "Knight <b>forks</b>"', "", "title", "lesson-file-missing"),
        ("title =", "titel =", "titel", "lesson-file-misspelt-field"),
        ('"Two at once."', "\u201cTwo at once.\u201d", "line 2", "lesson-syntax-curly-quotes"),
        ('"Two at once."', '"Two at once.', "line 2", "lesson-syntax-no-closing-quote"),
        ('"Two at once."', '" "', "summary", "lesson-file-empty-text"),
        ('"Two at once."', '"\\u001b[2J"', "summary", "lesson-file-control-character"),
        ("title =", 'id = "forks"\ntitle =', "id", "lesson-file-only-exercise-has-id"),
        ("[[exercise]]", '[[exercise]]\nid = "a"', "exercise 2", "lesson-file-id-twice"),
        ("[[page]]", "[page]", "page", "lesson-file-write-heading"),
        ('arrows = "c7a8 c7e8"', 'arrows = "c7"', "page 1, arrows", "lesson-file-not-an-arrow"),
        ('kind = "stars"', 'kind = "star"', "exercise 1, kind", "lesson-file-unknown-kind"),
        ('kind = "stars"', "", "exercise 1, kind", "lesson-file-missing"),
        ('stars = "c3"', 'stars = "c9"', "exercise 1, stars", "exercise-not-a-square"),
        ('stars = "c3"', 'stars = "b1"', "exercise 1, stars", "lesson-file-star-hidden"),
        ('"Nb1"', '"Sb1"', "exercise 1, white", "lesson-file-not-a-piece"),
        ('"Nb1"', '"Nb1 Rb1"', "exercise 1, white", "lesson-file-two-pieces"),
        ('"Nb1"', '"Bb1"', "exercise 1, fewest", "lesson-file-impossible"),
        ('"Nb1"', '"Nb1"\nblack = "Kh8"', "exercise 1, black", "lesson-file-leave-king-out"),
        ("fewest = 1", "fewest = 2", "exercise 1, fewest", "lesson-file-other-fewest"),
        ("fewest = 1", 'fewest = "1"', "exercise 1, fewest", "lesson-file-write-number"),
        (
            "fewest = 1",
            'fewest = 1\nlesson = "nope"',
            "exercise 1, lesson",
            "lesson-file-unknown-lesson",
        ),
        ('goal = "check"', 'goal = "fork"', "exercise 2, goal", "lesson-file-unknown-goal"),
        ('goal = "check"', 'goal = "promote"', "exercise 2, goal", "lesson-file-goal-unmet"),
        (
            'goal = "check"',
            'goal = "check"\nafter = "Nb6"',
            "exercise 2, after",
            "lesson-file-unplayable",
        ),
    ],
)
def test_a_fault_is_named_by_file_and_field(tmp_path, old, new, place, key):
    assert old in FORKS
    [problem] = problems(tmp_path, FORKS.replace(old, new))
    assert (problem.arguments["file"], place_of(problem)) == ("forks.toml", place)
    assert has(problem, key)


def test_an_impossible_position_gets_the_reason_that_the_rules_give(tmp_path):
    with pytest.raises(ValueError, match="a8") as refused:
        Board("P7/8/8/8/8/8/8/1N6 w", kings_required=False)
    [problem] = problems(tmp_path, FORKS.replace('"Nb1"', '"Nb1 a8"'))
    assert place_of(problem) == "exercise 1, white and black"
    assert problem.arguments["cause"] == message_of(refused.value)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("forks.toml", b"", Message("lesson-file-empty")),
        ("forks.toml", b"PK\x03\x04\x00\x00word/document.xml", Message("lesson-file-not-text")),
        ("forks.toml", b"a = " + b"[" * 5000, Message("lesson-file-nested-too-deeply")),
        ("forks.toml", b"a = " + b"1" * 5000, Message("lesson-file-huge-number")),
        ("forks.toml", b"#" * 600_000, Message("lesson-file-too-large", kilobytes=500)),
        ("forks.toml.txt", FORKS, Message("lesson-file-ends-in-txt")),
        ("rook.toml", FORKS, Message("lesson-file-name-taken", lesson='"rook"')),
        ("mine.toml", BUILTIN_ROOK.read_bytes(), Message("lesson-file-builtin-format")),
    ],
    ids=["empty", "word", "nested", "number", "huge", "notepad", "taken", "built-in"],
)
def test_a_file_that_is_no_lesson_is_left_out(tmp_path, name, data, message):
    [problem] = problems(tmp_path, data, name)
    assert problem == Message("lesson-file-error", file=name, cause=message)


def test_any_value_in_any_field_is_either_accepted_or_explained(tmp_path):
    lines = FORKS.splitlines()
    for index, line in enumerate(lines):
        for value in ("1", "-1.5", "true", "[]", "[1]", "{}", '""', '"-"', "2026-01-01"):
            changed = re.sub(r'= ("[^"]*"|1)$', f"= {value}", line)
            found = problems(tmp_path, "\n".join([*lines[:index], changed, *lines[index + 1 :]]))
            assert all(place_of(it) and is_from_the_catalogue(it) for it in found)


def test_lessons_follow_the_course_in_the_order_of_their_numbers(tmp_path):
    for name in ("10-Last One.TOML", "9-first.toml", ".#hidden.toml", "notes.txt"):
        assert problems(tmp_path, FORKS, name) == []
    assert list(load_curriculum(tmp_path).lessons) == [*builtin_lessons(), "first", "last-one"]


def test_the_manual_has_sound_examples_and_names_every_kind_and_goal(tmp_path):
    manual = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
    assert problems(tmp_path, "\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL))) == []
    assert [name for name in [*SOLVERS, *GOALS] if f"`{name}`" not in manual] == []
