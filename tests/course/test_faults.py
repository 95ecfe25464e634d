"""The mistakes that a teacher makes in a lesson's file, and the cause that each is given."""

import json
import re
import tomllib

import pytest

from kibitz.course.catalog import SHIPPED
from kibitz.course.faults import KINDS
from kibitz.course.lesson import Lesson, Page
from tests.course.test_loader import problems

# The exercise's own lines begin at line 9. In the cases, | stands for a new line.
HEAD = 'title = "T"\nsummary = "S"\n\n[[page]]\ntext = "P"\n\n[[exercise]]\ntext = "E"\n'
FORK = 'kind = "move"|white = "Kg1 Nd5 g2"|black = "Kg8 Qc8 f7 g7"|'
CHECK = FORK + 'goal = "check"|'
QUIZ = 'kind = "quiz"|answer = "A"|'
ENDING = 'kind = "ending"|within = 18|'
FOLLOW = 'kind = "follow"|'
PROGRAMMERS_WORDS = re.compile(
    r"Input should|\b(valid|invalid|tuple|dictionary|string|integer|boolean|instance|statement"
    r"|None|True|False|Value error|Expected|namespace|column)\b|\['|\[key\]",
    re.IGNORECASE,
)


def fault_in(folder, lines):
    [problem] = problems(folder, HEAD + lines.replace("|", "\n") + "\n")
    return problem.removeprefix("forks.toml: ")


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        (ENDING + 'white = "Ke5"|black = "Ke1 Qd1"', "turn", 'Write turn = "black".'),
        (ENDING + 'white = "Ke1 Qd1"|black = "Ke5"|turn = "black"', "turn", 'turn = "white"'),
        (ENDING + 'fen = "8/8/8/4K3/8/8/8/3qk3 w"', "fen", "write b after the pieces"),
        (ENDING + 'white = "Qd1"|black = "Ke5"', "white and black", "White has no king"),
        (ENDING + 'white = "Ke1 Qd1 e2"|black = "Ke5"', "white and black", "No other pieces"),
        (ENDING + 'white = "Ke4 Qd1"|black = "Ke5"', "white and black", "side by side"),
        (ENDING, "white and black", "needs its pieces"),
        ('kind = "ending"|fewest = 18', "fewest", "Did you mean within?"),
        ('kind = "ending"|within = 0', "within", "at least 1"),
        (FORK + 'moves = "1. Ne7+ Kf8 2. Nxc8"', "moves", 'a line of play'),
        (FORK + 'moves = "Ne7, Nxc8"', "moves", 'Keep just "Ne7"'),
        (FORK + 'moves = "Ne7 Ne6"', "moves", "can't reach e6"),
        (FORK + 'moves = "Ne7 or Nf6"', "moves", '"or" is not a move'),
        (FORK + 'moves = "d5 e7"', "moves", "as one word"),
        (FORK + 'moves = "Ne7"', "otherwise", "This is missing"),
        (FORK + 'moves = "Qc1"|otherwise = "No."', "turn", "only with Black to move"),
        (FORK + 'moves = "Ne7"|otherwise = "No."|piece = "g1"', "piece", "the right moves"),
        (FORK + 'solution = "Ne7"', "solution", "Did you mean moves?"),
        (FORK + 'goal = "mate"', "goal", 'Did you mean "checkmate"?'),
        (FORK + 'goal = "en-passant"', "goal", "double step"),
        (FORK, "goal", "Add a goal"),
        (CHECK + 'piece = "g1"', "piece", "but another has"),
        (CHECK + 'piece = "Nd5"', "piece", "Write just d5"),
        (CHECK + 'turn = "Black"', "turn", "in small letters"),
        (CHECK + 'arrows = "e2e4"', "arrows", 'the kind "move" has no such field'),
        (CHECK + "test = true", "test", "above the first [[page]]"),
        (CHECK + 'lesson = "Castling"', "lesson", 'Did you mean "castling"?'),
        (QUIZ + 'wrong = ["B", "C"]', "wrong", 'wrong."The rook" = '),
        (QUIZ + 'wrong.a = "No."', "wrong", "given twice"),
        ('kind = "quiz"|answer = 3|wrong.4 = "No."', "answer", 'answer = "3"'),
        ('kind = "mark"|squares = "e4"|wrong = ["e5"]', "wrong", "wrong.e4 = "),
        ('kind = "mark"|squares = "e4; e5"', "squares", "Write each by itself"),
        ('kind = "mark"|white = "Ke1"|black = "Nc6"|piece = "c6"', "turn", "Black to move"),
        (FOLLOW + 'moves = "1. e4 2. Nf3"', "moves", "a move of Black's must come before it"),
        (FOLLOW + 'moves = "1... e5"', "moves", "a move of White's must come before it"),
        (FOLLOW + 'moves = "e4 e5 Nf3 Nf5"', "moves", 'After Nf3, "Nf5" cannot'),
        (FOLLOW + 'moves = "e5"|turn = "black"', "turn", 'after = "e4"'),
        ('kind = "write"|move = "e4 e5"', "move", "just one move"),
        ('kind = "legal"|move = "a1a3"|reasons = "blocked"', "reasons", "as a list"),
        ('kind = "status"|choices = ["mate"]', "choices 1", '"checkmate"'),
        ('kind = "status"|white = "Kg6 Ra8"|black = "Kg8"', "turn", "Black to move"),
        ('kind = "capture"|white = "a2 c2"|black = "Ra8"|fewest = 2', "turn", "fewest is 6"),
        ('kind = "capture"|white = "Ra1"|fewest = 2', "white and black", "no piece to take"),
        ('kind = "capture"|white = "Ra1"|black = "ra8"|fewest = 1', "black", "a capital"),
        ('kind = "castle"|white = "Ke2 Ra1"|fewest = 2', "white and black", "may not castle"),
        ('kind = "stars"|stars = "a4"|fewest = 1', "white", "List the pieces"),
        ('kind = "orient"|turned = "maybe"', "turned", "turned = true or"),
        ('kind = "Quiz"', "kind", 'Did you mean "quiz"?'),
        ('type = "quiz"', "type", "Did you mean kind?"),
    ],
)  # fmt: skip
def test_a_fault_in_a_field_gets_its_true_cause(tmp_path, lines, place, words):
    fault = fault_in(tmp_path, lines)
    assert fault.startswith(f"exercise 1, {place}: ")
    assert words in fault


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("hint = \u201cLook.\u201d", "not curly ones"),
        ('hint = "Look.\u201d', "not curly ones"),
        ('wrong.\u201cA\u201d = "No."', "not curly ones"),
        ('hint = "A \u201cfork\u201d wins', "closing quote is missing"),
        ('hint = "Look|again."', "three quotes"),
        ('hint = Look."', "opening quote"),
        ("answer = Yes", "in straight quotes"),
        ("moves = 1. e4 e5", "in straight quotes"),
        ('hint = "Say "check" now."', "ends it too early"),
        ("hint = 'It's here.'", "apostrophe"),
        ('hint = """Look.|done = "Good."', "never closed"),
        ('hint = """Look.', "never closed"),
        ('hint = """|Look.|done = """|Good.|"""', "never closed"),
        ('hint = "Left\\or right"', "backslash"),
        ('hint: "Look."', "in place of the colon"),
        ('hint "Look."', "Write = between"),
        ("hint =", "nothing after the ="),
        ('hint = "Look.",', "punctuation"),
        ('hint = "Look." // why', "follows the closing quote"),
        ('moves = "e4", "d4"', "one pair of quotes"),
        ("moves = [e4, d4]", "quotes around each item"),
        ('moves = ["e4", "d4"|hint = "Look."', "] at its end"),
        ("within = 18 moves", "whole number"),
        ("guarded = True", "true or false"),
        ('wrong.The rook = "No."', "the choice in quotes"),
        ('wrong."The rook"', "needs its reason"),
        ('text = "Again."', "given twice"),
        ("[exercise]", "two brackets"),
        ("[[exercise 2]]", "two brackets"),
        ("Exercise 2", "not a field"),
        ("```", "backticks"),
        ('hint\u200b = "Look."', "invisible"),
    ],
)
def test_a_slip_in_the_syntax_gets_its_line_and_cause(tmp_path, lines, words):
    fault = fault_in(tmp_path, lines)
    assert fault.startswith("line 9: ")
    assert words in fault


