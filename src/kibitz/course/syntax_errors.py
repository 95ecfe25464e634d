"""Tells a teacher why a file is not TOML, by looking at the line on which tomllib stopped."""

import re
import tomllib

from kibitz.course.field_errors import BOOLEAN_FIELDS, NUMBER_FIELDS
from kibitz.messages import Message

_CURLY = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
_NAME = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_KEY = rf"{_NAME}(?: *\. *{_NAME})*"
_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'[^']*')"""
_OPENER = re.compile(r"""[^=#]*= *(\[|"{3}|'{3})""")

_USE_STRAIGHT = Message("lesson-syntax-curly-quotes")
_HEADING = Message("lesson-syntax-heading")
_TWICE = Message("lesson-syntax-field-twice")
_WRONG_TWICE = Message("lesson-syntax-wrong-twice")
_NEVER_CLOSED = Message("lesson-syntax-never-closed")
_OPEN_LIST = Message("lesson-syntax-open-list")
_BACKSLASH = Message("lesson-syntax-backslash")
_STRAY_SIGN = Message("lesson-syntax-stray-sign")

# In both tables, the first pattern that matches gives the cause.
_LINE_MISTAKES = {
    r"\{\\rtf": Message("lesson-syntax-rich-text"),
    r"```": Message("lesson-syntax-backticks"),
    r".*[\x00-\x08\x0b-\x1f\x7f\u200b-\u200f\u2060\ufeff]": Message("lesson-syntax-invisible"),
    r"\[": _HEADING,
    rf"[\w. ]*[{_CURLY}].*=": _USE_STRAIGHT,
    r"wrong *\.[^=]*$": Message("lesson-syntax-wrong-without-reason"),
    rf"(?!{_KEY} *=)wrong\b[^=]*=": Message("lesson-syntax-wrong-unquoted"),
    r"[\w-]+ *:": Message("lesson-syntax-colon"),
    r"""[a-z]+ +(["'].*|\d+|true|false)$""": Message("lesson-syntax-no-equals"),
    rf"(?!{_KEY} *=)\w[\w ]*=": Message("lesson-syntax-name-not-a-word"),
    r"(?!.*=)|//|;|=": Message("lesson-syntax-not-a-field"),
}
_VALUE_MISTAKES = {
    r"$|#": Message("lesson-syntax-no-value"),
    r"=": Message("lesson-syntax-two-equals"),
    rf"""\[? *[{_CURLY}]|"[^"]*[{_CURLY}][.,]?$""": _USE_STRAIGHT,
    r"\[": _OPEN_LIST,
    r"\{": Message("lesson-syntax-inline-table"),
    rf"(?:{_STRING}|\d+|true|false) *[,;.]$": Message("lesson-syntax-punctuation"),
    rf"{_STRING}(?: *[,;] *{_STRING}| +{_STRING})+$": Message("lesson-syntax-several-strings"),
    rf"""(?:{_STRING}|\d+|true|false),? +\w+ *=""": Message("lesson-syntax-several-fields"),
    r"'.*'.*'$": Message("lesson-syntax-apostrophe"),
    r'".*".*"$': Message("lesson-syntax-inner-quote"),
    rf"{_STRING}.": Message("lesson-syntax-after-quote"),
    r"""["']""": Message("lesson-syntax-no-closing-quote"),
    r""".*["']$""": Message("lesson-syntax-no-opening-quote"),
}
_UNQUOTED = {
    **dict.fromkeys(NUMBER_FIELDS, Message("lesson-syntax-number")),
    **dict.fromkeys(BOOLEAN_FIELDS, Message("lesson-syntax-boolean")),
}
_NO_QUOTES = Message("lesson-syntax-no-quotes")


def explain_syntax(error: tomllib.TOMLDecodeError, text: str) -> tuple[int, Message]:
    """Returns the number of the line at fault, and the cause."""
    # Before Python 3.14, tomllib gives the line and the kind of error only in its English text.
    lines, complaint = text.split("\n"), str(error)
    stopped = re.search(r"at line (\d+)", complaint)
    number = int(stopped[1]) if stopped else len(text.rstrip().split("\n"))
    if complaint.startswith("Unescaped") or re.match("Invalid hex|Escaped char", complaint):
        return number, _BACKSLASH
    if opening := _unclosed_line(lines, number, stopped is None):
        return opening, _OPEN_LIST if _opens_list(lines[opening - 1]) else _NEVER_CLOSED
    line = lines[number - 1].strip(" \t").replace("\t", " ")
    if complaint.startswith(("Cannot", "Duplicate")):
        twice = _WRONG_TWICE if line.startswith("wrong") else _TWICE
        return number, _HEADING if line.startswith("[") else twice
    return number, _explain_line(line[:2000])


def _unclosed_line(lines: list[str], number: int, is_at_end: bool) -> int | None:
    """Returns the number of the line that opened a list or a long text without closing it."""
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


def _explain_line(line: str) -> Message:
    if cause := _first_match(_LINE_MISTAKES, line):
        return cause
    field = re.fullmatch(rf"({_KEY}) *= *(.*)", line)
    if field is None:
        return _STRAY_SIGN
    if not re.sub(_STRING, "", field[1]).isascii():
        return Message("lesson-syntax-name-not-ascii")
    return _first_match(_VALUE_MISTAKES, field[2]) or _UNQUOTED.get(field[1], _NO_QUOTES)


def _first_match(causes: dict[str, Message], text: str) -> Message | None:
    return next((cause for pattern, cause in causes.items() if re.match(pattern, text)), None)
