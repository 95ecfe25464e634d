"""What can be said about a move: comments, glyphs, times, scores and arrows."""

from collections.abc import Iterable

from kibitz.diagram.arrows import Arrow, ArrowLike
from kibitz.pgn import commands
from kibitz.rules.constants import Color
from kibitz.score import PovScore

Comments = str | Iterable[str]


def as_comments(comments: Comments) -> list[str]:
    return [text for text in ([comments] if isinstance(comments, str) else comments) if text]


class Annotated:
    """`comments` keep their commands, such as `[%clk 0:01:00]`. `nags` are glyphs' numbers."""

    comments: list[str]
    nags: set[int]

    def turn(self) -> Color:
        raise NotImplementedError

    @property
    def comment(self) -> str:
        """All the comments as one text."""
        return " ".join(self.comments)

    @comment.setter
    def comment(self, text: str) -> None:
        self.comments = as_comments(text)

    def clock(self) -> float | None:
        """The seconds that the mover had left, from `[%clk]`."""
        return commands.read_time(self.comments, "clk")

    def set_clock(self, seconds: float | None) -> None:
        """Like the other setters, this replaces the command, and None removes it."""
        self.comments = commands.replaced(self.comments, "clk", commands.write_time(seconds))

    def emt(self) -> float | None:
        """The seconds that the move took, from `[%emt]`."""
        return commands.read_time(self.comments, "emt")

    def set_emt(self, seconds: float | None) -> None:
        """Sets `[%emt]`."""
        self.comments = commands.replaced(self.comments, "emt", commands.write_time(seconds))

    def eval(self) -> PovScore | None:
        """An engine's score, from `[%eval]`."""
        return commands.read_eval(self.comments, self.turn())[0]

    def eval_depth(self) -> int | None:
        """The depth that `[%eval]` gives after its score."""
        return commands.read_eval(self.comments, self.turn())[1]

    def set_eval(self, score: PovScore | None, depth: int | None = None) -> None:
        """Sets `[%eval]`."""
        self.comments = commands.replaced(self.comments, "eval", commands.write_eval(score, depth))

    def arrows(self) -> list[Arrow]:
        """The arrows of `[%cal]`, and the squares of `[%csl]` as arrows onto themselves."""
        return commands.read_arrows(self.comments)

    def set_arrows(self, arrows: Iterable[ArrowLike]) -> None:
        """Sets `[%cal]` and `[%csl]`."""
        self.comments = commands.with_arrows(self.comments, arrows)
