"""A comment on a move: its sentences, the line that proves them, and its cause."""

from dataclasses import dataclass
from enum import StrEnum

from kibitz.coach.causes import CAUSES, MISSED_CAUSES, Cause
from kibitz.coach.ideas.evidence import Arguments, Sentence
from kibitz.messages import Message, paragraph
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Color, Square
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move


class CommentTopic(StrEnum):
    """What a comment is about. The sentences choose their tense by the value."""

    ALLOWED = "allowed"
    """The move allows something. The line begins with it, and the better move is not given away."""
    MISSED = "missed"
    """The move misses something. The line begins with the better move."""
    BETTER_MOVE = "better"
    """No cause is certain. The line shows the reply, and the comment names the better move."""
    PRAISE = "praise"
    THREAT = "threat"
    """What a side would do if it could move again. The line begins with that move."""


@dataclass(frozen=True)
class Comment:
    """Claims about a move, with the line that proves them from the position before the move."""

    topic: CommentTopic
    side: Color
    sentences: tuple[Sentence, ...]
    line: list[Move]
    kind: str | None = None
    """The idea, such as "fork", or None if the comment names none."""
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    gain: int | None = None
    """The pawns' worth that the comment says the line brings `side`, if it says so."""
    tip: Message | None = None
    """The habit that prevents the mistake."""

    @property
    def fault(self) -> Cause | None:
        """The cause of a mistake, with its habit and its lesson."""
        if self.kind is None or self.topic not in (CommentTopic.ALLOWED, CommentTopic.MISSED):
            return None
        return (MISSED_CAUSES if self.topic is CommentTopic.MISSED else CAUSES)[self.kind]

    @property
    def cause(self) -> str | None:
        """What a mistake allowed or missed, as `kibitz review --json` names it."""
        return self.fault.name if self.fault else None

    @property
    def lesson(self) -> str | None:
        """The id of the built-in lesson that teaches the cause."""
        return self.fault.lesson if self.fault else None

    def claims(self, about: Color | None = None) -> list[Message]:
        """Returns the sentences about the position, which are all but the tip."""
        readers: Arguments = {
            "topic": self.topic.value,
            "person": "second" if about is None else "third",
            "side": side_arg(self.side),
            "opponent": side_arg(not self.side),
        }
        return [key(**readers | arguments) for key, arguments in self.sentences]

    def message(self, about: Color | None = None) -> Message:
        """Addresses the player who moved as "you", unless `about` gives that side to name."""
        return paragraph(*self.claims(about), self.tip)
