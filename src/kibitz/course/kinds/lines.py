"""The kinds in which the author lists the good moves: "line", "defend" and "threat".

No search decides whether an answer counts, so every installation gives the same verdict at once.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from kibitz.board import Board
from kibitz.course import refutation
from kibitz.course.boards import after, arrow, exchange_gain, placed_piece_arg, take_back
from kibitz.course.checks import check_arrows
from kibitz.course.exercise import Exercise, MoveJudge
from kibitz.course.feedback import Feedback, accepted, hint, miss
from kibitz.course.fields import (
    FieldError,
    Moves,
    ShortString,
    Text,
    legal_move,
    play,
    require_both_kings,
)
from kibitz.course.goals import GOALS, check_goal, checkmate, safe
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, San, paragraph
from kibitz.reasons.describe import describe_move
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move

Tree = dict[Move, "tuple[Move, Tree] | None"]
"""Each accepted move with the reply and what is accepted then, or None if it ends the exercise."""

Lines = Annotated[
    tuple[Moves, ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    Field(min_length=1, max_length=100),
]
_LONGEST_LINE = 41
_MOST_DEFENCES_NAMED = 3


class ListedMoves(Exercise):
    """An exercise that can say why each of some tempting first moves fails."""

    wrong: dict[ShortString, Text] = Field(default_factory=dict)
    otherwise: Text | None = None
    """What is said of any other move, after what the coach finds wrong with it."""

    @abstractmethod
    def tree(self) -> Tree: ...

    def check(self, board: Board) -> None:
        require_both_kings(self, board)
        tree = self.tree()
        for text in self.wrong:
            if legal_move(board, text, "wrong") in tree:
                raise FieldError("wrong", Message("lesson-file-wrong-is-right", move=San(text)))


class PlayLine(ListedMoves):
    """The learner finds each move of a line, and the other side replies."""

    kind: Literal["line"]
    lines: Lines
    goal: str | None = None
    """What the first move must also do."""

    def start(self, seed: int) -> "LineJudge":
        return LineJudge(self, self.goal)

    def check(self, board: Board) -> None:
        super().check(board)
        if self.goal is not None:
            check_goal(self.goal, board)
            for move in (move for move in self.tree() if GOALS[self.goal](board, move)):
                san = San(board.san(move))
                raise FieldError("goal", Message("lesson-file-line-misses-goal", move=san))

    def tree(self) -> Tree:
        root: Tree = {}
        for line in self.lines:
            if len(line) > _LONGEST_LINE:
                raise FieldError("lines", Message("lesson-file-too-many", limit=_LONGEST_LINE))
            moves = play(self.board(), line, "lines")
            if len(moves) % 2 == 0:
                raise FieldError("lines", Message("lesson-file-line-ends-with-reply"))
            _add_line(root, moves)
        return root


def _add_line(tree: Tree, moves: list[Move]) -> None:
    move, *rest = moves
    branch = tree.setdefault(move, (rest[0], {}) if rest else None)
    if (branch[0] if branch else None) != (rest[0] if rest else None):
        raise FieldError("lines", Message("lesson-file-lines-differ-in-reply"))
    if branch:
        _add_line(branch[1], rest[1:])


class Defend(ListedMoves):
    """The learner meets a threat with any of the moves that do."""

    kind: Literal["defend"]
    threat: ShortString
    moves: Annotated[Moves, Field(min_length=1)]

    def start(self, seed: int) -> "DefendJudge":
        return DefendJudge(self)

    def check(self, board: Board) -> None:
        super().check(board)
        legal_move(_passed(board, "threat"), self.threat, "threat")

    def tree(self) -> Tree:
        board = self.board()
        return {legal_move(board, text, "moves"): None for text in self.moves}


class LineJudge(MoveJudge):
    def __init__(self, exercise: ListedMoves, goal: str | None = None) -> None:
        super().__init__(exercise.board())
        self._tree, self._goal, self._otherwise = exercise.tree(), goal, exercise.otherwise
        self._wrong = {self.board.parse_move(text): why for text, why in exercise.wrong.items()}

    def view(self) -> ExerciseView:
        return ExerciseView(self.board, AnswerType.MOVE, self.side)

    def refute(self, move: Move) -> Feedback | None:
        if move in self._tree or after(self.board, move).is_checkmate():
            return None
        if move in self._wrong:
            return miss(self._wrong[move])
        if any(after(self.board, listed).is_checkmate() for listed in self._tree):
            return checkmate(self.board, move)
        missed = GOALS[self._goal](self.board, move) if self._goal else None
        # Some goals also ask whether a move is safe, but look too little ahead to call it bad.
        if missed and missed != safe(self.board, move):
            return missed
        return refutation.of_unlisted_move(self.board, move, self._otherwise)

    def accept(self, move: Move) -> Feedback:
        played, branch = self.play(move), self._tree.get(move)
        if branch is None:
            self._tree = {}
            return replace(accepted(played, is_solved=True), arrows=check_arrows(self.board))
        reply, self._tree = branch
        # The author's words are about the first position.
        self._wrong, self._goal, self._otherwise = {}, None, None
        message = paragraph(played, self.play(reply), Message("exercise-line-go-on"))
        return accepted(message, is_solved=False)

    def best_move(self) -> Move | None:
        return next(iter(self._tree), None)


class DefendJudge(LineJudge):
    def __init__(self, exercise: Defend) -> None:
        super().__init__(exercise)
        self._otherwise = exercise.otherwise or Message("exercise-defend-look-again")
        passed = after(self.board, Move.null())
        threat = passed.parse_move(exercise.threat)
        described = describe_move(passed, threat, tell_side=False)
        message = Message("exercise-defend-threat", side=side_arg(passed.turn), move=described)
        self._threat = hint(message, arrows=[arrow(threat)])

    def hints(self) -> list[Feedback]:
        return [self._threat, *super().hints()]

    def accept(self, move: Move) -> Feedback:
        others = [
            Message("exercise-defend-other", move=describe_move(self.board, it, tell_side=False))
            for it in self._tree
            if it != move and len(self._tree) <= _MOST_DEFENCES_NAMED
        ]
        feedback = super().accept(move)
        return replace(feedback, message=paragraph(feedback.message, *others))


class NameThreat(Exercise):
    """The learner shows what the opponent threatens, by making the opponent's move."""

    kind: Literal["threat"]
    moves: Annotated[Moves, Field(min_length=1)]

    def start(self, seed: int) -> "NameThreatJudge":
        return NameThreatJudge(self)

    def check(self, board: Board) -> None:
        require_both_kings(self, board)
        passed = _passed(board, "moves")
        for text in self.moves:
            legal_move(passed, text, "moves")


