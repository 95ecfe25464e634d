"""The "stars", "capture" and "castle" kinds, which are to be done in the fewest moves.

The other side stands still, so the learner makes every move.
"""

from abc import abstractmethod
from typing import ClassVar, Literal

from kibitz.board import Board
from kibitz.course.boards import after, arrow, placed_piece_arg
from kibitz.course.exercise import Exercise, MoveJudge
from kibitz.course.feedback import Feedback, accepted, miss, unclear
from kibitz.course.fields import PIECE_LISTS, Count, FieldError, Squares, require_own_piece
from kibitz.course.shortest_path import SearchLimitError, Targets, after_pass, shortest_path
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, paragraph
from kibitz.reasons.board_queries import between, taken_square
from kibitz.reasons.move_reader import read_move
from kibitz.rules.constants import PAWN
from kibitz.rules.message_arguments import piece_at_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.piece import COLOR_NAMES
from kibitz.rules.square_set import SquareSet


class FewestMoves(Exercise):
    """The base of the three kinds. It gives `shortest_path` its `PathRules`."""

    NO_TARGETS: ClassVar[tuple[str | Message, Message]]
    """The field at fault and the cause, if there is nothing to do."""

    fewest: Count
    guarded: bool = False
    """Whether the other side takes what it can."""
    fixed: Squares = ()
    """The squares of the learner's pieces that may not move."""

    @abstractmethod
    def targets(self, board: Board) -> Targets: ...

    def allows(self, move: Move, later: Board) -> bool:
        return move.from_square not in self.fixed and not self.capture_in_reply(later)

    def targets_after(self, board: Board, move: Move, left: Targets) -> Targets:
        return left - {taken_square(board, move)}

    def lower_bound(self, board: Board, left: Targets) -> int | None:
        return len(left)

    def capture_in_reply(self, later: Board) -> Move | None:
        """Returns the capture that the other side makes, if the exercise is guarded."""
        captures = (move for move in later.legal_moves if later.is_capture(move))
        return next(captures, None) if self.guarded else None

    def start(self, seed: int) -> "FewestMovesJudge":
        return FewestMovesJudge(self)

    def check(self, board: Board) -> None:
        own = [piece.symbol() for piece in board.piece_map().values() if piece.color == board.turn]
        if board == Board():
            raise FieldError("white", Message("lesson-file-pieces-missing"))
        if board.king(not board.turn) is not None and own not in (["K"], ["k"]):
            raise FieldError(COLOR_NAMES[not board.turn], Message("lesson-file-leave-king-out"))
        for at in self.fixed:
            require_own_piece(board, at, "fixed")
        if not own:
            raise FieldError(COLOR_NAMES[board.turn], Message("lesson-file-mover-has-no-pieces"))
        if not self.targets(board):
            raise FieldError(*self.NO_TARGETS)

    def prove(self) -> None:
        board = self.board()
        try:
            path = shortest_path(self, board.fen(), self.targets(board))
        except SearchLimitError:
            raise FieldError("fewest", Message("lesson-file-too-hard")) from None
        if path is None:
            raise FieldError("fewest", Message("lesson-file-impossible"))
        if len(path) != self.fewest:
            message = Message("lesson-file-other-fewest", fewest=len(path), stated=self.fewest)
            raise FieldError("fewest", message)


class CollectStars(FewestMoves):
    NO_TARGETS = "stars", Message("lesson-file-no-squares")

    kind: Literal["stars"]
    stars: Squares

    def targets(self, board: Board) -> Targets:
        return frozenset(self.stars)

    def targets_after(self, board: Board, move: Move, left: Targets) -> Targets:
        return left - {move.to_square}

    def check(self, board: Board) -> None:
        super().check(board)
        for star in filter(board.piece_at, self.stars):
            raise FieldError("stars", Message("lesson-file-star-hidden", square=square_arg(star)))


