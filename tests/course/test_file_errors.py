"""The mistakes that a teacher makes in a lesson's file, and the cause that each is given."""

import json
import tomllib
from functools import cache

import pytest

from kibitz import BLACK, WHITE, Board, explain
from kibitz.course.curriculum import BUILTIN_FOLDER
from kibitz.course.field_errors import KINDS
from kibitz.course.lesson import Lesson, Page
from kibitz.messages import Message
from kibitz.rules.message_arguments import side_arg
from tests.course.nested_messages import has
from tests.course.test_loader import is_from_the_catalogue, place_of, problems
from tests.support import ROOT

# The exercise's own lines begin at line 9. In the cases, | stands for a new line.
HEAD = 'title = "T"\nsummary = "S"\n\n[[page]]\ntext = "P"\n\n[[exercise]]\ntext = "E"\n'
FORK = 'kind = "move"|white = "Kg1 Nd5 g2"|black = "Kg8 Qc8 f7 g7"|'
CHECK = FORK + 'goal = "check"|'
QUIZ = 'kind = "quiz"|answer = "A"|'
ENDING = 'kind = "ending"|within = 18|'
FOLLOW = 'kind = "follow"|'
FORK_BOARD = Board("2q3k1/5pp1/8/3N4/8/8/6P1/6K1 w")
BLACK_TO_MOVE = Message("lesson-file-other-turn", other=side_arg(BLACK))


def fault_in(folder, lines):
    [problem] = problems(folder, HEAD + lines.replace("|", "\n") + "\n")
    return problem