def test_a_sound_list_or_long_text_is_not_blamed_for_a_later_slip(tmp_path):
    lines = 'choices = [|"check",|"none"]|hint = """A|B"""|done = Good'
    assert fault_in(tmp_path, lines).startswith("line 14: Put what follows")


def _sound_exercises():
    lessons = (tomllib.loads(path.read_text("utf-8")) for path in sorted(SHIPPED.glob("*.toml")))
    found = [it for lesson in lessons for it in lesson["exercise"] if "lesson" not in it]
    return {exercise["kind"]: exercise for exercise in reversed(found)}


def _lines(table):
    def value(it):
        pairs = isinstance(it, dict) and ", ".join(f"{value(k)} = {value(it[k])}" for k in it)
        return f"{{{pairs}}}" if pairs else json.dumps(it)

    return {name: value(it) for name, it in table.items()}


@pytest.mark.parametrize("kind", [*KINDS, "page", "lesson"])
def test_no_value_in_any_field_is_answered_in_a_programmers_words(tmp_path, kind):
    tables = {
        "lesson": {"title": '"T"', "summary": '"S"'},
        "page": {"text": '"P"'},
        "exercise": _lines(_sound_exercises()[kind if kind in KINDS else "orient"]),
    }
    changed = "exercise" if kind in KINDS else kind
    model = {"page": Page, "lesson": Lesson, **KINDS}[kind]
    values = ["0", "1.5", "true", "[1]", '["a"]', "{a = 1}", '"a"', f'"{"a" * 1001}"', None]
    faults = []
    for name, field in model.model_fields.items():
        for value in values:
            written = {**tables, changed: tables[changed] | {field.alias or name: value}}
            text = "".join(
                f"[[{heading}]]\n" * (heading != "lesson")
                + "".join(f"{key} = {it}\n" for key, it in table.items() if it)
                for heading, table in written.items()
                if heading not in written["lesson"]
            )
            faults += problems(tmp_path, text, f"{name}-{values.index(value)}.toml")
            for path in tmp_path.iterdir():
                path.unlink()
    assert len(faults) > 20
    unquoted = (re.sub(r'"[^"]*"|true or|= (true|false)', "", fault) for fault in faults)
    assert [fault for fault in unquoted if PROGRAMMERS_WORDS.search(fault)] == []
