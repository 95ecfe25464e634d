"""The "write" kind: write down the move that is shown, in standard algebraic notation."""

import re
from typing import Literal

from kibitz.board import Board
from kibitz.course.boards import arrow
from kibitz.course.exercise import Exercise, Judge
from kibitz.course.feedback import Feedback, accepted, hint, miss, unclear
from kibitz.course.fields import ShortString, legal_move
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, San, paragraph
from kibitz.reasons.describe import describe_move
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import piece_at_arg, square_arg

_SIGN_RULES = {
    "x": Message("exercise-write-rule-capture"),
    "=": Message("exercise-write-rule-promotion"),
    "+": Message("exercise-write-rule-check"),
    "#": Message("exercise-write-rule-checkmate"),
}


class WriteMove(Exercise):
    kind: Literal["write"]
    move: ShortString

    def start(self, seed: int) -> "WriteMoveJudge":
        return WriteMoveJudge(self)

    def check(self, board: Board) -> None:
        legal_move(board, self.move, "move")


class WriteMoveJudge(Judge):
    def __init__(self, exercise: WriteMove) -> None:
        self._board = exercise.board()
        self._move = self._board.parse_move(exercise.move)
        self._san = San(self._board.san(self._move))
        self._prompt = Message(
            "exercise-write-prompt",
            piece=piece_at_arg(self._board, self._move.from_square),
            origin=square_arg(self._move.from_square),
            target=square_arg(self._move.to_square),
        )

    def view(self) -> ExerciseView:
        arrows = (arrow(self._move),)
        return ExerciseView(self._board, AnswerType.TEXT, prompt=self._prompt, arrows=arrows)

    def answer(self, text: str) -> Feedback:
        board = self._board
        if _normalized(text) == _normalized(self._san):
            described = describe_move(board, self._move)
            board.push(self._move)
            message = Message("exercise-write-right", san=self._san, move=described)
            return accepted(message, is_solved=True)
        meant = read_move(board, text)
        if isinstance(meant, Refusal):
            return self._explain_refusal(text, meant)
        if meant != self._move:
            described = describe_move(board, meant)
            message = Message("exercise-write-other-move", text=quoted(text), move=described)
            return miss(message, arrows=[arrow(meant)])
        return miss(paragraph(Message("exercise-write-nearly"), self._broken_rule(text)))

    def hints(self) -> list[Feedback]:
        return [
            hint(Message("exercise-write-hint-letter", letter=self._san[0])),
            hint(Message("exercise-write-hint-move", san=self._san)),
        ]

    def _explain_refusal(self, text: str, refusal: Refusal) -> Feedback:
        if refusal.reason == Reason.AMBIGUOUS:
            return miss(Message("exercise-write-ambiguous"), refusal.squares)
        if refusal.reason == Reason.PROMOTION_MISSING:
            return miss(paragraph(Message("exercise-write-nearly"), _SIGN_RULES["="]))
        if refusal.reason == Reason.UNREADABLE:
            unreadable = Message("exercise-write-unreadable", text=quoted(text))
            return unclear(paragraph(unreadable, self._basic_rule()))
        illegal = Message("exercise-write-illegal", text=quoted(text))
        return miss(paragraph(illegal, refusal.message), refusal.squares)

    def _broken_rule(self, text: str) -> Message:
        """Returns the rule for the first sign that is lacking, if the move begins as it should."""
        lacking = [sign for sign in _SIGN_RULES if sign in self._san and sign not in text]
        begins_well = _normalized(text)[0] == self._san[0]
        return _SIGN_RULES[lacking[0]] if lacking and begins_well else self._basic_rule()

    def _basic_rule(self) -> Message:
        if self._san[0] == "O":
            return Message("exercise-write-rule-castling")
        if self._san[0].isupper():
            return Message("exercise-write-rule-piece")
        if "x" in self._san:
            return Message("exercise-write-rule-pawn-capture")
        return Message("exercise-write-rule-pawn")


def _normalized(text: str) -> str:
    """Evens out the spellings that the Laws also allow: 0-0, e8Q, ++, and e.p. after a capture."""
    return re.sub(r"[\s=]|e\.p\.", "", text).replace("0", "O").replace("++", "#")