class CaptureAll(FewestMoves):
    NO_TARGETS = PIECE_LISTS, Message("lesson-file-nothing-to-take")

    kind: Literal["capture"]

    def targets(self, board: Board) -> Targets:
        return frozenset(at for at in board.piece_map() if board.color_at(at) != board.turn)


class PrepareCastling(FewestMoves):
    NO_TARGETS = PIECE_LISTS, Message("lesson-file-may-not-castle")

    kind: Literal["castle"]

    def targets(self, board: Board) -> Targets:
        """Returns the squares of the rooks that may castle."""
        return frozenset(
            at for at in SquareSet(board.castling_rights) if board.color_at(at) == board.turn
        )

    def targets_after(self, board: Board, move: Move, left: Targets) -> Targets:
        return frozenset() if board.is_castling(move) else left

    def lower_bound(self, board: Board, left: Targets) -> int | None:
        king = board.king(board.turn) or 0
        gaps = [between(king, rook) for rook in self.targets(board)]
        needed = (1 + sum(board.piece_at(at) is not None for at in gap) for gap in gaps)
        return min(needed, default=None) if left else 0


class FewestMovesJudge(MoveJudge):
    def __init__(self, exercise: FewestMoves) -> None:
        super().__init__(exercise.board())
        self._exercise = exercise
        self._left = exercise.targets(self.board)
        self._made = 0

    def view(self) -> ExerciseView:
        exercise = self._exercise
        return ExerciseView(
            self.board,
            AnswerType.MOVE,
            self.side,
            tally=Message("exercise-fewest-tally", made=self._made, fewest=exercise.fewest),
            stars=tuple(sorted(self._left)) if isinstance(exercise, CollectStars) else (),
            fixed=exercise.fixed,
        )

    def answer(self, text: str) -> Feedback:
        move = read_move(self.board, text)
        if isinstance(move, Move) and move.from_square in self._exercise.fixed:
            piece = placed_piece_arg(self.board, move.from_square)
            return unclear(Message("exercise-fewest-fixed", piece=piece), [move.from_square])
        return super().answer(text)

    def refute(self, move: Move) -> Feedback | None:
        later = after(self.board, move)
        if reply := self._exercise.capture_in_reply(later):
            victim = move.to_square if later.is_en_passant(reply) else reply.to_square
            message = Message(
                "exercise-fewest-taken",
                attacker=placed_piece_arg(later, reply.from_square),
                target=square_arg(reply.to_square),
                victim=piece_at_arg(later, victim),
            )
            return miss(message, [reply.from_square], [arrow(reply)])
        later, left = after_pass(later), self._exercise.targets_after(self.board, move, self._left)
        if self._exercise.lower_bound(later, left) is None:
            return miss(Message("exercise-fewest-castling-lost"))
        # Any other piece can go back, so its move needs no search.
        if self.board.piece_type_at(move.from_square) == PAWN and self._is_dead_end(later, left):
            return miss(Message("exercise-fewest-dead-end"), left)
        return None

    def accept(self, move: Move) -> Feedback:
        before, self._left = self._left, self._exercise.targets_after(self.board, move, self._left)
        played, note = self.play(move), None
        self.board = after_pass(self.board)
        self._made += 1
        if self._left and self._left != before:
            note = Message("exercise-fewest-targets-left", count=len(self._left))
        elif not self._left and 1 < self._made <= self._exercise.fewest:
            note = Message("exercise-fewest-best")
        return accepted(paragraph(played, note), is_solved=not self._left)

    def best_move(self) -> Move | None:
        try:
            path = shortest_path(self._exercise, self.board.fen(), self._left)
        except SearchLimitError:
            return None
        return path[0] if path else None

    def shortfall(self, seconds: float) -> Message | None:
        if self._made <= self._exercise.fewest:
            return None
        return Message("exercise-fewest-slow", made=self._made, fewest=self._exercise.fewest)

    def _is_dead_end(self, board: Board, left: Targets) -> bool:
        try:
            return shortest_path(self._exercise, board.fen(), left) is None
        except SearchLimitError:
            return False
