"""The kinds that ask what would follow a move: "exchange" and "safety"."""

from abc import abstractmethod
from dataclasses import replace
from typing import Literal

from kibitz.board import Board
from kibitz.course.boards import after, arrow, exchange_gain, take_back, value_taken
from kibitz.course.exercise import Exercise
from kibitz.course.feedback import Feedback, accepted, miss
from kibitz.course.fields import FieldError, Moves, ShortString, legal_move, play
from kibitz.course.kinds.choices import ChoiceJudge
from kibitz.course.view import AnswerType, Choice, ExerciseView
from kibitz.messages import Message, paragraph
from kibitz.reasons.describe import captured_by, describe_move
from kibitz.rules.message_arguments import piece_arg, piece_at_arg, side_arg
from kibitz.rules.move import Move
from kibitz.rules.values import PIECE_VALUES

_SAFE = Choice("safe", Message("exercise-safety-choice-safe"))
_UNSAFE = Choice("unsafe", Message("exercise-safety-choice-unsafe"))
_CHOICE_COUNT = 4


class LookAheadJudge(ChoiceJudge):
    """Shows a move as an arrow, and once the question is answered, where its line ends."""

    def __init__(self, board: Board, line: list[Move]) -> None:
        self.board, self.line = board, line
        self._is_solved = False

    @abstractmethod
    def choices(self) -> tuple[Choice, ...]: ...

    @abstractmethod
    def outcome(self) -> Message:
        """Says what comes of the move."""

    @abstractmethod
    def correct(self) -> Feedback:
        """Returns what is said after a wrong choice."""

    def view(self) -> ExerciseView:
        side = self.board.turn
        if self._is_solved:
            return ExerciseView(self._end(), AnswerType.CHOICE, side, choices=self.choices())
        move = self.line[0]
        prompt = Message("exercise-look-ahead-prompt", move=describe_move(self.board, move))
        return ExerciseView(
            self.board, AnswerType.CHOICE, side, prompt, None, self.choices(), arrows=(arrow(move),)
        )

    def choose(self, choice: Choice) -> Feedback:
        self._is_solved = choice == self.right_choice()
        return accepted(self.outcome(), is_solved=True) if self._is_solved else self.correct()

    def _end(self) -> Board:
        board = self.board.copy()
        for move in self.line:
            board.push(move)
        return board


class CountExchange(Exercise):
    """The learner counts what a capture wins, if both sides take on its square while it pays."""

    kind: Literal["exchange"]
    move: ShortString

    def start(self, seed: int) -> "CountExchangeJudge":
        return CountExchangeJudge(self)

    def check(self, board: Board) -> None:
        if not board.is_capture(legal_move(board, self.move, "move")):
            raise FieldError("move", Message("lesson-file-exchange-needs-capture"))


class CountExchangeJudge(LookAheadJudge):
    def __init__(self, exercise: CountExchange) -> None:
        board = exercise.board()
        line = [board.parse_move(exercise.move)]
        later = after(board, line[0])
        while (reply := take_back(later, line[0].to_square)) and exchange_gain(later, reply) >= 0:
            line.append(reply)
            later.push(reply)
        super().__init__(board, line)
        self._gain = exchange_gain(board, line[0])

    def choices(self) -> tuple[Choice, ...]:
        """Offers the sums at which one arrives by stopping the count too soon."""
        move = self.line[0]
        taken = value_taken(self.board, move)
        risked = PIECE_VALUES.get(self.board.piece_type_at(move.from_square) or 0, 0)
        gains = list(dict.fromkeys([self._gain, taken, taken - risked, 0, -1, 1, 2, -2]))
        return tuple(map(_gain_choice, sorted(gains[:_CHOICE_COUNT], reverse=True)))

    def right_choice(self) -> Choice:
        return _gain_choice(self._gain)

    def outcome(self) -> Message:
        if self._gain > 0:
            total = Message("exercise-exchange-won", points=self._gain)
        elif self._gain < 0:
            total = Message("exercise-exchange-lost", points=-self._gain)
        else:
            total = Message("exercise-exchange-was-even")
        return paragraph(*self._captures(), total)

    def correct(self) -> Feedback:
        message = paragraph(*self._captures(), Message("exercise-exchange-count-again"))
        return miss(message, arrows=map(arrow, self.line))

    def _captures(self) -> list[Message]:
        board, sentences = self.board.copy(), []
        for move in self.line:
            sentence = Message(
                "exercise-exchange-capture",
                side=side_arg(board.turn),
                piece=piece_at_arg(board, move.from_square),
                victim=piece_arg(captured_by(board, move)),
                points=value_taken(board, move),
            )
            sentences.append(sentence)
            board.push(move)
        return sentences


def _gain_choice(gain: int) -> Choice:
    if gain > 0:
        return Choice(f"win-{gain}", Message("exercise-exchange-win", points=gain))
    if gain < 0:
        return Choice(f"lose-{-gain}", Message("exercise-exchange-lose", points=-gain))
    return Choice("even", Message("exercise-exchange-even"))


class SafeOrNot(Exercise):
    """The learner says whether a move is safe. It is, unless its author gives a refutation."""

    kind: Literal["safety"]
    move: ShortString
    refutation: Moves = ()

    def start(self, seed: int) -> "SafeOrNotJudge":
        board = self.board()
        return SafeOrNotJudge(board, play(board.copy(), (self.move, *self.refutation), "move"))

    def check(self, board: Board) -> None:
        play(after(board, legal_move(board, self.move, "move")), self.refutation, "refutation")


class SafeOrNotJudge(LookAheadJudge):
    def choices(self) -> tuple[Choice, ...]:
        return _SAFE, _UNSAFE

    def right_choice(self) -> Choice:
        return _UNSAFE if self.line[1:] else _SAFE

    def outcome(self) -> Message:
        if self.right_choice() == _SAFE:
            return Message("exercise-safety-is-safe")
        board, sentences = after(self.board, self.line[0]), [Message("exercise-safety-is-unsafe")]
        for move in self.line[1:]:
            sentences.append(Message("exercise-move-played", move=describe_move(board, move)))
            board.push(move)
        return paragraph(*sentences)

    def correct(self) -> Feedback:
        later = after(self.board, self.line[0])
        side = side_arg(later.turn)
        if self.right_choice() == _SAFE:
            return miss(Message("exercise-safety-nothing-wins", side=side))
        reply = describe_move(later, self.line[1], tell_side=False)
        message = Message("exercise-safety-reply", side=side, move=reply)
        return replace(miss(message, arrows=[arrow(self.line[1])]), board=later)
