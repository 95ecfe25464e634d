"""A move's annotations: its comments, its NAGs, and the commands embedded in its comments.

The commands are [%clk] and [%emt] for times, [%eval] for a score, and [%cal] and [%csl] for arrows.
"""

import re
from collections.abc import Iterable

from kibitz.diagram.arrows import Arrow, ArrowLike, as_arrow
from kibitz.rules.constants import WHITE, Color
from kibitz.rules.squares import parse_square, square_name
from kibitz.score import Cp, Mate, PovScore, Score

Comments = str | Iterable[str]

_COMMAND = re.compile(r"\[% *+([A-Za-z_]++)[\s=:]*+([^\[\]]*+)\]")
_TIME = re.compile(
    r"\+?(?:(?:(?P<hours>\d{1,9}):)?(?P<minutes>\d{1,9}):\s*+)?"
    r"(?P<seconds>\d{1,9}(?:[.,]\d*)?|\.\d+) ?(?P<unit>ms|s|secs?)?"
)
_EVAL = re.compile(
    r"(?P<sign>[+-]?)(?:(?:#|m|mate(?: in)?) ?(?P<mate>[+-]?\d{1,9})"
    r"|(?P<amount>\d{1,9}(?:\.\d*)?|\.\d+) ?(?P<centipawns>cp)?)"
    r"(?:\s*(?P<separator>[,/\s])\s*(?:d(?:epth)?[ =]?)?(?P<depth>\d{1,9}))?",
    re.IGNORECASE,
)
_MINUS = re.compile("[\u2212\u2013]")
# ChessBase writes a mate as a score near this or above, in a code that it has not published.
_MATE_CODES = 29_000
_ARROW = re.compile(r"([RGYB])([a-h][1-8])([a-h][1-8])?")
_COLORS = {"R": "red", "G": "green", "Y": "yellow", "B": "blue"}
_LETTERS = {color: letter for letter, color in _COLORS.items()}


class Annotated:
    """The part of a node that holds its annotations.

    `comments` keep their commands, such as `[%clk 0:01:00]`. `nags` holds the numbers of the
    Numeric Annotation Glyphs, such as 1 for "!".
    """

    comments: list[str]
    nags: set[int]

    def turn(self) -> Color:
        raise NotImplementedError

    @property
    def comment(self) -> str:
        """All the comments, joined into one text."""
        return " ".join(self.comments)

    @comment.setter
    def comment(self, text: str) -> None:
        self.comments = as_comments(text)

    def clock(self) -> float | None:
        """Returns the seconds that the mover had left, from `[%clk]`."""
        return _read_time(self.comments, "clk")

    def set_clock(self, seconds: float | None) -> None:
        """Sets `[%clk]`. Like the other setters, it replaces the command, and None removes it."""
        self.comments = _with_command(self.comments, "clk", _format_time(seconds))

    def emt(self) -> float | None:
        """Returns the seconds that the move took, from `[%emt]`."""
        return _read_time(self.comments, "emt")

    def set_emt(self, seconds: float | None) -> None:
        """Sets `[%emt]`."""
        self.comments = _with_command(self.comments, "emt", _format_time(seconds))

    def eval(self) -> PovScore | None:
        """Returns an engine's score, from `[%eval]`."""
        return _read_eval(self.comments, self.turn())[0]

    def eval_depth(self) -> int | None:
        """Returns the depth that `[%eval]` gives after its score."""
        return _read_eval(self.comments, self.turn())[1]

    def set_eval(self, score: PovScore | None, depth: int | None = None) -> None:
        """Sets `[%eval]`."""
        self.comments = _with_command(self.comments, "eval", _format_eval(score, depth))

    def arrows(self) -> list[Arrow]:
        """Returns the arrows of `[%cal]`, and each square of `[%csl]` as an arrow onto itself."""
        return _read_arrows(self.comments)

    def set_arrows(self, arrows: Iterable[ArrowLike]) -> None:
        """Sets `[%cal]` and `[%csl]`."""
        self.comments = _with_arrows(self.comments, arrows)


