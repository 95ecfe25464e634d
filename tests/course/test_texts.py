"""The built-in lessons and their words in the catalogue agree."""

import pytest

from kibitz.course.attempt import Attempt
from kibitz.course.curriculum import builtin_lessons, load_builtin
from kibitz.course.loader import LessonError
from kibitz.messages.compiler import compile_folder, key_of, read_entries
from kibitz.messages.languages import LOCALES
from tests.course import solver
from tests.course.nested_messages import has, messages_in

FOLDER = LOCALES / "en" / "lessons"


def texts_of(lesson):
    texts = [lesson.title, lesson.summary, lesson.chapter, lesson.article]
    texts += [page.text for page in lesson.pages]
    for exercise in lesson.exercises:
        texts += [exercise.text, exercise.hint, exercise.done, getattr(exercise, "otherwise", None)]
        texts += getattr(exercise, "wrong", {}).values()
        if exercise.kind == "quiz":
            texts += [choice.label for choice in (exercise.answer, *exercise.wrong)]
    return [text for text in texts if text]


def test_no_text_of_a_lesson_is_missing_or_unused():
    used = {text.key for lesson in builtin_lessons().values() for text in texts_of(lesson)}
    assert used == compile_folder(FOLDER).keys()


def test_each_lesson_has_its_words_in_a_file_of_its_own_name():
    assert {path.stem for path in FOLDER.iterdir()} == {"chapters", *builtin_lessons()}
    for lesson_id, lesson in builtin_lessons().items():
        sections = [*lesson.pages, *lesson.exercises]
        keys = [lesson.title.key, *(section.text.key for section in sections)]
        assert keys == list(map(key_of, read_entries([FOLDER / f"{lesson_id}.ftl"])))


def test_every_text_can_be_rendered_without_arguments():
    assert all(str(text) for lesson in builtin_lessons().values() for text in texts_of(lesson))


def test_an_exercise_without_its_text_is_refused(tmp_path):
    path = tmp_path / "rook.toml"
    page, exercise = '[[page]]\nid = "moves"', '[[exercise]]\nid = "new"\nkind = "orient"'
    path.write_text(f'chapter = "moves"\n{page}\n{exercise}', encoding="utf-8")
    with pytest.raises(LessonError) as refused:
        load_builtin(path)
    assert refused.value.message.arguments["place"][-1] == "text"
    assert has(refused.value.message, "lesson-file-missing")


def test_all_that_is_said_in_a_builtin_exercise_comes_from_the_catalogue():
    """A drill's choices are only the names of squares, and an ending is slow to solve."""
    for exercise in solver.exercises(*solver.SOLVERS.keys() - {"squares", "ending"}).values():
        attempt, said = Attempt(exercise), []
        for answer in solver.solution(exercise):
            view = attempt.view()
            said += [view.prompt, view.tally, *(choice.label for choice in view.choices)]
            said += [attempt.enter(entry).message for entry in ("hint", "?", "hint", answer)]
        assert [it for it in messages_in(tuple(said)) if it.key == "verbatim"] == []


def test_a_translated_quiz_takes_its_own_labels_and_keeps_its_stars(kibitz_command, tmp_path):
    """Only one choice is translated, so the rest falls back on English."""
    folder = tmp_path / "locales" / "de-XA"
    (folder / "lessons").mkdir(parents=True)
    (folder / "common.ftl").write_text("side-white = Weiß\n", encoding="utf-8")
    text = "lesson-clock-whose-time = Wessen Uhr läuft?\n    .choice-black = Die von Schwarz\n"
    (folder / "lessons" / "clock.ftl").write_text(text, encoding="utf-8")
    german = {"KIBITZ_LOCALES": str(folder.parent), "KIBITZ_LANGUAGE": "de-XA"}
    shown = kibitz_command("learn", "clock", stdin="die von schwarz\nquit\n", **german).stdout
    assert "Wessen Uhr läuft?" in shown
    assert "a) Die von Schwarz\n  b) Both players'" in shown
    assert "Solved: 3 stars." in shown
    assert "Exercise 1 of" not in kibitz_command("learn", "clock", stdin="quit\n").stdout
