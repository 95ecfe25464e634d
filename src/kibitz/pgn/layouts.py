"""Rewrites the layouts in which people type a score sheet as standard movetext.

Every line end stays where it is, so a fault still names its line. Words that are no moves become
comments, so nothing is lost.
"""

import re
from collections.abc import Iterator

from kibitz.pgn.spellings import DASHES
from kibitz.pgn.tag_lines import WRAPPER, label_length

DRAW_OFFER = "(=)"
"""The Laws' mark on a score sheet. As PGN it would be a variation that holds a glyph."""

_BRACED = r"\{[^}]*+\}?"
_COMMENT = re.compile(rf"({_BRACED}|;[^\r\n]*+)")
_SEMICOLON = re.compile(rf"({_BRACED})|;")
_LONG_WORD = re.compile(r"(?<![\w-])[^\W\d]{4,}+(?![\w=-]| +[-xX\u0445] )")
_BRACKET = re.compile(r"([()])")
_QUOTE = re.compile("[\"'`\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb|]")
_DASH = f"[{re.escape(DASHES)}]"
_NUMBER_END = re.compile(r"(?<![^\s,])[1-9]\d{0,3}[ \t]?\Z")
_NUMBER_AND_DASH = re.compile(
    rf"(?<![^\s,])([1-9]\d{{0,3}})[ \t]?{_DASH}(?=[ \t]*+(?:[^\W\d]|[♔-♟]|0{_DASH}0))"
)
_SPACED_CAPTURE = re.compile(r"(?<=[^\s.])[ \t]++[xX\u00d7\u0445][ \t]*+(?=\w\d)")
_SPACED_DASH = re.compile(rf"(?<=[\w+#!?♔-♟])[ \t]++{_DASH}[ \t]++(?=[\w♔-♟])")
_DASH_AFTER_MOVE = re.compile(rf"(?<=[1-8+#!?]){_DASH}(?=[^\W\d]|[♔-♟]|0-0)")
_CLOSING_WORDS = re.compile(
    r"\b(?:and )?(?:(?P<side>white|black) +)?"
    r"(?:(?P<loses>resign(?:s|ed)?|los(?:es|t)|forfeit(?:s|ed))|(?P<wins>wins|won)"
    r"|(?P<draw>(?:agreed )?drawn?(?: agreed)?|stalemate)|checkmate)"
    r"(?: (?:on|by) (?:time|resignation|checkmate|agreement|repetition))?\b",
    re.IGNORECASE,
)


def standard_layouts(movetext: str) -> Iterator[str]:
    """Yields the standard movetexts that this one may stand for. Only the board can tell which.

    A dash may join the squares of one move, as in `d2 - d4`, or part two moves, as in `d4 - d5`.
    """
    label = movetext[: label_length(movetext)]
    words = _QUOTE.sub(" ", label).strip()
    text = _without_separating_semicolons(movetext[len(label) :])
    parts = _COMMENT.split(text)
    parts[::2] = map(_tidy, _without_number_brackets(parts[::2]))
    seen = set()
    for spaced, attached in (("-", r"\g<0>"), (" ", r"\g<0>"), (" ", " ")):
        variant = parts.copy()
        variant[::2] = (
            _DASH_AFTER_MOVE.sub(attached, _SPACED_DASH.sub(spaced, part)) for part in parts[::2]
        )
        if (text := "".join(variant)) not in seen:
            seen.add(text)
            yield f"{{{words}}} {text}" if words else text


def result_in_words(movetext: str) -> str | None:
    """Returns the result that closing words such as "Black resigns" give, if they give one."""
    ending = _COMMENT.split(movetext)[-1][-100:].rstrip(". !")
    found = next((it for it in _CLOSING_WORDS.finditer(ending) if it.end() == len(ending)), None)
    if found is None:
        return None
    if found["draw"]:
        return "1/2-1/2"
    if not found["side"] or not (found["wins"] or found["loses"]):
        return None
    return "1-0" if (found["side"].lower() == "white") == bool(found["wins"]) else "0-1"


def _without_separating_semicolons(text: str) -> str:
    """In PGN a semicolon opens a comment. Several, with only moves between them, part columns."""
    comments = [part for part in _COMMENT.findall(text) if part[0] == ";"]
    if sum(comment.count(";") for comment in comments) < 2:
        return text
    if any(_LONG_WORD.search(_CLOSING_WORDS.sub("", comment)) for comment in comments):
        return text
    return _SEMICOLON.sub(lambda found: found[1] or " ", text)


def _without_number_brackets(parts: list[str]) -> Iterator[str]:
    """Turns `1)` into `1.`, wherever that bracket closes no variation."""
    depth = 0
    for part in parts:
        pieces = _BRACKET.split(part)
        for index in range(1, len(pieces), 2):
            if pieces[index] == "(":
                depth += 1
            elif depth:
                depth -= 1
            elif _NUMBER_END.search(pieces[index - 1][-7:]):
                pieces[index] = "."
        yield "".join(pieces)


def _tidy(text: str) -> str:
    text = _QUOTE.sub(" ", WRAPPER.sub(" ", text))
    text = text.replace("}", " } ").replace(DRAW_OFFER, f" {{{DRAW_OFFER}}} ")
    text = _SPACED_CAPTURE.sub("x", _NUMBER_AND_DASH.sub(r"\1. ", text))
    return _CLOSING_WORDS.sub(r"{\g<0>}", text)
