"""The "mark" kind: mark every square that a piece can go to, or that fits a description."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course.exercise import Exercise, Judge
from kibitz.course.feedback import (
    Feedback,
    FeedbackKind,
    accepted,
    from_refusal,
    hint,
    miss,
    unclear,
)
from kibitz.course.fields import (
    FieldError,
    OneSquare,
    Squares,
    Text,
    read_squares,
    require_own_piece,
)
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, message_of
from kibitz.reasons.board_queries import is_light
from kibitz.reasons.explain import explain
from kibitz.rules.constants import Square
from kibitz.rules.message_arguments import (
    piece_arg,
    piece_at_arg,
    side_arg,
    square_arg,
    squares_arg,
)
from kibitz.rules.move import Move
from kibitz.rules.squares import square_rank


def destinations(board: Board, origin: Square) -> tuple[Square, ...]:
    """Returns the squares to which the piece on a square can legally move."""
    targets = {move.to_square for move in board.legal_moves if move.from_square == origin}
    return tuple(sorted(targets))


class MarkSquares(Exercise):
    kind: Literal["mark"]
    piece: OneSquare | None = None
    squares: Squares = ()
    wrong: dict[OneSquare, Text] = Field(default_factory=dict)
    """Each tempting square, and why it is not to be marked."""

    def start(self, seed: int) -> "MarkSquaresJudge":
        return MarkSquaresJudge(self)

    def check(self, board: Board) -> None:
        if self.piece is None and not self.squares:
            raise FieldError("squares", Message("lesson-file-nothing-to-mark"))
        if self.piece is not None and self.squares:
            raise FieldError("piece", Message("lesson-file-piece-and-squares"))
        if self.piece is not None:
            require_own_piece(board, self.piece, "piece")
            if not destinations(board, self.piece):
                raise FieldError("piece", Message("lesson-file-piece-cannot-move"))


class MarkSquaresJudge(Judge):
    def __init__(self, exercise: MarkSquares) -> None:
        self._board, self._origin = exercise.board(), exercise.piece
        self._wrong = exercise.wrong
        self._wanted = (
            exercise.squares if self._origin is None else destinations(self._board, self._origin)
        )

    def view(self) -> ExerciseView:
        is_single = self._origin is None and len(self._wanted) == 1
        answer_type = AnswerType.SQUARE if is_single else AnswerType.SQUARES
        ringed = () if self._origin is None else (self._origin,)
        return ExerciseView(self._board, answer_type, self._board.turn, squares=ringed)

    def answer(self, text: str) -> Feedback:
        try:
            marked = read_squares(text)
        except ValueError as error:
            return unclear(message_of(error))
        if not marked:
            return unclear(Message("exercise-mark-nothing"))
        if wrong := [at for at in marked if at not in self._wanted]:
            return self._explain_wrong_square(wrong[0])
        if missing := [at for at in self._wanted if at not in marked]:
            return self._show_missing_square(missing[0])
        return accepted(Message("exercise-mark-right", count=len(marked)), is_solved=True)

    def hints(self) -> list[Feedback]:
        message = Message("exercise-mark-hint-squares", squares=squares_arg(self._wanted))
        answer = hint(message, self._wanted)
        if self.view().answer_type == AnswerType.SQUARE:
            return [answer]
        return [hint(Message("exercise-mark-hint-count", count=len(self._wanted))), answer]

    def _explain_wrong_square(self, at: Square) -> Feedback:
        board, name = self._board, square_arg(at)
        if at in self._wrong:
            return miss(self._wrong[at], [at])
        if at == self._origin:
            mover = piece_at_arg(board, at)
            return miss(Message("exercise-mark-own-square", piece=mover, square=name), [at])
        if self._origin is not None and (refusal := explain(board, Move(self._origin, at))):
            return replace(from_refusal(refusal, FeedbackKind.MISSED), squares=(at,))
        if piece := board.piece_at(at):
            side, kind = side_arg(piece.color), piece_arg(piece.piece_type)
            message = Message("exercise-mark-other-piece", square=name, side=side, piece=kind)
            return miss(message, [at])
        message = Message(
            "exercise-mark-other-square",
            square=name,
            shade="light" if is_light(at) else "dark",
            file=name[0],
            rank=square_rank(at) + 1,
        )
        return miss(message, [at])

    def _show_missing_square(self, at: Square) -> Feedback:
        name = square_arg(at)
        if self._origin is None:
            return miss(Message("exercise-mark-missing-square", square=name), [at])
        piece = piece_at_arg(self._board, self._origin)
        if self._board.is_capture(Move(self._origin, at)):
            message = Message("exercise-mark-missing-capture", piece=piece, square=name)
        else:
            message = Message("exercise-mark-missing-move", piece=piece, square=name)
        return miss(message, arrows=[(self._origin, at)])
