"""Refusals, endings and errors carry a message, and are still plain values with English text."""

import copy
import dataclasses
import json
import pickle

import pytest

import kibitz
from kibitz import Board, IllegalMoveError, Reason, Refusal, explain, explain_ending
from kibitz.messages import Message, current_language, message_of, verbatim

BLOCKED = "Your own pawn on e2 is in the way, and a bishop can't jump."
MATED = "R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1"


def unpickled(value):
    return pickle.loads(pickle.dumps(value))


def test_a_refusal_equals_one_that_is_built_from_its_fields():
    refusal = explain(Board(), "Bc4")
    built = Refusal(
        Reason.BLOCKED, BLOCKED, (kibitz.E2,), ((kibitz.F1, kibitz.E2),), "3.5", "bishop"
    )
    assert (refusal, hash(refusal), repr(refusal)) == (built, hash(built), repr(built))
    assert (refusal.message.key, built.message) == ("refusal-blocked-by-own", verbatim(BLOCKED))


def test_text_is_rendered_at_its_first_use():
    ending = explain_ending(Board(MATED))
    assert not any("text" in vars(it) for it in (explain(Board(), "Bc4"), ending, *ending.details))


def test_text_is_english_whatever_the_readers_language():
    token = current_language.set("de")
    try:
        assert explain(Board(), "Bc4").text == BLOCKED
    finally:
        current_language.reset(token)


def test_an_ending_is_a_dataclass_of_plain_values():
    ending = explain_ending(Board(MATED))
    assert json.loads(json.dumps(dataclasses.asdict(ending)))["text"] == ending.text
    assert dataclasses.replace(ending, text="Mate.").message == verbatim("Mate.")
    assert not hasattr(ending, "winner")
    with pytest.raises(dataclasses.FrozenInstanceError):
        ending.text = ""


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, unpickled])
def test_a_copy_keeps_its_message(duplicate):
    for original in explain(Board(), "Bc4"), explain_ending(Board(MATED)):
        twin = duplicate(original)
        assert (twin, twin.message) == (original, original.message)


def test_a_pickle_keeps_its_text_when_a_key_is_gone():
    stored = pickle.dumps(explain(Board(), "Bc4"))
    assert pickle.loads(stored.replace(b"blocked-by-own", b"BLOCKED-BY-OWN")).text == BLOCKED


@pytest.mark.parametrize(
    ("call", "text", "kind", "key"),
    [
        (Board().parse_move, "Bc4", IllegalMoveError, "refusal-blocked-by-own"),
        (Board, "8/8/8/8/8/8/8/K7", ValueError, "notation-position-no-king"),
        (kibitz.parse_square, "i9", ValueError, "notation-square"),
    ],
)
def test_an_error_about_input_keeps_its_class_and_message_in_a_pickle(call, text, kind, key):
    with pytest.raises(kind) as raised:
        call(text)
    error = unpickled(raised.value)
    message = message_of(error)
    assert (type(error), message.key, error.args) == (kind, key, (str(message),))


@pytest.mark.parametrize("args", [(), ("No.",), ("No.", 2)])
def test_a_script_can_raise_a_move_error_like_any_value_error(args):
    error = unpickled(IllegalMoveError(*args))
    assert (error.args, str(error), error.refusal) == (args, str(ValueError(*args)), None)
    assert error.message == Message("verbatim", text=str(error))
