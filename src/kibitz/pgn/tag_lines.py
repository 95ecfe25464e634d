"""Classifies the lines above a game's moves that are no well-formed tags, and repairs tags."""

import re
from enum import Enum, auto

from kibitz.messages import Message
from kibitz.rules.errors import quoted

TAG_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_+#=:-]*")
_VALUE = r'(?:[^"\\\r\n]|\\[^\r\n]|\\\Z)*+'
MULTILINE_TAG = re.compile(rf'\[\s*+({TAG_NAME.pattern}+)\s*+"({_VALUE})"\s*+\]')
UNFINISHED_TAG = re.compile(rf'\[\s*+(?:{TAG_NAME.pattern}+\s*+(?:"{_VALUE}(?:"\s*+)?)?)?\Z')

_MOVE = r"[^\W\d]?[♔-♟]?[a-h]?[1-8]?[-x:]?[a-h][1-8](?![0-9])|[O0]-[O0]"
_OPENS_WITH_MOVE = re.compile(rf"(\d+[.… ]*)?({_MOVE})|\d+[.… ]+(--|Z0|\{{|$)")
_HAS_MOVE = re.compile(rf"\b({_MOVE})")
_PROSE = re.compile(r"(?<![\w-])(?![Oo]{3})[^\W\d]{3,}(?![\w-])")
_SIGN_OF_PLAY = re.compile(r"[{;*½]|[01] ?[-:/] ?[012]|resign|draw|mate", re.IGNORECASE)
_MOST_MOVES_IN_TITLE = 6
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
    if _OPENS_WITH_MOVE.match(line):
        return play
    if _TAG_PART.match(line):
        return LineKind.DAMAGED
    if not after_tags:
        numbered = re.match(r"\d+\.", line) and _HAS_MOVE.search(line)
        return play if numbered else LineKind.TITLE
    prose = line[:2].isalpha() and not _HAS_MOVE.search(line) and "{" not in line
    return LineKind.DAMAGED if prose or line.startswith("]") else LineKind.MOVES


def _may_be_title(line: str) -> bool:
    has_prose = _PROSE.search(line) is not None and not _SIGN_OF_PLAY.search(line)
    return has_prose and len(_HAS_MOVE.findall(line)) <= _MOST_MOVES_IN_TITLE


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
