"""The "status" kind: tell check, checkmate and stalemate apart."""

from dataclasses import replace
from typing import Literal

from kibitz.board import Board
from kibitz.course import checks
from kibitz.course.boards import king_to_move
from kibitz.course.exercise import Exercise
from kibitz.course.feedback import Feedback, FeedbackKind, miss
from kibitz.course.fields import FieldError
from kibitz.course.kinds.choices import ChoiceJudge
from kibitz.course.view import AnswerType, Choice, ExerciseView
from kibitz.messages import Message
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.piece import COLOR_NAMES

Status = Literal["check", "checkmate", "stalemate", "none"]
STATUS_LABELS: dict[Status, Message] = {
    "check": Message("exercise-status-choice-check"),
    "checkmate": Message("exercise-status-choice-checkmate"),
    "stalemate": Message("exercise-status-choice-stalemate"),
    "none": Message("exercise-status-choice-none"),
}
_CHECK_OR_NOT: dict[Status, Message] = {
    "check": STATUS_LABELS["check"],
    "none": Message("exercise-status-choice-not-check"),
}


def status_of(board: Board) -> Status:
    if board.is_check():
        return "check" if board.legal_moves else "checkmate"
    return "none" if board.legal_moves else "stalemate"


class NameStatus(Exercise):
    kind: Literal["status"]
    choices: tuple[Status, ...] = tuple(STATUS_LABELS)

    def start(self, seed: int) -> "NameStatusJudge":
        return NameStatusJudge(self)

    def check(self, board: Board) -> None:
        if board.king(board.turn) is None:
            message = Message("lesson-file-status-needs-king", side=side_arg(board.turn))
            raise FieldError("fen" if self.fen else COLOR_NAMES[board.turn], message)
        if not {status_of(board)} < set(self.choices):
            message = Message("lesson-file-list-true-status", status=status_of(board))
            raise FieldError("choices", message)


class NameStatusJudge(ChoiceJudge):
    def __init__(self, exercise: NameStatus) -> None:
        self._board = exercise.board()
        labels = {status: STATUS_LABELS[status] for status in exercise.choices}
        if labels.keys() == _CHECK_OR_NOT.keys():
            labels = _CHECK_OR_NOT
        self._choices = {status: Choice(status, label) for status, label in labels.items()}

    def view(self) -> ExerciseView:
        prompt = Message("exercise-status-prompt", side=side_arg(self._board.turn))
        choices = tuple(self._choices.values())
        return ExerciseView(self._board, AnswerType.CHOICE, prompt=prompt, choices=choices)

    def right_choice(self) -> Choice:
        return self._choices[status_of(self._board)]

    def choose(self, choice: Choice) -> Feedback:
        if choice == self.right_choice():
            return replace(self._evidence(), kind=FeedbackKind.SOLVED)
        board, side = self._board, side_arg(self._board.turn)
        if (choice.id in ("check", "checkmate")) != board.is_check():
            return checks.show_checkers(board)
        if board.legal_moves:
            return checks.show_evasion(board) if board.is_check() else checks.show_legal_move(board)
        if board.is_check():
            return miss(Message("exercise-status-is-mate", side=side), [king_to_move(board)])
        return miss(Message("exercise-status-has-no-move", side=side), [king_to_move(board)])

    def _evidence(self) -> Feedback:
        """Shows what tells the true status apart from the others on offer."""
        board, status = self._board, status_of(self._board)
        shown = checks.show_checkers(board)
        if status == "checkmate":
            return replace(shown, message=Message("exercise-status-mate", check=shown.message))
        if status == "stalemate":
            message = Message("exercise-status-stalemate", side=side_arg(board.turn))
            return replace(shown, message=message)
        if status == "check" and "checkmate" in self._choices:
            return checks.show_evasion(board)
        if status == "none" and "stalemate" in self._choices:
            return checks.show_legal_move(board)
        return shown