@pytest.mark.parametrize(
    ("lines", "place", "cause"),
    [
        (ENDING + 'white = "Ke5"|black = "Ke1 Qd1"', "turn",
         Message("lesson-file-set-turn", value="black")),
        (ENDING + 'white = "Ke1 Qd1"|black = "Ke5"|turn = "black"', "turn",
         Message("lesson-file-set-turn", value="white")),
        (ENDING + 'fen = "8/8/8/4K3/8/8/8/3qk3 w"', "fen",
         Message("lesson-file-set-turn-in-fen", letter="b")),
        (ENDING + 'white = "Qd1"|black = "Ke5"', "white and black",
         Message("lesson-file-ending-no-king", side=side_arg(WHITE))),
        (ENDING + 'white = "Ke1 Qd1 e2"|black = "Ke5"', "white and black",
         Message("lesson-file-ending-other-pieces")),
        (ENDING + 'white = "Ke4 Qd1"|black = "Ke5"', "white and black",
         Message("lesson-file-kings-touch")),
        (ENDING, "white and black", Message("lesson-file-ending-needs-pieces")),
        ('kind = "ending"|fewest = 18', "fewest",
         Message("lesson-file-misspelt-field", field="within")),
        ('kind = "ending"|within = 0', "within", Message("lesson-file-too-small", limit=1)),
        (FORK + 'moves = "1. Ne7+ Kf8 2. Nxc8"', "moves",
         Message("lesson-file-moves-are-a-line", first='"Ne7+"')),
        (FORK + 'moves = "Ne7, Nxc8"', "moves",
         Message("lesson-file-moves-are-a-line", first='"Ne7"')),
        (FORK + 'moves = "Ne7 Ne6"', "moves", explain(FORK_BOARD, "Ne6").message),
        (FORK + 'moves = "Ne7 or Nf6"', "moves", Message("lesson-file-not-a-move", move='"or"')),
        (FORK + 'moves = "d5 e7"', "moves", Message("lesson-file-not-a-move", move='"d5"')),
        (FORK + 'moves = "Ne7"', "otherwise", Message("lesson-file-otherwise-missing")),
        (FORK + 'moves = "Qc1"|otherwise = "No."', "turn", BLACK_TO_MOVE),
        (FORK + 'moves = "Ne7"|otherwise = "No."|piece = "g1"', "piece",
         Message("lesson-file-piece-makes-no-right-move")),
        (FORK + 'solution = "Ne7"', "solution",
         Message("lesson-file-misspelt-field", field="moves")),
        (FORK + 'goal = "mate"', "goal", Message("lesson-file-did-you-mean", word="checkmate")),
        (FORK + 'goal = "en-passant"', "goal", Message("lesson-file-give-double-step")),
        (FORK, "goal", Message("lesson-file-no-goal-or-moves")),
        (CHECK + 'piece = "g1"', "piece", Message("lesson-file-other-piece-meets-goal")),
        (CHECK + 'piece = "Nd5"', "piece",
         Message("exercise-square-has-letter", text='"Nd5"', square="d5")),
        (CHECK + 'turn = "Black"', "turn", Message("lesson-file-allowed-values")),
        (CHECK + 'arrows = "e2e4"', "arrows", Message("lesson-file-not-in-this-kind", kind="move")),
        (CHECK + "test = true", "test", Message("lesson-file-belongs-at-top")),
        (CHECK + 'lesson = "Castling"', "lesson",
         Message("lesson-file-did-you-mean", word="castling")),
        (QUIZ + 'wrong = ["B", "C"]', "wrong", Message("lesson-file-write-wrong-choices")),
        (QUIZ + 'wrong.a = "No."', "wrong", Message("lesson-file-choice-twice")),
        ('kind = "quiz"|answer = 3|wrong.4 = "No."', "answer",
         Message("lesson-file-write-text", field="answer", example="3")),
        ('kind = "mark"|squares = "e4"|wrong = ["e5"]', "wrong",
         Message("lesson-file-write-wrong-squares")),
        ('kind = "mark"|squares = "e4; e5"', "squares",
         Message("exercise-several-squares", text='"e4;"')),
        ('kind = "mark"|white = "Ke1"|black = "Nc6"|piece = "c6"', "turn", BLACK_TO_MOVE),
        (FOLLOW + 'moves = "1. e4 2. Nf3"', "moves",
         Message("lesson-file-out-of-turn", move='"Nf3"', side=side_arg(BLACK))),
        (FOLLOW + 'moves = "1... e5"', "moves",
         Message("lesson-file-out-of-turn", move='"e5"', side=side_arg(WHITE))),
        (FOLLOW + 'moves = "e4 e5 Nf3 Nf5"', "moves",
         Message("lesson-file-after-move", move="Nf3")),
        (FOLLOW + 'moves = "e5"|turn = "black"', "turn", Message("lesson-file-turn-at-start")),
        ('kind = "write"|move = "e4 e5"', "move", Message("lesson-file-just-one-move")),
        ('kind = "legal"|move = "a1a3"|reasons = "blocked"', "reasons",
         Message("lesson-file-write-list")),
        ('kind = "status"|choices = ["mate"]', "choices 1",
         Message("lesson-file-allowed-values",
                 values=('"check"', '"checkmate"', '"stalemate"', '"none"'))),
        ('kind = "status"|white = "Kg6 Ra8"|black = "Kg8"', "turn", BLACK_TO_MOVE),
        ('kind = "capture"|white = "a2 c2"|black = "Ra8"|fewest = 2', "turn",
         Message("lesson-file-other-fewest", fewest=6, stated=2)),
        ('kind = "capture"|white = "Ra1"|fewest = 2', "white and black",
         Message("lesson-file-nothing-to-take")),
        ('kind = "capture"|white = "Ra1"|black = "ra8"|fewest = 1', "black",
         Message("lesson-file-not-a-piece", text='"ra8"')),
        ('kind = "castle"|white = "Ke2 Ra1"|fewest = 2', "white and black",
         Message("lesson-file-may-not-castle")),
        ('kind = "stars"|stars = "a4"|fewest = 1', "white", Message("lesson-file-pieces-missing")),
        ('kind = "orient"|turned = "maybe"', "turned",
         Message("lesson-file-write-boolean", field="turned")),
        ('kind = "Quiz"', "kind", Message("lesson-file-did-you-mean", word="quiz")),
        ('type = "quiz"', "type", Message("lesson-file-misspelt-field", field="kind")),
    ],
)  # fmt: skip
def test_a_fault_in_a_field_gets_its_true_cause(tmp_path, lines, place, cause):
    fault = fault_in(tmp_path, lines)
    assert place_of(fault) == f"exercise 1, {place}"
    assert has(fault, cause.key, **cause.arguments)


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ("hint = \u201cLook.\u201d", "lesson-syntax-curly-quotes"),
        ('hint = "Look.\u201d', "lesson-syntax-curly-quotes"),
        ('wrong.\u201cA\u201d = "No."', "lesson-syntax-curly-quotes"),
        ('hint = "A \u201cfork\u201d wins', "lesson-syntax-no-closing-quote"),
        ('hint = "Look|again."', "lesson-syntax-no-closing-quote"),
        ('hint = Look."', "lesson-syntax-no-opening-quote"),
        ("answer = Yes", "lesson-syntax-no-quotes"),
        ("moves = 1. e4 e5", "lesson-syntax-no-quotes"),
        ('hint = "Say "check" now."', "lesson-syntax-inner-quote"),
        ("hint = 'It's here.'", "lesson-syntax-apostrophe"),
        ('hint = """Look.|done = "Good."', "lesson-syntax-never-closed"),
        ('hint = """Look.', "lesson-syntax-never-closed"),
        ('hint = """|Look.|done = """|Good.|"""', "lesson-syntax-never-closed"),
        ('hint = "Left\\or right"', "lesson-syntax-backslash"),
        ('hint: "Look."', "lesson-syntax-colon"),
        ('hint "Look."', "lesson-syntax-no-equals"),
        ("hint =", "lesson-syntax-no-value"),
        ('hint = "Look.",', "lesson-syntax-punctuation"),
        ('hint = "Look." // why', "lesson-syntax-after-quote"),
        ('moves = "e4", "d4"', "lesson-syntax-several-strings"),
        ("moves = [e4, d4]", "lesson-syntax-open-list"),
        ('moves = ["e4", "d4"|hint = "Look."', "lesson-syntax-open-list"),
        ("within = 18 moves", "lesson-syntax-number"),
        ("guarded = True", "lesson-syntax-boolean"),
        ('wrong.The rook = "No."', "lesson-syntax-wrong-unquoted"),
        ('wrong."The rook"', "lesson-syntax-wrong-without-reason"),
        ('text = "Again."', "lesson-syntax-field-twice"),
        ("[exercise]", "lesson-syntax-heading"),
        ("[[exercise 2]]", "lesson-syntax-heading"),
        ("Exercise 2", "lesson-syntax-not-a-field"),
        ("```", "lesson-syntax-backticks"),
        ('hint\u200b = "Look."', "lesson-syntax-invisible"),
    ],
)
def test_a_syntax_error_gets_its_line_and_cause(tmp_path, lines, key):
    fault = fault_in(tmp_path, lines)
    assert (place_of(fault), fault.arguments["cause"]) == ("line 9", Message(key))


def test_a_sound_list_or_long_text_is_not_blamed_for_a_later_error(tmp_path):
    lines = 'choices = [|"check",|"none"]|hint = """A|B"""|done = Good'
    fault = fault_in(tmp_path, lines)
    assert (place_of(fault), fault.arguments["cause"].key) == ("line 14", "lesson-syntax-no-quotes")


@cache
def _sound_exercises():
    lesson = tomllib.loads((ROOT / "tests/release/lesson.toml").read_text("utf-8"))
    later = [
        {name: value for name, value in exercise.items() if name != "wrong"} | {"text": "E"}
        for path in sorted(BUILTIN_FOLDER.iterdir(), reverse=True)
        for exercise in tomllib.loads(path.read_text("utf-8"))["exercise"]
    ]
    return {exercise["kind"]: exercise for exercise in later + lesson["exercise"]}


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
    assert [fault for fault in faults if not is_from_the_catalogue(fault)] == []
