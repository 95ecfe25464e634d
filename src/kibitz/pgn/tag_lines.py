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
_GAP = r"[-\u2013\u2014.…):;,|\"\s]"
_FIRST_MOVE = re.compile(
    rf"(?<![\w./-])1{_GAP}{{1,9}}+(?![1-9])({_MOVE})(?![^\W\dx])", re.IGNORECASE
)
_TWO_MOVES = re.compile(rf"(?<![\w-])({_MOVE})[+!?]*+[\s,]++({_MOVE})(?!\w)")
_OPENS_WITH_NUMBER = re.compile(rf"\"?\d++{_GAP}{{1,9}}+({_MOVE})(?![^\W\dx])", re.IGNORECASE)
_OPENS_WITH_CAPITALS = re.compile(r"[A-H][1-8][ ,]++[A-Z]?[A-H][1-8]\b")
WRAPPER = re.compile(r"\[/?pgn\b[^\]\r\n]{0,200}\]", re.IGNORECASE)
"""Forums wrap a game in `[pgn]` and `[/pgn]`."""
_OPENS_WITH_MOVE = re.compile(rf"(\d+[.… ]*)?({_MOVE})|\d+[.… ]+(--|Z0|\{{|$)")
_HAS_MOVE = re.compile(rf"\b({_MOVE})")
_PROSE = re.compile(r"(?<![\w-])(?![Oo]{3})[^\W\d]{3,}(?![\w-])")
_SIGN_OF_PLAY = re.compile(r"[{;*½]|[01] ?[-:/] ?[012]|resign|draw|mate", re.IGNORECASE)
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
    if label_length(line):
        return LineKind.MOVES
    if not after_tags:
        numbered = re.match(r"\d+\.", line) and _HAS_MOVE.search(line)
        return play if numbered else LineKind.TITLE
    prose = line[:2].isalpha() and not _HAS_MOVE.search(line) and "{" not in line
    return LineKind.DAMAGED if prose or line.startswith("]") else LineKind.MOVES


def opens_game(line: str) -> bool:
    """Tells whether a line has the first move of a game, with its number, after any label."""
    return _FIRST_MOVE.match(line, label_length(line)) is not None and "..." not in line[:9]


def label_length(text: str) -> int:
    """Returns the length of what stands before the moves in `Game 1: 1. e4`, or else 0."""
    line = re.split(r"[{}\r\n]", text[:_LONGEST_LABEL], maxsplit=1)[0]
    if _opens_with_move(line) and not line.startswith('"'):
        return 0
    found = _FIRST_MOVE.search(line) or (not line[:1].isdigit() and _TWO_MOVES.search(line))
    return found.start() if found else 0


def _opens_with_move(line: str) -> bool:
    patterns = _OPENS_WITH_MOVE, _OPENS_WITH_NUMBER, _OPENS_WITH_CAPITALS
    return any(pattern.match(line) for pattern in patterns)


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
