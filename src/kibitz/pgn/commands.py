"""The commands inside comments: [%clk], [%emt], [%eval], [%cal] and [%csl]."""

import re
from collections.abc import Iterable

from kibitz.diagram.arrows import Arrow, ArrowLike, as_arrow
from kibitz.rules.constants import WHITE, Color
from kibitz.rules.squares import parse_square, square_name
from kibitz.score import Cp, Mate, PovScore

_COMMAND = re.compile(r"\[%(\w+)\s([^\[\]]*)\]")
_TIME = re.compile(r"(?:(\d{1,9}):)?(\d{1,9}):(\d{1,9}(?:\.\d*)?)")
_EVAL = re.compile(r"(?:#([+-]?\d{1,9})|([+-]?(?:\d{1,9}\.?\d*|\.\d+)))(?:,\s*(\d{1,9}))?")
_ARROW = re.compile(r"([RGYB])([a-h][1-8])([a-h][1-8])?")
_COLORS = {"R": "red", "G": "green", "Y": "yellow", "B": "blue"}
_LETTERS = {color: letter for letter, color in _COLORS.items()}


def values(comments: list[str], *names: str) -> list[str]:
    found = (command for comment in comments for command in _COMMAND.findall(comment))
    return [value.strip() for name, value in found if name in names]


def without_commands(comment: str) -> str:
    return " ".join(_COMMAND.sub("", comment).split())


def replaced(comments: list[str], name: str, value: str | None) -> list[str]:
    """The comments without their old commands of that name, and with the new one."""
    old = re.compile(rf"\[%{name}\s[^\[\]]*\] ?")
    kept = [old.sub("", text).strip() if old.search(text) else text for text in comments]
    kept = [text for text in kept if text]
    if value is None:
        return kept
    return [*kept[:-1], " ".join([*kept[-1:], f"[%{name} {value}]"])]


def read_time(comments: list[str], name: str) -> float | None:
    for value in reversed(values(comments, name)):
        if time := _TIME.fullmatch(value):
            return int(time[1] or 0) * 3600 + int(time[2]) * 60 + float(time[3])
    return None


def write_time(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    minutes, milliseconds = divmod(max(0, round(seconds * 1000)), 60_000)
    rest = f"{milliseconds / 1000:06.3f}".rstrip("0").rstrip(".")
    return f"{minutes // 60}:{minutes % 60:02}:{rest}"


def read_eval(comments: list[str], turn: Color) -> tuple[PovScore | None, int | None]:
    """The score and its depth. In the comment it is White's, but mate in 0 is the mover's."""
    for value in reversed(values(comments, "eval")):
        if found := _EVAL.fullmatch(value):
            mate, pawns, depth = found.groups()
            score = Mate(int(mate)) if mate else Cp(round(float(pawns) * 100))
            relative = score if turn == WHITE or score == Mate(0) else -score
            return PovScore(relative, turn), int(depth) if depth else None
    return None, None


def write_eval(score: PovScore | None, depth: int | None) -> str | None:
    if score is None:
        return None
    white = score.white()
    value = f"#{white.mate()}" if white.is_mate() else f"{(white.score() or 0) / 100:.2f}"
    return value if depth is None else f"{value},{depth}"


def read_arrows(comments: list[str]) -> list[Arrow]:
    return [
        Arrow(parse_square(tail), parse_square(head or tail), _COLORS[letter])
        for value in values(comments, "csl", "cal")
        for letter, tail, head in _ARROW.findall(value)
    ]


def with_arrows(comments: list[str], arrows: Iterable[ArrowLike]) -> list[str]:
    rings, lines = [], []
    for tail, head, color in map(as_arrow, arrows):
        start = _LETTERS.get(color, "G") + square_name(tail)
        if tail == head:
            rings.append(start)
        else:
            lines.append(start + square_name(head))
    comments = replaced(comments, "csl", ",".join(rings) or None)
    return replaced(comments, "cal", ",".join(lines) or None)
