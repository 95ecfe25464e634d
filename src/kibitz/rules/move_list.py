"""Splits typed or pasted lines of moves into words, skipping numbers, comments and variations."""

import re

from kibitz.rules.core import BoardCore
from kibitz.rules.move_syntax import MOVE_NUMBER
from kibitz.rules.squares import SQUARE_NAMES, parse_square

_NO_MOVE = re.compile(r"\.*|e\.p\.|1-0|0-1|1/2-1/2|½-½|\*|\$\d+")
_TAG = re.compile(r'\s*\[\w+ +"')
_BRACKET = re.compile(r"([{}]|\((?!\w\))|(?<!\(\w)\))")  # But not those of e8(Q).


class MoveText:
    """Finds the moves in lines such as `1. e4 {Good.} e5 2.Nf3 1-0`. A comment may span lines."""

    def __init__(self) -> None:
        self._in_comment = False
        self._depth = 0

    def words(self, line: str) -> list[str]:
        """Returns the words of the main line's moves. A line with a PGN tag has none."""
        if _TAG.match(line) and not self._in_comment:
            return []
        kept = (part for part in _BRACKET.split(line) if self._is_main_line(part))
        words = (re.sub(MOVE_NUMBER, "", word) for word in " ".join(kept).replace(",", " ").split())
        return [word for word in words if not _NO_MOVE.fullmatch(word)]

    def _is_main_line(self, part: str) -> bool:
        if self._in_comment or part == "{":
            self._in_comment = part != "}"
        elif part in ("(", ")"):
            self._depth = max(0, self._depth + (1 if part == "(" else -1))
        else:
            return not self._depth
        return False


def take_move(board: BoardCore, words: list[str]) -> str:
    """Removes and returns the next move. It is two words if the first is the mover's square."""
    first = words.pop(0)
    is_origin = first in SQUARE_NAMES and board.color_at(parse_square(first)) == board.turn
    return f"{first} {words.pop(0)}" if is_origin and words else first
