"""Tells a teacher what is wrong with the fields of a lesson: where, why, and what to write."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from pydantic import ValidationError

from kibitz.course.exercise import Exercise
from kibitz.course.fields import FieldError, NotTextError, Section, closest_word, did_you_mean
from kibitz.course.kinds.endings import MateBareKing
from kibitz.course.kinds.legality import REASON_LABELS
from kibitz.course.kinds.status import STATUS_LABELS
from kibitz.course.lesson import AnyExercise, Lesson, Page
from kibitz.messages import Message, message_of, paragraph
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.piece import COLOR_NAMES

Place = tuple[str | Message, ...]
"""The way to a field from the outside in, which reads like "exercise 3, stars"."""
Fields = Mapping[str, Any]

KINDS: dict[str, type[Exercise]] = {
    get_args(kind.model_fields["kind"].annotation)[0]: kind
    for kind in get_args(get_args(AnyExercise)[0])
}
NUMBER_FIELDS = "fewest", "within", "count", "seconds"
BOOLEAN_FIELDS = "test", "legend", "guarded", "turned", "coordinates", "coach"
_MISSING = Message("lesson-file-missing")
_KINDS_ARE = Message("lesson-file-kinds-are", kinds=tuple(KINDS))
_EXAMPLES: dict[str, str | Message] = {
    "title": Message("lesson-file-example-title"),
    "summary": Message("lesson-file-example-summary"),
    "chapter": Message("lesson-file-example-chapter"),
    "article": "3.8", "white": "Kg1 Nf3 e4", "black": "Kg8 Nf6 e5", "after": "e4 e5",
    "fen": "4k3/8/8/8/8/8/8/R3K3 w", "play": "e4 e5", "moves": "Nf3", "move": "g1f3",
    "arrows": "e2e4", "goal": "check", "lesson": "castling", "answer": "3", "turn": "black",
    "side": "black", "ask": "find", "place": "a1 h1", "given": "a2-h2", "id": "1",
    "lines": "Nc7 Kd7 Nxa8", "threat": "Qxf7", "refutation": "exd5", "puzzles": "fork",
    **dict.fromkeys(["stars", "squares", "dots", "crosses", "rings", "fixed"], "e4 d5"),
}  # fmt: skip
_HOW_TO_WRITE = {
    **{name: Message("lesson-file-write-number", field=name) for name in NUMBER_FIELDS},
    **{name: Message("lesson-file-write-boolean", field=name) for name in BOOLEAN_FIELDS},
    "page": Message("lesson-file-write-heading", heading="[[page]]"),
    "exercise": Message("lesson-file-write-heading", heading="[[exercise]]"),
    "choices": Message("lesson-file-write-list", example='choices = ["check", "checkmate"]'),
    "reasons": Message("lesson-file-write-list", example='reasons = ["blocked", "pinned"]'),
}
_HOW_TO_WRITE_WRONG = {
    "quiz": Message("lesson-file-write-wrong-choices"),
    "mark": Message("lesson-file-write-wrong-squares"),
}
_ALLOWED_VALUES: dict[str, list[str]] = {
    "turn": ["white", "black"],
    "side": ["white", "black"],
    "ask": ["find", "name"],
    "choices": list(STATUS_LABELS),
    "reasons": [str(reason) for reason in REASON_LABELS],
}
# What people call a field before they have learnt its name here. The first that fits is meant.
_SYNONYMS = {
    "name": "title", "description": "summary text", "question": "text", "prompt": "text",
    "position": "fen", "type": "kind", "side": "turn", "color": "turn", "colour": "turn",
    "to_move": "turn", "tomove": "turn", "solution": "moves lines answer move",
    "answer": "moves move", "correct": "answer moves", "moves": "play move lines fewest within",
    "options": "wrong choices", "choices": "wrong", "explanation": "done", "time": "seconds",
    "highlight": "rings", "fewest": "within", "within": "fewest",
}  # fmt: skip


def item_place(field: str, index: int) -> Message:
    """Names an item of a list by its number from 1, like "exercise 3"."""
    return Message("lesson-file-place-item", field=field, number=index + 1)


def explain_invalid(error: ValidationError, lesson: Fields) -> tuple[Place, Message]:
    """Returns the place and the cause of the first of pydantic's errors."""
    # A misspelt field is also a missing one, and the spelling is the cause.
    first = min(error.errors(), key=lambda it: it["type"] != "extra_forbidden")
    location = list(first["loc"])
    model: type[Section] = Lesson
    fields, outer = lesson, location[:2] if len(location) > 1 else []
    if outer:
        heading = str(outer[0])
        fields, location = lesson[heading][outer[1]], location[2:]
        if not isinstance(fields, dict):
            return (heading,), _HOW_TO_WRITE[heading]
        if first["type"].startswith("union_tag"):
            name, cause = _explain_kind(fields)
            return _place([*outer, name]), cause
        model = Page if heading == "page" else KINDS[str(location.pop(0))]
    raised = first.get("ctx", {}).get("error")
    if isinstance(raised, FieldError):
        field, cause = _blame_turn(
            raised, fields, lambda it: model.model_validate({**fields, **it})
        )
        return (*_place(outer), field), cause
    if first["type"] == "extra_forbidden":
        cause = _explain_unknown_field(str(location[0]), model, fields)
    else:
        cause = _explain_value(str(location[0]), first, fields)
    return _place([*outer, *(part for part in location if part != "[key]")]), cause


