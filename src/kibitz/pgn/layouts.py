"""Rewrites the layouts in which people type a score sheet as standard movetext.

Every line end stays where it is, so a fault still names its line. Words that are no moves become
comments, so nothing is lost.
"""

import re
from collections.abc import Iterator

from kibitz.pgn.spellings import DASHES, result_of
from kibitz.pgn.tag_lines import WRAPPER, label_length

DRAW_OFFER = re.compile(r"\( ?= ?\)")
"""The Laws' mark on a score sheet. As PGN it would be a variation that holds a glyph."""

_BRACED = r"\{[^}]*+\}?"
_NESTED_COMMENT = re.compile(r"\{((?:[^{}]*+\{[^{}]*+\}){1,9}+[^{}]*+)\}")
_COMMENT = re.compile(rf"({_BRACED}|;[^\r\n]*+)")
_SEMICOLON = re.compile(rf"({_BRACED})|;")
_LONG_WORD = re.compile(r"(?<![\w-])[^\W\d]{4,}+(?![\w=-]| +[-xX\u0445] )")
_BRACKET = re.compile(r"([()])")
_QUOTE = re.compile("[\"'`\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb|]")
_DASH = f"[{re.escape(DASHES)}]"
_NUMBER_END = re.compile(r"(?<![^\s,])[1-9]\d{0,3}[. \t]?\Z")
_MOVE_START = rf"(?:[^\W\d]|[♔-♟]|0{_DASH}0)"
_NUMBER = r"([1-9]\d{0,3})"
_SQUARE = r"[a-h]?[1-8]?x?[a-h][1-8]"
_PIECES = "KQRBTLSFCA\u041a\u0424\u041b\u0421♔-♟"
# Alone, N and D are glyphs, unless the game sets other piece letters apart too.
_PIECE_APART = re.compile(rf"(?<![^\s.])[{_PIECES}] (?={_SQUARE})")
_ANY_PIECE_APART = re.compile(rf"(?<![^\s.])([ND{_PIECES}]) (?={_SQUARE})")
_EMPTY_ROW = re.compile(r"[\s,]*+(?:\d{1,3}[.)]?[\s,]*+)?")
_SPACED_DASH = re.compile(
    rf"(?<=[\w+#!?:♔-♟])(?<![\s.][01])(?:[ \t]++{_DASH}[ \t]*+|(?<=\w){_DASH}[ \t]++)(?=[\w♔-♟])"
    rf"|(?<=[\s.]0)[ \t]++{_DASH}[ \t]++(?=0)"
)
_DASH_AFTER_MOVE = re.compile(rf"(?<=[1-8+#!?]){_DASH}(?={_MOVE_START})")
_CLOSING_WORDS = re.compile(
    r"\b(?:and )?(?:(?P<side>white|black) +)?"
    r"(?:(?P<loses>resign(?:s|ed)?|los(?:es|t)|forfeit(?:s|ed))|(?P<wins>wins|won)"
    r"|(?P<draw>(?:agreed |game )?drawn?(?: agreed)?|stalemate)|check ?mate|mate|check|result:?)"
    r"(?: (?:on|by) (?:time|resignation|checkmate|agreement|repetition|forfeit|default))?(?!\w)",
    re.IGNORECASE,
)
_ENDS_IN_PROSE = re.compile(r"(?<![\w-])(?:a|no|if|to|[^\W\d]{3,}) +\Z", re.IGNORECASE)
# Each is applied in turn to the text outside comments.
_REWRITINGS = [
    (WRAPPER, " "),
    (_QUOTE, " "),
    (re.compile("[\uff0e\u3002]"), "."),
    (re.compile(r"(?m)^[ \t]*+(?:>[> ]*+|\u2022|- (?=\d++\.))"), " "),  # Quoted lines and lists
    (re.compile(r"\}"), " } "),
    (DRAW_OFFER, " {(=)} "),
    (  # 1- e4, 1.- e4 and 1/ e4
        re.compile(rf"(?<![^\s,]){_NUMBER}(?:\.?[ \t]?{_DASH}|/)(?=[ \t]*+{_MOVE_START})"),
        r"\1. ",
    ),
    (re.compile(rf"(?<![^\s,])(?:\({_NUMBER}\)|#{_NUMBER} )(?=[ \t]*+{_MOVE_START})"), r"\1\2. "),
    (re.compile(r"(?<=[^\s.])[ \t]++[xX\u00d7\u0445][ \t]*+(?=\w\d)"), "x"),  # d4 x e5
    (re.compile(r"(?<=[a-h][18]) = ?(?=[QRBN](?![\w-]| [a-h]))"), "="),  # e8 = Q
    (re.compile(r"(?<![^\s.])Kt(?=[-x]?[a-h1-8])"), "N"),
    (re.compile(rf"(?: / |(?<=[a-h][1-8])/(?=\w\w))(?={_MOVE_START})"), " "),  # e4 / e5
    (_CLOSING_WORDS, r"{\g<0>}"),
]


