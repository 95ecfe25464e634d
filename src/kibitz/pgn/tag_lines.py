"""Classifies the lines above a game's moves that are no well-formed tags, and repairs tags."""

import re
from enum import Enum, auto

from kibitz.messages import Message
from kibitz.rules.errors import quoted

TAG_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_+#=:-]*")
_VALUE = r'(?:[^"\\\r\n]|\\[^\r\n]|\\\Z)*+'
MULTILINE_TAG = re.compile(rf'\[\s*+({TAG_NAME.pattern}+)\s*+"({_VALUE})"\s*+\]')
UNFINISHED_TAG = re.compile(rf'\[\s*+(?:{TAG_NAME.pattern}+\s*+(?:"{_VALUE}(?:"\s*+)?)?)?\Z')

_FILE = "[a-h\u0430\u0441\u0435]"  # With the Cyrillic letters that look like files.
_MOVE = rf"[^\W\d]{{0,2}}?[♔-♟]?{_FILE}?[1-8]?[-x:]?{_FILE}[1-8](?![0-9])|[O0]-[O0]"
# What may stand between a move's number and the move, on a typed sheet or in a table's row.
_GAP = r"[-\u2013\u2014.\uff0e\u3002…)/:;,|\"\s]"
_FIRST_MOVE = re.compile(
    rf"(?<![\w./-])[(#]?1{_GAP}{{1,9}}+(?![1-9])({_MOVE})(?![^\W\dx])", re.IGNORECASE
)
# Words such as A1 and B2 name groups and rooms too, so in capitals only a first move counts.
_FIRST_IN_CAPITALS = "(?:[A-H]2-?)?[A-H][34]|[A-Z](?:[BG]1-?)?[ACFH]3"
_NEXT_MOVE = rf"[+!?]*+[\s,;|\"']++(?:{_MOVE})(?!\w)"
_TWO_MOVES = re.compile(
    rf"(?<![\w-])(?:(?:{_MOVE}){_NEXT_MOVE}|(?:{_FIRST_IN_CAPITALS})(?i:{_NEXT_MOVE}))"
)
_OPENS_WITH_NUMBER = re.compile(rf"\"?\d++{_GAP}{{1,9}}+({_MOVE})(?![^\W\dx])", re.IGNORECASE)
_DESCRIPTIVE_MOVE = re.compile(r"\b(?:P|N|Kt)-[KQ](?:[RBN]|Kt)?[34]\b")
WRAPPER = re.compile(r"\[/?(?:pgn|code)(?:_\w{1,20})?\b(?! *\")[^\]\r\n]{0,200}\]", re.IGNORECASE)
"""Forums wrap a game in `[pgn]` and `[/pgn]`."""
_QUOTING = re.compile(r">[> \t]*+(?![^\[])|[\"'](?=\[)")
_BEFORE_OPENING = re.compile(rf"[^\[{{]++(?={WRAPPER.pattern}|\{{[^}}]*+\}}\s*+1\.)", re.IGNORECASE)
_SIGN_OF_END = re.compile(r"[;*½]|\b[01] ?[-:/\u2013] ?[012]\b")
_OPENS_WITH_MOVE = re.compile(rf"(\d+[.… ]*)?({_MOVE})|\d+[.… ]+(--|Z0|\{{|$)")
_HAS_MOVE = re.compile(rf"\b({_MOVE})")
_PROSE = re.compile(r"(?<![\w-])(?![Oo]{3})[^\W\d]{3,}(?![\w-])")
_SIGN_OF_PLAY = re.compile(rf"{_SIGN_OF_END.pattern}|{{|resign|draw|mate", re.IGNORECASE)
_SIGN_OF_RESULT = re.compile(r"\b(?:wins|won|los[et]s?|forfeit\w*)\b", re.IGNORECASE)
_LONGEST_LABEL = 400
_TAG_PART = re.compile(r'\[(?!%)|[^{;]*["”]\s*\]')
_QUOTES = "\"'“”„"
_LOOSE_TAG = re.compile(rf"\[?\s*({TAG_NAME.pattern})(?:\s*[{_QUOTES}]|\s+(?=[^\s\]]))(.*)")


class LineKind(Enum):
    TITLE = auto()
    """Text between games, which is ignored."""
    DAMAGED = auto()
    """A faulty tag, or other text among the tags."""
    MOVES = auto()
    HEADING = auto()
    """A line like `1. e4 for beginners` is a title if a game follows, and otherwise moves."""


