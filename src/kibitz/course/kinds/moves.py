"""The "move" kind, which asks for one move, and "follow", which asks for a written line."""

from dataclasses import replace
from typing import Literal

from kibitz.board import Board
from kibitz.course import refutation
from kibitz.course.boards import after, placed_piece_arg
from kibitz.course.checks import check_arrows
from kibitz.course.exercise import Exercise, MoveJudge
from kibitz.course.feedback import Feedback, accepted, miss
from kibitz.course.fields import (
    FieldError,
    Moves,
    OneSquare,
    Text,
    can_play,
    legal_move,
    play,
    require_both_kings,
    require_own_piece,
)
from kibitz.course.goals import GOALS, check_goal
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, San, paragraph
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import piece_at_arg
from kibitz.rules.move import Move

_UNMET_GOAL_ADVICE = {
    "en-passant": Message("lesson-file-give-double-step"),
    "repetition": Message("lesson-file-give-repetitions"),
}


class FindMove(Exercise):
    """Any move that meets the goal counts. Without a goal, the right moves are listed."""

    kind: Literal["move"]
    goal: str | None = None
    piece: OneSquare | None = None
    moves: Moves = ()
    otherwise: Text | None = None
    """What is said after any move that is not listed."""
    coach: bool = False
    """Whether a move that is not listed is first refuted, if it is a bad one."""

    def start(self, seed: int) -> "FindMoveJudge":
        return FindMoveJudge(self)

    def check(self, board: Board) -> None:
        if self.goal is None and not self.moves:
            raise FieldError("goal", Message("lesson-file-no-goal-or-moves"))
        if self.goal is not None and self.moves:
            raise FieldError("goal", Message("lesson-file-goal-and-moves"))
        if self.piece is not None:
            require_own_piece(board, self.piece, "piece")
        if self.coach:
            require_both_kings(self, board)
        self._check_moves(board)
        if self.goal is not None:
            check_goal(self.goal, board)
        if self.moves and self.otherwise is None:
            raise FieldError("otherwise", Message("lesson-file-otherwise-missing"))
        if self.otherwise is not None and not self.moves:
            raise FieldError("otherwise", Message("lesson-file-otherwise-with-goal"))

    def prove(self) -> None:
        if self.start(0).best_move() is not None:
            return
        if self.moves:
            raise FieldError("piece", Message("lesson-file-piece-makes-no-right-move"))
        if not self.board().legal_moves:
            raise FieldError("goal", Message("lesson-file-no-legal-move"))
        if FindMoveJudge(self.model_copy(update={"piece": None})).best_move() is not None:
            raise FieldError("piece", Message("lesson-file-other-piece-meets-goal"))
        advice = _UNMET_GOAL_ADVICE.get(self.goal or "", Message("lesson-file-check-position"))
        raise FieldError("goal", paragraph(Message("lesson-file-goal-unmet"), advice))

    def _check_moves(self, board: Board) -> None:
        for index, text in enumerate(self.moves):
            if index and not can_play(board, [text]) and _is_line(board, self.moves[: index + 1]):
                first = quoted(self.moves[0])
                raise FieldError("moves", Message("lesson-file-moves-are-a-line", first=first))
            legal_move(board, text, "moves")


def _is_line(board: Board, texts: tuple[str, ...]) -> bool:
    """Returns whether the moves follow one another, with the replies or without them."""
    first, *_, last = texts
    if can_play(board, texts):
        return True
    later = after(board, board.parse_move(first))
    answered = (after(later, reply) for reply in later.legal_moves)
    # A mistyped answer may be legal later by chance, so only a capture is taken to follow on.
    return any(can_play(it, [last]) and it.is_capture(it.parse_move(last)) for it in answered)


class FindMoveJudge(MoveJudge):
    def __init__(self, exercise: FindMove) -> None:
        super().__init__(exercise.board())
        self._exercise = exercise

    def view(self) -> ExerciseView:
        return ExerciseView(self.board, AnswerType.MOVE, self.side)

    def refute(self, move: Move) -> Feedback | None:
        board, exercise = self.board, self._exercise
        if exercise.piece is not None and move.from_square != exercise.piece:
            moved = piece_at_arg(board, move.from_square)
            wanted = placed_piece_arg(board, exercise.piece)
            message = Message("exercise-other-piece", piece=moved, wanted=wanted)
            return miss(message, [exercise.piece])
        if exercise.otherwise is None:
            return GOALS[exercise.goal or ""](board, move)
        if move in map(board.parse_move, exercise.moves):
            return None
        if exercise.coach:
            return refutation.of_unlisted_move(board, move, exercise.otherwise)
        return miss(exercise.otherwise)

    def accept(self, move: Move) -> Feedback:
        feedback = accepted(self.play(move), is_solved=True)
        return replace(feedback, arrows=check_arrows(self.board))

    def best_move(self) -> Move | None:
        queening_first = sorted(self.board.legal_moves, key=lambda move: -(move.promotion or 0))
        return next((move for move in queening_first if not self.refute(move)), None)


class FollowLine(Exercise):
    """The learner plays one side of a line from its notation, and the other side replies."""

    kind: Literal["follow"]
    moves: Moves

    def start(self, seed: int) -> "FollowLineJudge":
        return FollowLineJudge(self)

    def check(self, board: Board) -> None:
        if not play(board, self.moves, "moves"):
            raise FieldError("moves", Message("lesson-file-no-moves"))


class FollowLineJudge(MoveJudge):
    def __init__(self, exercise: FollowLine) -> None:
        super().__init__(exercise.board())
        self._line = play(self.board.copy(), exercise.moves, "moves")
        self._played = 0

    def view(self) -> ExerciseView:
        wanted, total = self.best_move(), (len(self._line) + 1) // 2
        if wanted is None:
            return ExerciseView(self.board, AnswerType.MOVE, self.side)
        prompt = Message("exercise-follow-prompt", move=San(self.board.san(wanted)))
        number = self._played // 2 + 1
        tally = Message("exercise-follow-tally", number=number, total=total) if total > 1 else None
        return ExerciseView(self.board, AnswerType.MOVE, self.side, prompt, tally)

    def refute(self, move: Move) -> Feedback | None:
        if move == self._line[self._played]:
            return None
        played, wanted = San(self.board.san(move)), San(self.board.san(self._line[self._played]))
        return miss(Message("exercise-follow-other-move", played=played, wanted=wanted))

    def accept(self, move: Move) -> Feedback:
        move_and_reply = self._line[self._played : self._played + 2]
        self._played += len(move_and_reply)
        message = paragraph(*map(self.play, move_and_reply))
        return accepted(message, is_solved=self.best_move() is None)

    def best_move(self) -> Move | None:
        return self._line[self._played] if self._played < len(self._line) else None
