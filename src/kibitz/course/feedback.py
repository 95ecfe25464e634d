"""What a learner is told after an answer or a request for a hint."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.reasons.explanation import Arrow
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import Square

_TYPING_MISTAKES = {Reason.UNREADABLE, Reason.AMBIGUOUS, Reason.PROMOTION_MISSING}


class FeedbackKind(StrEnum):
    ONWARD = auto()
    """The answer is accepted, and the exercise has further steps."""
    SOLVED = auto()
    REFUSED = auto()
    """The answer breaks a rule of chess."""
    MISSED = auto()
    """The answer breaks no rule, but is not what was asked for."""
    UNCLEAR = auto()
    """The answer could not be understood, which costs nothing."""
    HINT = auto()


@dataclass(frozen=True)
class Feedback:
    kind: FeedbackKind
    message: Message
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    board: Board | None = None
    """The position after a move that missed. The exercise stays as it was before that move."""
    asks_coach: bool = False
    """Whether `refutation.coached` may find better words for the move that missed."""
    proof: tuple[Board, ...] = ()
    """The positions that follow `board` as the move is refuted."""


def miss(
    message: Message, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = ()
) -> Feedback:
    return Feedback(FeedbackKind.MISSED, message, tuple(squares), tuple(arrows))


def hint(
    message: Message, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = ()
) -> Feedback:
    return Feedback(FeedbackKind.HINT, message, tuple(squares), tuple(arrows))


def unclear(message: Message, squares: Iterable[Square] = ()) -> Feedback:
    return Feedback(FeedbackKind.UNCLEAR, message, tuple(squares))


def accepted(message: Message, *, is_solved: bool) -> Feedback:
    return Feedback(FeedbackKind.SOLVED if is_solved else FeedbackKind.ONWARD, message)


def from_refusal(refusal: Refusal, kind: FeedbackKind = FeedbackKind.REFUSED) -> Feedback:
    """Explains an illegal move. A move that was only mistyped costs nothing."""
    if refusal.reason in _TYPING_MISTAKES and kind == FeedbackKind.REFUSED:
        return unclear(refusal.message, refusal.squares)
    return Feedback(kind, refusal.message, refusal.squares, refusal.arrows)
