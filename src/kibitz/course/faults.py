"""Tells a teacher what is wrong with the fields of a lesson: where, why, and what to write."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from pydantic import ValidationError

from kibitz.course.fields import FieldError, FormError, Table, did_you_mean, suggestion
from kibitz.course.kinds.endings import PlayOut
from kibitz.course.kinds.legality import REASONS
from kibitz.course.kinds.status import STATES
from kibitz.course.lesson import AnyExercise, Lesson, Page
from kibitz.course.task import Exercise
from kibitz.reasons.names import listed
from kibitz.rules.errors import quoted

Place = list[str | int]
Written = Mapping[str, Any]

KINDS: dict[str, type[Exercise]] = {
    get_args(kind.model_fields["kind"].annotation)[0]: kind
    for kind in get_args(get_args(AnyExercise)[0])
}
NUMBERS = "fewest", "within", "count", "seconds"
SWITCHES = "test", "legend", "guarded", "turned", "coordinates"
_KINDS_ARE = f"The kinds are {listed(list(KINDS), 'and')}."
_TEXT = 'Write it as text in quotes, like {field} = "{example}".'
_NUMBER = "Write it as a whole number without quotes, like {field} = 3."
_SWITCH = "Write {field} = true or {field} = false, without quotes."
_EXAMPLES = {
    "title": "Knight forks", "summary": "Attack two pieces at once", "chapter": "Tactics",
    "article": "3.8", "white": "Kg1 Nf3 e4", "black": "Kg8 Nf6 e5", "after": "e4 e5",
    "fen": "4k3/8/8/8/8/8/8/R3K3 w", "play": "e4 e5", "moves": "Nf3", "move": "g1f3",
    "arrows": "e2e4", "goal": "check", "lesson": "castling", "answer": "3", "turn": "black",
    "side": "black", "ask": "find", "place": "a1 h1", "given": "a2-h2",
    **dict.fromkeys(["stars", "squares", "dots", "crosses", "rings", "fixed"], "e4 d5"),
}  # fmt: skip
_FORMS = {
    **dict.fromkeys(NUMBERS, _NUMBER),
    **dict.fromkeys(SWITCHES, _SWITCH),
    "page": "Begin each with [[page]], on a line of its own.",
    "exercise": "Begin each with [[exercise]], on a line of its own.",
    "choices": 'Write it as a list, like choices = ["check", "checkmate"].',
    "reasons": 'Write it as a list, like reasons = ["blocked", "pinned"].',
}
_WRONG = {
    "quiz": 'Give each wrong choice its own line, with why: wrong."The rook" = "Why it is wrong."',
    "mark": 'Give each wrong square its own line, with why: wrong.e4 = "Why it is wrong."',
}
_VALUES: dict[str, list[str]] = {
    "turn": ["white", "black"],
    "side": ["white", "black"],
    "ask": ["find", "name"],
    "choices": list(STATES),
    "reasons": [str(reason) for reason in REASONS],
}
# What people call a field before they have learnt its name here. The first that fits is meant.
_OTHER_NAMES = {
    "name": "title", "description": "summary text", "question": "text", "prompt": "text",
    "position": "fen", "type": "kind", "side": "turn", "color": "turn", "colour": "turn",
    "to_move": "turn", "tomove": "turn", "solution": "moves answer move", "answer": "moves move",
    "correct": "answer moves", "moves": "play move fewest within", "options": "wrong choices",
    "choices": "wrong", "explanation": "done", "time": "seconds", "highlight": "rings",
    "fewest": "within", "within": "fewest",
}  # fmt: skip
_LIMITS = {
    "string_too_long": "This is too long. Use at most {max_length} characters.",
    "too_long": "There are too many. Give at most {max_length}.",
    "greater_than_equal": "This must be at least {ge}.",
    "less_than_equal": "This must be at most {le}.",
}
_BELONGS_AT_TOP = "This belongs to the whole lesson. Move it above the first [[page]]."
_NEEDS_HEADING = "This belongs to a page or an exercise. Put [[page]] or [[exercise]] above it."
_NOT_ON_A_PAGE = "A page has no such field. If this is an exercise, begin it with [[exercise]]."
_OTHER_KIND = 'An exercise of the kind "{kind}" has no such field. Remove it, or change the kind.'
_OTHER_TURN = "{side} is to move here, but this works only with {other} to move. {remedy}"
_SET_TURN = 'Write turn = "{colour}".'
_SET_TURN_IN_FEN = "In the FEN, write {letter} after the pieces."
_OR_ELSE = "{turn} If {side} is meant to move, the fault is in {field}: {why}"


def explain_invalid(error: ValidationError, lesson: Written) -> tuple[str, str]:
    """The place, such as "exercise 3, stars", and what is wrong there."""
    # A misspelt field is also a missing one, and the spelling is the cause.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    place: Place = list(fault["loc"])
    table: type[Table] = Lesson
    written, outer = lesson, place[:2] if len(place) > 1 else []
    if outer:
        written, place = lesson[str(outer[0])][outer[1]], place[2:]
        if not isinstance(written, dict):
            return str(outer[0]), _FORMS[str(outer[0])]
        if fault["type"].startswith("union_tag"):
            name, why = _kind_fault(written)
            return _in_words([*outer, name]), why
        table = Page if outer[0] == "page" else KINDS[str(place.pop(0))]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, FieldError):
        name, why = _with_turn(cause, written, lambda it: table.model_validate({**written, **it}))
        return _in_words([*outer, name]), why
    if fault["type"] == "extra_forbidden":
        why = _unknown_field(str(place[0]), table, written)
    else:
        why = _bad_value(str(place[0]), fault, written)
    return _in_words([*outer, *(part for part in place if part != "[key]")]), why


def explain_unsolved(error: FieldError, exercise: Exercise) -> tuple[str, str]:
    """The field at fault in an exercise that cannot be solved as stated, and why."""
    written = exercise.model_dump(include={"kind", "fen", "turn"}, exclude_none=True)

    def changed(change: Written) -> Exercise:
        other = exercise.model_copy(update=change)
        other.check(other.board())
        return other

    return _with_turn(error, written, changed)


def _kind_fault(written: Written) -> tuple[str, str]:
    if "kind" not in written:
        for name in (name for name in written if _meant(name, ["kind"])):
            return name, "There is no such field. Did you mean kind?"
        return "kind", f"This is missing. {_KINDS_ARE}"
    return "kind", f"There is no such kind. {did_you_mean(str(written['kind']), KINDS, _KINDS_ARE)}"


def _names(table: type[Table]) -> list[str]:
    return [field.alias or name for name, field in table.model_fields.items()]


def _meant(name: str, known: list[str]) -> str | None:
    others = _OTHER_NAMES.get(name.lower(), "").split()
    return next((it for it in others if it in known), None) or suggestion(name, known)


def _unknown_field(name: str, table: type[Table], written: Written) -> str:
    known = _names(table)
    of_exercises = any(name in _names(kind) for kind in KINDS.values())
    is_real = of_exercises or name in _names(Page) or name in _names(Lesson)
    meant = _meant(name, [it for it in known if it not in written or it in ("page", "exercise")])
    if table is Lesson and is_real:
        return _NEEDS_HEADING
    if name in _names(Lesson):
        if name in ("title", "summary") and isinstance(written.get("text"), str):
            return f"Only the whole lesson has a {name}, above the first [[page]]."
        return _BELONGS_AT_TOP
    if table is Page and "kind" in written:
        return _NOT_ON_A_PAGE
    if meant and (not is_real or name in _OTHER_NAMES or meant.startswith(name)):
        return f"There is no such field. Did you mean {meant}?"
    if table is Page and of_exercises:
        return _NOT_ON_A_PAGE
    if of_exercises:
        return _OTHER_KIND.format(kind=written["kind"])
    if is_real:
        return "Only a page has this field. Remove it from the exercise."
    return f"There is no such field. The fields here are {listed(known, 'and')}."


def _bad_value(name: str, fault: Mapping[str, Any], written: Written) -> str:
    kind, context = fault["type"], fault.get("ctx", {})
    if kind == "value_error" and not isinstance(context["error"], FormError):
        return str(context["error"])
    if kind in _LIMITS:
        return _LIMITS[kind].format(**context)
    if kind in ("literal_error", "enum"):
        values = listed([f'"{value}"' for value in _VALUES[name]], "or")
        return f"This must be {values}, in small letters."
    if name == "wrong":
        form = _WRONG[written["kind"]]
    else:
        form = _FORMS.get(name, _TEXT).format(field=name, example=_EXAMPLES.get(name, "..."))
    return f"This is missing. {form}" if kind in ("missing", "too_short") else form


def _with_turn(
    error: FieldError, written: Written, changed: Callable[[Written], Table]
) -> tuple[str, str]:
    """Blames the side to move if the table is sound once the other side is given the move."""
    fen = written.get("fen", "").split()
    is_black = fen[1:2] == ["b"] if fen else written.get("turn") == "black"
    side, other, letter = ("Black", "White", "w") if is_black else ("White", "Black", "b")
    change = {"fen": " ".join([fen[0], letter, *fen[2:]])} if fen else {"turn": other.lower()}
    try:
        other_way = changed(change)
        # In an ending only one side can mate, whatever else may be wrong.
        if isinstance(other_way, Exercise) and not isinstance(other_way, PlayOut):
            other_way.prove()
    except (ValidationError, FieldError):
        return error.field, str(error)
    remedy = (_SET_TURN_IN_FEN if fen else _SET_TURN).format(colour=other.lower(), letter=letter)
    why = _OTHER_TURN.format(side=side, other=other, remedy=remedy)
    if not isinstance(other_way, PlayOut):
        why = _OR_ELSE.format(turn=why, side=side, field=error.field, why=error)
    return "fen" if fen else "turn", why


def _in_words(place: Place) -> str:
    words = ""
    for part in place:
        if isinstance(part, int):
            words += f" {part + 1}"
        else:
            is_plain = part.isprintable() and 0 < len(part) <= 30
            words += f", {part if is_plain else quoted(part)}"
    return words.removeprefix(", ")