def as_comments(comments: Comments) -> list[str]:
    """Returns one comment or several as a list, without the empty ones."""
    return [text for text in ([comments] if isinstance(comments, str) else comments) if text]


def without_commands(comment: str) -> str:
    """Returns the words of a comment on one line, without any command."""
    return " ".join(_COMMAND.sub("", comment).split())


def _command_values(comments: list[str], *names: str) -> list[str]:
    found = (command for comment in comments for command in _COMMAND.findall(comment))
    return [value.strip() for name, value in found if name.lower() in names]


def _with_command(comments: list[str], name: str, value: str | None) -> list[str]:
    """Returns the comments with every command of that name removed, and the new one appended."""
    old = re.compile(rf"\[% *+{name}(?![a-z_])[^\[\]]*+\] ?", re.IGNORECASE)
    kept = [old.sub("", text).strip() if old.search(text) else text for text in comments]
    kept = [text for text in kept if text]
    if value is None:
        return kept
    return [*kept[:-1], " ".join([*kept[-1:], f"[%{name} {value}]"])]


def _read_time(comments: list[str], name: str) -> float | None:
    for value in reversed(_command_values(comments, name)):
        if time := _TIME.fullmatch(value):
            seconds = float(time["seconds"].replace(",", "."))
            seconds /= 1000 if time["unit"] == "ms" else 1
            return int(time["hours"] or 0) * 3600 + int(time["minutes"] or 0) * 60 + seconds
    return None


def _format_time(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    minutes, milliseconds = divmod(max(0, round(seconds * 1000)), 60_000)
    rest = f"{milliseconds / 1000:06.3f}".rstrip("0").rstrip(".")
    return f"{minutes // 60}:{minutes % 60:02}:{rest}"


def _read_eval(comments: list[str], turn: Color) -> tuple[PovScore | None, int | None]:
    """Returns a score and its depth. The comment gives White's view, but for a mate in 0."""
    for value in reversed(_command_values(comments, "eval")):
        found = _EVAL.fullmatch(_MINUS.sub("-", value))
        if found and (score := _written_score(found)) is not None:
            relative = score if turn == WHITE or score == Mate(0) else -score
            return PovScore(relative, turn), int(found["depth"]) if found["depth"] else None
    return None, None


def _written_score(found: re.Match[str]) -> Score | None:
    """A whole number before a comma and a depth is ChessBase's, and is in centipawns."""
    sign = -1 if found["sign"] == "-" else 1
    if found["mate"]:
        return Mate(-abs(int(found["mate"])) if sign < 0 else int(found["mate"]))
    if found["centipawns"]:
        return Cp(sign * round(float(found["amount"])))
    if found["separator"] != "," or "." in found["amount"]:
        return Cp(sign * round(float(found["amount"]) * 100))
    return Cp(sign * int(found["amount"])) if int(found["amount"]) < _MATE_CODES else None


def _format_eval(score: PovScore | None, depth: int | None) -> str | None:
    if score is None:
        return None
    white = score.white()
    value = f"#{white.mate()}" if white.is_mate() else f"{(white.score() or 0) / 100:.2f}"
    return value if depth is None else f"{value},{depth}"


def _read_arrows(comments: list[str]) -> list[Arrow]:
    return [
        Arrow(parse_square(tail), parse_square(head or tail), _COLORS[letter])
        for value in _command_values(comments, "csl", "cal")
        for letter, tail, head in _ARROW.findall(value)
    ]


def _with_arrows(comments: list[str], arrows: Iterable[ArrowLike]) -> list[str]:
    squares, lines = [], []
    for tail, head, color in map(as_arrow, arrows):
        start = _LETTERS.get(color, "G") + square_name(tail)
        if tail == head:
            squares.append(start)
        else:
            lines.append(start + square_name(head))
    comments = _with_command(comments, "csl", ",".join(squares) or None)
    return _with_command(comments, "cal", ",".join(lines) or None)
