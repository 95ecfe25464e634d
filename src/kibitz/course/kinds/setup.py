"""The "orient" and "setup" kinds: turn the board the right way, and put the pieces on it."""

from typing import Literal

from kibitz.board import Board
from kibitz.course.boards import placed_piece_arg
from kibitz.course.exercise import Exercise, Judge
from kibitz.course.feedback import Feedback, FeedbackKind, accepted, hint, miss, unclear
from kibitz.course.fields import FieldError, Squares, read_square
from kibitz.course.kinds.choices import ChoiceJudge
from kibitz.course.view import AnswerType, Choice, ExerciseView
from kibitz.messages import Message, message_of, paragraph
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Square
from kibitz.rules.message_arguments import (
    piece_arg,
    piece_at_arg,
    side_arg,
    square_arg,
    squares_arg,
)
from kibitz.rules.squares import H1, square_rank

_TURN = Choice("turn", Message("exercise-orient-choice-turn"))
_READY = Choice("ready", Message("exercise-orient-choice-ready"))
# The pieces are asked for in this order: from the corners inward, as people place them.
_RULES = {
    ROOK: Message("exercise-setup-rule-rook"),
    KNIGHT: Message("exercise-setup-rule-knight"),
    BISHOP: Message("exercise-setup-rule-bishop"),
    QUEEN: Message("exercise-setup-rule-queen"),
    KING: Message("exercise-setup-rule-king"),
    PAWN: Message("exercise-setup-rule-pawn"),
}


class OrientBoard(Exercise):
    kind: Literal["orient"]
    turned: bool = True
    """Whether the board starts a quarter turn wrong."""

    def start(self, seed: int) -> "OrientBoardJudge":
        return OrientBoardJudge(self.turned)


class OrientBoardJudge(ChoiceJudge):
    def __init__(self, turned: bool) -> None:
        self._turned = turned

    def view(self) -> ExerciseView:
        dark, light = Message("exercise-orient-dark"), Message("exercise-orient-light")
        return ExerciseView(
            Board.from_piece_map({}, kings_required=False),
            AnswerType.CHOICE,
            prompt=dark if self._turned else light,
            choices=(_TURN, _READY),
            coordinates=False,
            turned=self._turned,
            prompt_is_alt_text=True,
        )

    def right_choice(self) -> Choice:
        return _TURN if self._turned else _READY

    def choose(self, choice: Choice) -> Feedback:
        if choice == _TURN:
            self._turned = not self._turned
            return accepted(Message("exercise-orient-turned"), is_solved=False)
        if self._turned:
            return miss(Message("exercise-orient-wrong"), [H1])
        return Feedback(FeedbackKind.SOLVED, Message("exercise-orient-right"), (H1,))


class SetUpPieces(Exercise):
    kind: Literal["setup"]
    place: Squares
    """The starting squares of the pieces that the learner places."""
    given: Squares = ()
    """The starting squares of the pieces that are already on the board."""

    def start(self, seed: int) -> "SetUpPiecesJudge":
        return SetUpPiecesJudge(self)

    def check(self, board: Board) -> None:
        if board != Board():
            raise FieldError("kind", Message("lesson-file-setup-has-position"))
        for field, squares in ("place", self.place), ("given", self.given):
            for at in squares_arg(set(squares) - set(board.piece_map())):
                raise FieldError(field, Message("lesson-file-setup-empty-square", square=at))
        if not self.place:
            raise FieldError("place", Message("lesson-file-no-squares"))
        for at in squares_arg(sorted(set(self.place) & set(self.given))):
            raise FieldError("place", Message("lesson-file-setup-square-twice", square=at))


class SetUpPiecesJudge(Judge):
    def __init__(self, exercise: SetUpPieces) -> None:
        self._start = Board()
        self._pieces = self._start.piece_map()
        self._filled = list(exercise.given)
        self._total = len(exercise.place)
        self._remaining = sorted(exercise.place, key=self._placing_order)

    def view(self) -> ExerciseView:
        pieces = {at: self._pieces[at] for at in self._filled}
        board = Board.from_piece_map(pieces, kings_required=False)
        placed = self._total - len(self._remaining)
        tally = Message("exercise-setup-tally", placed=placed, total=self._total)
        if not self._remaining:
            return ExerciseView(board, AnswerType.SQUARE, tally=tally)
        piece = self._pieces[self._remaining[0]]
        side, name = side_arg(piece.color), piece_arg(piece.piece_type)
        prompt = Message("exercise-setup-prompt", side=side, piece=name)
        return ExerciseView(board, AnswerType.SQUARE, prompt=prompt, tally=tally, piece=piece)

    def answer(self, text: str) -> Feedback:
        try:
            at = read_square(text)
        except ValueError as error:
            return unclear(message_of(error))
        if at not in self._right_squares():
            return self._explain_wrong_square(at)
        self._remaining.remove(at)
        self._filled.append(at)
        piece = piece_at_arg(self._start, at)
        message = Message("exercise-setup-right", square=square_arg(at), piece=piece)
        return accepted(message, is_solved=not self._remaining)

    def hints(self) -> list[Feedback]:
        kind, right = self._pieces[self._remaining[0]].piece_type, self._right_squares()
        where = Message("exercise-setup-hint", piece=piece_arg(kind), squares=squares_arg(right))
        return [hint(_RULES[kind]), hint(where, right)]

    def _explain_wrong_square(self, at: Square) -> Feedback:
        home = self._remaining[0]
        piece, rank = self._pieces[home], square_rank(home) + 1
        side, name = side_arg(piece.color), piece_arg(piece.piece_type)
        if at in self._filled:
            occupant = placed_piece_arg(self._start, at)
            return unclear(Message("exercise-setup-occupied", piece=occupant), [at])
        if square_rank(at) != square_rank(home):
            if piece.piece_type == PAWN:
                return miss(Message("exercise-setup-pawn-rank", side=side, rank=rank), [at])
            return miss(Message("exercise-setup-back-rank", side=side, piece=name, rank=rank), [at])
        if self._pieces[at] == piece:
            right = squares_arg(self._right_squares())
            return unclear(Message("exercise-setup-not-asked", piece=name, squares=right))
        owner = piece_at_arg(self._start, at)
        wrong = Message("exercise-setup-other-file", square=square_arg(at), piece=owner)
        return miss(paragraph(wrong, _RULES[piece.piece_type]), [at])

    def _right_squares(self) -> list[Square]:
        """Returns the squares on which the next piece may go."""
        piece = self._pieces[self._remaining[0]]
        return [at for at in self._remaining if self._pieces[at] == piece]

    def _placing_order(self, at: Square) -> tuple[bool, int]:
        return not self._pieces[at].color, list(_RULES).index(self._pieces[at].piece_type)
