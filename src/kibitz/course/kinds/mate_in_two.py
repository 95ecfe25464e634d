"""The "mate-in-two" kind, which tries every reply, so that any move that forces mate counts."""

from dataclasses import replace
from typing import Literal

from kibitz.board import Board
from kibitz.course import goals
from kibitz.course.boards import after, arrow, mating_move, value_taken
from kibitz.course.checks import check_arrows
from kibitz.course.exercise import Exercise, MoveJudge
from kibitz.course.feedback import Feedback, accepted, miss
from kibitz.course.fields import FieldError, require_both_kings
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, San, paragraph
from kibitz.reasons.describe import describe_move
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move


class MateInTwo(Exercise):
    kind: Literal["mate-in-two"]

    def start(self, seed: int) -> "MateInTwoJudge":
        return MateInTwoJudge(self.board())

    def check(self, board: Board) -> None:
        require_both_kings(self, board)

    def prove(self) -> None:
        board = self.board()
        if mate := mating_move(board):
            san = San(board.san(mate))
            raise FieldError("kind", Message("lesson-file-mate-in-one", move=san))
        if self.start(0).best_move() is None:
            advice = Message("lesson-file-check-position")
            raise FieldError("kind", paragraph(Message("lesson-file-no-mate-in-two"), advice))


class MateInTwoJudge(MoveJudge):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._is_last_move = False

    def view(self) -> ExerciseView:
        return ExerciseView(self.board, AnswerType.MOVE, self.side)

    def refute(self, move: Move) -> Feedback | None:
        later = after(self.board, move)
        if self._is_last_move or not later.legal_moves:
            return goals.checkmate(self.board, move)
        escapes = (it for it in _replies(later) if mating_move(after(later, it)) is None)
        if (escape := next(escapes, None)) is None:
            return None
        described = describe_move(later, escape, tell_side=False)
        message = Message("exercise-mate-escape", side=side_arg(later.turn), move=described)
        return miss(message, arrows=[arrow(escape)])

    def accept(self, move: Move) -> Feedback:
        played = self.play(move)
        if self.board.is_checkmate():
            return replace(accepted(played, is_solved=True), arrows=check_arrows(self.board))
        self._is_last_move = True
        reply = self.play(_replies(self.board)[0])
        return accepted(paragraph(played, reply, Message("exercise-mate-now")), is_solved=False)

    def best_move(self) -> Move | None:
        checks_first = sorted(self.board.legal_moves, key=self.board.gives_check, reverse=True)
        return next((move for move in checks_first if not self.refute(move)), None)


def _replies(board: Board) -> list[Move]:
    """Returns the defender's moves with the richest capture first, which is what a person tries."""
    return sorted(board.legal_moves, key=lambda move: (-value_taken(board, move), move.uci()))