def explain_unsolvable(error: FieldError, exercise: Exercise) -> tuple[str | Message, Message]:
    """Returns the field at fault in an exercise that cannot be solved as stated, and the cause."""
    fields = exercise.model_dump(include={"kind", "fen", "turn"}, exclude_none=True)

    def with_change(change: Fields) -> Exercise:
        other = exercise.model_copy(update=change)
        other.check(other.board())
        return other

    return _blame_turn(error, fields, with_change)


def _explain_kind(fields: Fields) -> tuple[str, Message]:
    if "kind" not in fields:
        for name in (name for name in fields if _field_meant(name, ["kind"])):
            return name, Message("lesson-file-misspelt-field", field="kind")
        return "kind", paragraph(_MISSING, _KINDS_ARE)
    advice = did_you_mean(str(fields["kind"]), KINDS, _KINDS_ARE)
    return "kind", paragraph(Message("lesson-file-unknown-kind"), advice)


def _field_names(model: type[Section]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _field_meant(name: str, known: list[str]) -> str | None:
    synonyms = _SYNONYMS.get(name.lower(), "").split()
    return next((it for it in synonyms if it in known), None) or closest_word(name, known)


def _explain_unknown_field(name: str, model: type[Section], fields: Fields) -> Message:
    known = _field_names(model)
    of_exercises = any(name in _field_names(kind) for kind in KINDS.values())
    exists = of_exercises or name in _field_names(Page) or name in _field_names(Lesson)
    unused = [it for it in known if it not in fields or it in ("page", "exercise")]
    meant = _field_meant(name, unused)
    if name == "id":
        return Message("lesson-file-only-exercise-has-id")
    if model is Lesson and exists:
        return Message("lesson-file-needs-heading")
    if name in _field_names(Lesson):
        if name in ("title", "summary") and isinstance(fields.get("text"), str):
            return Message("lesson-file-only-lesson-has", field=name)
        return Message("lesson-file-belongs-at-top")
    if model is Page and "kind" in fields:
        return Message("lesson-file-not-on-a-page")
    if meant and (not exists or name in _SYNONYMS or meant.startswith(name)):
        return Message("lesson-file-misspelt-field", field=meant)
    if model is Page and of_exercises:
        return Message("lesson-file-not-on-a-page")
    if of_exercises:
        return Message("lesson-file-not-in-this-kind", kind=fields["kind"])
    if exists:
        return Message("lesson-file-only-on-a-page")
    return Message("lesson-file-unknown-field", fields=tuple(known))


def _explain_value(name: str, error: Mapping[str, Any], fields: Fields) -> Message:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error" if not isinstance(context["error"], NotTextError):
            return message_of(context["error"])
        case "too_long":
            return Message("lesson-file-too-many", limit=context["max_length"])
        case "greater_than_equal":
            return Message("lesson-file-too-small", limit=context["ge"])
        case "less_than_equal":
            return Message("lesson-file-too-great", limit=context["le"])
        case "literal_error" | "enum":
            values = tuple(f'"{value}"' for value in _ALLOWED_VALUES[name])
            return Message("lesson-file-allowed-values", values=values)
        case "missing" | "too_short":
            return paragraph(_MISSING, _how_to_write(name, fields))
    return _how_to_write(name, fields)


def _how_to_write(name: str, fields: Fields) -> Message:
    if name == "wrong":
        return _HOW_TO_WRITE_WRONG.get(fields["kind"], Message("lesson-file-write-wrong-moves"))
    as_text = Message("lesson-file-write-text", field=name, example=_EXAMPLES.get(name, "..."))
    return _HOW_TO_WRITE.get(name, as_text)


def _blame_turn(
    error: FieldError, fields: Fields, with_change: Callable[[Fields], Section]
) -> tuple[str | Message, Message]:
    """Returns the error's field and cause, or blames the turn if changing that would mend it."""
    fen = fields.get("fen", "").split()
    turn = fen[1:2] != ["b"] if fen else fields.get("turn") != "black"
    other_name, letter = COLOR_NAMES[not turn], "b" if turn else "w"
    change = {"fen": " ".join([fen[0], letter, *fen[2:]])} if fen else {"turn": other_name}
    try:
        changed = with_change(change)
        # In an ending only one side can mate, whatever else may be wrong.
        if isinstance(changed, Exercise) and not isinstance(changed, MateBareKing):
            changed.prove()
    except (ValidationError, FieldError):
        return error.field, error.message
    side = side_arg(turn)
    sentences = [
        Message("lesson-file-other-turn", side=side, other=side_arg(not turn)),
        Message("lesson-file-set-turn-in-fen", letter=letter)
        if fen
        else Message("lesson-file-set-turn", value=other_name),
    ]
    if not isinstance(changed, MateBareKing):
        field, why = error.field, error.message
        sentences.append(Message("lesson-file-if-turn-is-right", side=side, field=field, why=why))
    return "fen" if fen else "turn", paragraph(*sentences)


def _place(location: Sequence[str | int]) -> Place:
    """Turns pydantic's location, such as ["exercise", 2, "stars"], into a place."""
    place: list[str | Message] = []
    for part in location:
        if isinstance(part, int):
            place[-1] = item_place(str(place[-1]), part)
        else:
            place.append(part if part.isprintable() and 0 < len(part) <= 30 else quoted(part))
    return tuple(place)
