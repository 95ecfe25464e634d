"""A translator can choose forms by gender, case and plural, and English needs no package."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from kibitz.messages import Message, MessageError, MessageKey, paragraph, verbatim
from kibitz.messages.compiler import CatalogError, compile_folder
from kibitz.messages.languages import browser_source, choose_language, language_folders

GRAMMAR = Path(__file__).parent / "grammar"
KNIGHT = Message("piece-knight")


@pytest.fixture(autouse=True)
def russian(monkeypatch):
    monkeypatch.setenv("KIBITZ_LOCALES", str(GRAMMAR))
    language_folders.cache_clear()
    yield
    language_folders.cache_clear()


def argument(value):
    if isinstance(value, dict):
        return Message(value["key"], **{k: argument(v) for k, v in value.get("args", {}).items()})
    return tuple(map(argument, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("case", json.loads((GRAMMAR / "cases.json").read_bytes()))
def test_grammar_is_rendered_as_fluents_own_library_does_in_the_browser(case):
    assert argument(case).render("ru") == case["text"]


def test_what_a_translation_lacks_is_english():
    both = paragraph(KNIGHT, None, Message("piece-queen"), verbatim("{ $text }"))
    assert both.render("ru") == "конь queen { $text }"


def test_the_browser_gets_the_translation_and_only_the_english_that_it_lacks():
    source = browser_source("ru")
    assert ("конь" in source, "= knight" in source, "= queen" in source) == (True, False, True)


@pytest.mark.parametrize(
    ("preferred", "language"),
    [(["fr", " ru-RU"], "ru"), (["en-US", "ru"], "en"), (["RU_ru"], "ru"), (["../ru", ""], "en")],
)
def test_the_first_installed_language_is_chosen(preferred, language):
    assert choose_language(preferred) == language


@pytest.mark.parametrize(
    ("text", "cause"), [("a = 1\nb = { $x", "line 2: Expected"), ("a = 1\n\na = 2", "line 3: a is")]
)
def test_a_faulty_file_is_named_with_its_line(tmp_path, text, cause):
    (tmp_path / "one.ftl").write_text(text)
    with pytest.raises(CatalogError, match=f"one.ftl, {cause}"):
        compile_folder(tmp_path)


def test_messages_and_their_errors_are_values():
    message = MessageKey("piece-on-square")(piece=KNIGHT, square="f3")
    assert {message} == {Message("piece-on-square", square="f3", piece=KNIGHT)}
    error = pickle.loads(pickle.dumps(MessageError(message)))
    assert (error.args, error.message) == (("the knight on f3",), message)


def test_english_needs_no_package_and_importing_kibitz_reads_no_catalogue():
    script = """if True:
        import sys, kibitz
        assert "kibitz.messages.catalog" not in sys.modules
        before = set(sys.modules)
        print(kibitz.explain(kibitz.Board(), "Bc4"))
        new = {name.partition(".")[0] for name in set(sys.modules) - before}
        assert new - sys.stdlib_module_names <= {"kibitz"}, new
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, "bishop" in done.stdout) == ("", True)