class NameThreatJudge(MoveJudge):
    def __init__(self, exercise: NameThreat) -> None:
        self._before = exercise.board()
        super().__init__(Board(after(self._before, Move.null()).fen()))
        self._threats = [self.board.parse_move(text) for text in exercise.moves]

    def view(self) -> ExerciseView:
        prompt = Message("exercise-threat-prompt", side=side_arg(self.side))
        is_open = self.board.turn == self.side
        last = (arrow(self._before.peek()),) if is_open and self._before.move_stack else ()
        return ExerciseView(self.board, AnswerType.MOVE, not self.side, prompt, arrows=last)

    def refute(self, move: Move) -> Feedback | None:
        board, later = self.board, after(self.board, move)
        if move in self._threats or later.is_checkmate():
            return None
        look_on = Message("exercise-threat-other", side=side_arg(self.side))
        if exchange_gain(board, move) <= 0 and (reply := take_back(later, move.to_square)):
            defender = placed_piece_arg(later, reply.from_square)
            victim = placed_piece_arg(later, move.to_square)
            answer = Message("exercise-threat-answered", defender=defender, victim=victim)
            return miss(paragraph(answer, look_on), arrows=[arrow(reply)])
        return miss(look_on)

    def accept(self, move: Move) -> Feedback:
        message = Message("exercise-threat-right", move=describe_move(self.board, move))
        self.board.push(move)
        return replace(accepted(message, is_solved=True), arrows=check_arrows(self.board))

    def best_move(self) -> Move | None:
        return self._threats[0] if self.board.turn == self.side else None


def _passed(board: Board, field: str) -> Board:
    """Returns the position with the opponent to move again."""
    if board.is_check():
        raise FieldError(field, Message("lesson-file-threat-in-check", side=side_arg(board.turn)))
    return after(board, Move.null())
