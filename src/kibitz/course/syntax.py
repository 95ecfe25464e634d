"""Tells a teacher why a file is not TOML, by looking at the line on which the reader stopped."""

import re
import tomllib

from kibitz.course.faults import NUMBERS, SWITCHES

_CURLY = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
_NAME = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_KEY = rf"{_NAME}(?: *\. *{_NAME})*"
_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'[^']*')"""
_OPENER = re.compile(r"""[^=#]*= *(\[|"{3}|'{3})""")

_USE_STRAIGHT = 'Put text in straight quotes ("), not curly ones.'
_HEADING = (
    "A heading is [[page]] or [[exercise]], with two brackets on each side, alone on its line."
)
_TWICE = (
    "This field is given twice. Remove one, or if a new page or exercise begins here, "
    "put [[page]] or [[exercise]] above it."
)
_WRONG_TWICE = 'Give each wrong choice just once, like wrong."The rook" = "Why it is wrong."'
_NEVER_CLOSED = "The three quotes that open this text are never closed. End it with the same three."
_OPEN_LIST = "This list needs quotes around each item, commas between them, and ] at its end."
_BACKSLASH = "A backslash has a special meaning in text. Remove it, or write it twice."
_STRAY_SIGN = 'Before the = there must be only the name of a field, like text = "Give check."'

# In both tables, the first pattern that matches gives the cause.
_LINE_SLIPS = {
    r"\{\\rtf": "The file is saved as rich text. Save it as plain text.",
    r"```": "Remove this line. The three backticks are no part of a lesson.",
    r".*[\x00-\x08\x0b-\x1f\x7f\u200b-\u200f\u2060\ufeff]": (
        "This line holds an invisible character. Type the line again."
    ),
    r"\[": _HEADING,
    rf"[\w. ]*[{_CURLY}].*=": _USE_STRAIGHT,
    r"wrong *\.[^=]*$": 'A wrong choice needs its reason: wrong."The rook" = "Why it is wrong."',
    rf"(?!{_KEY} *=)wrong\b[^=]*=": (
        'Write a full stop and then the choice in quotes: wrong."The rook" = "Why it is wrong."'
    ),
    r"[\w-]+ *:": "Write = between the field's name and its value, in place of the colon.",
    r"""[a-z]+ +(["'].*|\d+|true|false)$""": "Write = between the field's name and its value.",
    rf"(?!{_KEY} *=)\w[\w ]*=": "A field's name is one word, in the letters a to z.",
    r"(?!.*=)|//|;|=": (
        'This line is not a field. Write it like text = "...", or begin it with # for a note.'
    ),
}
_VALUE_SLIPS = {
    r"$|#": "There is nothing after the =. Give a value, or remove the line.",
    r"=": "Write just one = here.",
    rf"""\[? *[{_CURLY}]|"[^"]*[{_CURLY}][.,]?$""": _USE_STRAIGHT,
    r"\[": _OPEN_LIST,
    r"\{": 'Give each on its own line, like wrong."The rook" = "Why it is wrong."',
    rf"(?:{_STRING}|\d+|true|false) *[,;.]$": "Remove the punctuation at the end of this line.",
    rf"{_STRING}(?: *[,;] *{_STRING}| +{_STRING})+$": (
        'Put all of these inside one pair of quotes, like "e4 d5".'
    ),
    rf"""(?:{_STRING}|\d+|true|false),? +\w+ *=""": "Put each field on a line of its own.",
    r"'.*'.*'$": 'An apostrophe ends text in single quotes. Put the text in double quotes (").',
    r'".*".*"$': (
        "A quote (\") inside the text ends it too early. Inside text, use single quotes (')."
    ),
    rf"{_STRING}.": "Something follows the closing quote. Move it inside, or put # before it.",
    r"""["']""": (
        "The closing quote is missing. If the text goes on over several lines, "
        'begin and end it with three quotes (""").'
    ),
    r""".*["']$""": 'The opening quote (") is missing.',
}
_UNQUOTED = {
    **dict.fromkeys(NUMBERS, "Write this as a whole number in digits, like 3, with nothing else."),
    **dict.fromkeys(SWITCHES, "Write true or false, in small letters and without quotes."),
}
_NO_QUOTES = 'Put what follows the = in straight quotes ("), at its start and at its end.'


def explain_syntax(error: tomllib.TOMLDecodeError, text: str) -> tuple[str, str]:
    """The place, such as "line 3", and what is wrong there."""
    lines, complaint = text.split("\n"), str(error)
    stopped = re.search(r"at line (\d+)", complaint)
    number = int(stopped[1]) if stopped else len(text.rstrip().split("\n"))
    if complaint.startswith("Unescaped") or re.match("Invalid hex|Escaped char", complaint):
        return f"line {number}", _BACKSLASH
    if opening := _left_open(lines, number, stopped is None):
        return f"line {opening}", _OPEN_LIST if _opens_list(lines[opening - 1]) else _NEVER_CLOSED
    line = lines[number - 1].strip(" \t").replace("\t", " ")
    if complaint.startswith(("Cannot", "Duplicate")):
        twice = _WRONG_TWICE if line.startswith("wrong") else _TWICE
        return f"line {number}", _HEADING if line.startswith("[") else twice
    return f"line {number}", _slip_in(line[:2000])


def _left_open(lines: list[str], number: int, is_at_end: bool) -> int | None:
    """The line, if any, that began a list or a long text which was not closed as it should be."""
    openers = [index for index, line in enumerate(lines[:number]) if _OPENER.match(line)]
    if not openers:
        return None
    last = openers[-1]
    if not _is_toml(lines[:last]):
        # The three quotes that were meant to open this text have closed the one before.
        return openers[-2:][0] + 1
    is_inside = not _is_toml(lines[: number - 1])
    if _opens_list(lines[last]):
        return last + 1 if is_inside else None
    return last + 1 if is_at_end and (is_inside or last + 1 == number) else None


def _opens_list(line: str) -> bool:
    return line.partition("=")[2].lstrip().startswith("[")


def _is_toml(lines: list[str]) -> bool:
    try:
        tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError:
        return False
    return True


def _slip_in(line: str) -> str:
    if cause := _first_match(_LINE_SLIPS, line):
        return cause
    field = re.fullmatch(rf"({_KEY}) *= *(.*)", line)
    if field is None:
        return _STRAY_SIGN
    if not re.sub(_STRING, "", field[1]).isascii():
        return "A field's name is one word, in the letters a to z. Put a wrong choice in quotes."
    return _first_match(_VALUE_SLIPS, field[2]) or _UNQUOTED.get(field[1], _NO_QUOTES)


def _first_match(causes: dict[str, str], text: str) -> str | None:
    return next((cause for pattern, cause in causes.items() if re.match(pattern, text)), None)