def classify_line(line: str, after_tags: bool) -> LineKind:
    play = LineKind.HEADING if not after_tags and _may_be_title(line) else LineKind.MOVES
    if _opens_with_move(line):
        return play
    if WRAPPER.match(line):
        return LineKind.TITLE
    if _TAG_PART.match(line):
        return LineKind.DAMAGED
    if length := label_length(line):
        is_only_moves = line[:length].rstrip().endswith(":") and not _PROSE.search(line, length)
        return LineKind.MOVES if is_only_moves else play
    if _FIRST_MOVE.match(line) or _TWO_MOVES.search(line.partition("{")[0]):
        return LineKind.MOVES
    if not after_tags:
        if re.fullmatch(_FIRST_IN_CAPITALS, line.rstrip()):
            return LineKind.HEADING
        has_play = has_move(line) or _DESCRIPTIVE_MOVE.search(line)
        return play if has_play and re.match(r"\d+\.", line) else LineKind.TITLE
    prose = line[:2].isalpha() and not _HAS_MOVE.search(line) and "{" not in line
    return LineKind.DAMAGED if prose or line.startswith("]") else LineKind.MOVES


def preamble_length(line: str, after_tags: bool) -> int:
    """Returns the length of a line's beginning that is no part of a game, if the rest may be.

    That is an e-mail's `>`, the words before `[pgn]`, a label whose `1-0` would end the game
    before it began, or the first part of a title too long to be seen whole.
    """
    if found := _QUOTING.match(line):
        return found.end()
    if after_tags or line.startswith("[") or _opens_with_move(line):
        return 0
    length = label_length(line)
    if _SIGN_OF_END.search(line, 0, length):
        return length
    found = _BEFORE_OPENING.match(line)
    if found and not (_FIRST_MOVE.search(found[0]) or _TWO_MOVES.search(found[0])):
        return found.end()
    if len(line) >= _LONGEST_LABEL and classify_line(line, after_tags) is LineKind.TITLE:
        found = _PROSE.search(line, _LONGEST_LABEL // 2)
        return found.start() if found else 0
    return 0


def is_caption(line: str) -> bool:
    """Tells whether a line has words, but neither a move nor anything that ends a game."""
    has_play = has_move(line.lower()) or _SIGN_OF_PLAY.search(line) or _SIGN_OF_RESULT.search(line)
    return not has_play and _PROSE.search(line) is not None


def opens_game(line: str) -> bool:
    """Tells whether a line has the first move of a game, with its number, after any label."""
    return _FIRST_MOVE.match(line, label_length(line)) is not None and "..." not in line[:9]


def label_length(text: str) -> int:
    """Returns the length of what stands before the moves in `Game 1: 1. e4`, or else 0."""
    line = re.split(r"[{}\r\n]", text[:_LONGEST_LABEL], maxsplit=1)[0]
    if _opens_with_move(line) and not line.startswith('"'):
        return 0
    if found := _FIRST_MOVE.search(line):
        return found.start()
    found = _TWO_MOVES.search(line)
    if found is None or (line[0].isdigit() and not _PROSE.search(line, 0, found.start())):
        return 0
    return found.start()


def _opens_with_move(line: str) -> bool:
    return bool(_OPENS_WITH_MOVE.match(line) or _OPENS_WITH_NUMBER.match(line))


def _may_be_title(line: str) -> bool:
    """A line with two moves or more is never a title, since legal moves must not vanish."""
    has_prose = _PROSE.search(line) is not None and not _SIGN_OF_PLAY.search(line)
    return has_prose and len(_HAS_MOVE.findall(line.lower())) <= 1


def has_move(line: str) -> bool:
    return _HAS_MOVE.search(line) is not None


def unescape(value: str) -> str:
    return re.sub(r'\\([\\"])', r"\1", value)


def repair_tag(line: str, tags: dict[str, str]) -> Message:
    """Adds to the tags what the line most likely meant, and returns what was wrong with it."""
    loose = _LOOSE_TAG.fullmatch(line) if line.startswith("[") or line.count('"') > 1 else None
    if loose is None:
        return Message("pgn-not-a-tag", text=quoted(line))
    name = loose[1]
    value = loose[2].rstrip("] \t")
    value = unescape(value[:-1] if value.endswith(tuple(_QUOTES)) else value)
    if name in tags:
        return Message("pgn-repeated-tag", name=quoted(name), value=quoted(value))
    tags[name] = value
    return Message("pgn-repaired-tag", name=quoted(name), value=quoted(value))
