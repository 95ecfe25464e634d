"""Prints what the coach says of a move or a threat, for reviews and for a player's questions."""

from kibitz.board import Board
from kibitz.cli.output import say
from kibitz.coach.explain import MoveExplanation, ThreatExplanation
from kibitz.coach.review.comments import Comment
from kibitz.coach.scores import Judgment
from kibitz.course.curriculum import existing_lesson
from kibitz.messages import Message, San, translate
from kibitz.rules.constants import Color
from kibitz.rules.move import Move

STYLES = {
    Judgment.INACCURACY: "bold",
    Judgment.MISTAKE: "bold yellow",
    Judgment.BLUNDER: "bold red",
    None: "green",
}
_SUFFIXES = {Judgment.INACCURACY: "?!", Judgment.MISTAKE: "?", Judgment.BLUNDER: "??", None: ""}


def print_answer(after: Board, answer: MoveExplanation) -> None:
    """Prints the explanation of the last move of the board."""
    before = after.copy(stack=1)
    move, judgment = before.pop(), answer.judgment
    verdict = Message("review-judgment", judgment=judgment) if judgment else Message("ask-sound")
    heading = Message("ask-heading", move=notation(before, move, judgment), verdict=verdict)
    say(heading, STYLES[judgment])
    print_comment(before, answer.comment, before.parse_san(answer.best) if judgment else None, None)


def print_comment(before: Board, comment: Comment, best: Move | None, about: Color | None) -> None:
    say_indented(comment.message(about))
    if len(comment.line) > 1:
        say_indented(Message("review-line", line=San(before.variation_san(comment.line))), "dim")
    if best:
        say_indented(Message("review-best-move", move=San(before.variation_san([best]))), "dim")
    print_lesson(comment.lesson)


def print_threat(board: Board, threat: ThreatExplanation) -> None:
    say(threat.message)
    if threat.line:
        passed = board.copy(stack=False)
        passed.push(threat.line[0])
        line = San(passed.variation_san(threat.line[1:]))
        say_indented(Message("ask-threat-line", line=line), "dim")


def print_lesson(lesson_id: str | None) -> None:
    if lesson := existing_lesson(lesson_id):
        say_indented(Message("ask-lesson", lesson=lesson), "dim")


def notation(before: Board, move: Move, judgment: Judgment | None) -> San:
    """Returns the move with its number and its judgment, such as "3...Nf6??"."""
    return San(before.variation_san([move]) + _SUFFIXES[judgment])


def say_indented(message: Message, style: str | None = None) -> None:
    say(f"  {translate(message)}", style)
