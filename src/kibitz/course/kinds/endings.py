"""The "ending" kind: mate a bare king that defends perfectly."""

from typing import Literal

from kibitz.board import Board
from kibitz.course import goals, tablebase
from kibitz.course.boards import after, arrow, placed_piece_arg
from kibitz.course.exercise import Exercise, MoveJudge
from kibitz.course.feedback import Feedback, accepted, hint, miss
from kibitz.course.fields import PIECE_LISTS, Count, FieldError
from kibitz.course.mating import plan
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, paragraph
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.message_arguments import piece_at_arg, side_arg, square_arg
from kibitz.rules.move import Move


class MateBareKing(Exercise):
    kind: Literal["ending"]
    within: Count
    """The most moves that still earn every star."""

    def start(self, seed: int) -> "MateBareKingJudge":
        return MateBareKingJudge(self)

    def check(self, board: Board) -> None:
        if tablebase.covers(board):
            return
        if board == Board():
            raise FieldError(PIECE_LISTS, Message("lesson-file-ending-needs-pieces"))
        position = "fen" if self.fen else PIECE_LISTS
        for color in (color for color in (WHITE, BLACK) if board.king(color) is None):
            raise FieldError(position, Message("lesson-file-ending-no-king", side=side_arg(color)))
        raise FieldError(position, Message("lesson-file-ending-other-pieces"))

    def prove(self) -> None:
        needed, _ = tablebase.best_attack(self.board())
        if needed == tablebase.NEVER:
            position = "fen" if self.fen else PIECE_LISTS
            raise FieldError(position, Message("lesson-file-ending-unwinnable"))
        if needed > self.within:
            raise FieldError("within", Message("lesson-file-ending-too-few-moves", needed=needed))


class MateBareKingJudge(MoveJudge):
    def __init__(self, exercise: MateBareKing) -> None:
        super().__init__(exercise.board())
        self._within = exercise.within
        self._made = 0
        self._start = self.board.copy()

    def view(self) -> ExerciseView:
        tally = Message("exercise-ending-tally", made=self._made, within=self._within)
        return ExerciseView(self.board, AnswerType.MOVE, self.side, tally=tally)

    def refute(self, move: Move) -> Feedback | None:
        later = after(self.board, move)
        if later.is_checkmate():
            return None
        if later.is_stalemate():
            return goals.show_stalemate(later)
        if tablebase.moves_to_mate(self.board, move) == tablebase.NEVER:
            return _show_lost_piece(later, tablebase.best_defence(later))
        if later.is_fifty_moves():
            return miss(Message("exercise-ending-fifty-moves"))
        return miss(Message("exercise-ending-repetition")) if later.is_repetition(3) else None

    def accept(self, move: Move) -> Feedback:
        self._made += 1
        played = self.play(move)
        if self.board.is_checkmate():
            return accepted(played, is_solved=True)
        reply = self.play(tablebase.best_defence(self.board))
        return accepted(paragraph(played, reply), is_solved=False)

    def hints(self) -> list[Feedback]:
        """Follows the method that the course teaches, unless `within` asks for a quicker mate."""
        from_start = plan.by_method(self._start)
        method_fits = from_start is not None and len(from_start) <= self._within
        if method_fits and (line := plan.by_method(self.board)):
            return [line[0].hint(), self.move_hint(line[0].move)]
        move = self.best_move()
        if move is None:
            return [hint(Message("exercise-ending-too-late"))]
        if not method_fits:
            return super().hints()
        piece = placed_piece_arg(self.board, move.from_square)
        shortcut = hint(Message("exercise-ending-shortcut", piece=piece), [move.from_square])
        return [shortcut, self.move_hint(move)]

    def best_move(self) -> Move | None:
        return plan.quickest(self.board)

    def shortfall(self, seconds: float) -> Message | None:
        if self._made <= self._within:
            return None
        return Message("exercise-ending-slow", made=self._made, within=self._within)


def _show_lost_piece(board: Board, reply: Move) -> Feedback:
    target = square_arg(reply.to_square)
    if not board.is_capture(reply):
        return miss(Message("exercise-ending-piece-trapped", target=target), arrows=[arrow(reply)])
    victim = piece_at_arg(board, reply.to_square)
    message = Message("exercise-ending-piece-hangs", victim=victim, target=target)
    return miss(message, [reply.to_square], [arrow(reply)])