def standard_layouts(movetext: str) -> Iterator[str]:
    """Yields the standard movetexts that this one may stand for. Only the board can tell which.

    A dash may join the squares of one move, as in `d2 - d4`, or part two moves, as in `d4 - d5`.
    """
    label = movetext[: label_length(movetext)]
    words = _QUOTE.sub(" ", label).strip()
    text = _NESTED_COMMENT.sub(_as_one_comment, movetext[len(label) :])
    parts = _COMMENT.split(_without_separating_semicolons(text))
    parts[::2] = _without_number_brackets(parts[::2])
    if any(map(_PIECE_APART.search, parts[::2])):
        parts[::2] = (_ANY_PIECE_APART.sub(r"\1", part) for part in parts[::2])
    parts[::2] = map(_tidy, parts[::2])
    parts[-1] = _without_empty_rows(parts[-1])
    seen = set()
    for spaced, attached in (("-", r"\g<0>"), (" ", r"\g<0>"), (" ", " ")):
        variant = parts.copy()
        variant[::2] = (
            _DASH_AFTER_MOVE.sub(attached, _SPACED_DASH.sub(spaced, part)) for part in parts[::2]
        )
        if (text := "".join(variant)) not in seen:
            seen.add(text)
            yield f"{{{words}}} {text}" if words else text


def written_result(movetext: str) -> str | None:
    """Returns the result of an ending that the scanner does not know: `1-0"` or `Black resigns`."""
    ending = _QUOTE.sub(" ", _COMMENT.split(movetext)[-1][-100:]).rstrip(".!,> \t\r\n")
    if ending and (result := result_of(ending.split()[-1])):
        return result
    found = next((it for it in _CLOSING_WORDS.finditer(ending) if it.end() == len(ending)), None)
    # Other words can turn the meaning, as in "White offers a draw".
    if found is None or _ENDS_IN_PROSE.search(_CLOSING_WORDS.sub(".", ending[: found.start()])):
        return None
    if found["draw"]:
        return "1/2-1/2"
    if not found["side"] or not (found["wins"] or found["loses"]):
        return None
    return "1-0" if (found["side"].lower() == "white") == bool(found["wins"]) else "0-1"


def _as_one_comment(nested: re.Match[str]) -> str:
    """PGN's comments do not nest, so the last brace is kept, to be reported as a stray one."""
    return "{" + nested[1].replace("{", "(").replace("}", ")") + "}}"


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
            elif found := _NUMBER_END.search(pieces[index - 1][-7:]):
                pieces[index] = " " if found[0].endswith(".") else "."
        yield "".join(pieces)


def _without_empty_rows(text: str) -> str:
    """A printed sheet numbers more rows than the game has filled."""
    lines = text.splitlines(keepends=True)
    while len(lines) > 1 and _EMPTY_ROW.fullmatch(lines[-1]):
        lines.pop()
    return "".join(lines)


def _tidy(text: str) -> str:
    for pattern, replacement in _REWRITINGS:
        text = pattern.sub(replacement, text)
    return text
