"""The judge of any exercise that is answered by choosing, and the "quiz" kind."""

import re
from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course.attempt import HINT
from kibitz.course.exercise import Exercise, Judge
from kibitz.course.feedback import Feedback, accepted, hint, miss, unclear
from kibitz.course.fields import Arrows, FieldError, QuizChoice, Squares, Text
from kibitz.course.view import AnswerType, Choice, ExerciseView
from kibitz.messages import Message, verbatim
from kibitz.rules.errors import quoted


class ChoiceJudge(Judge):
    @abstractmethod
    def right_choice(self) -> Choice: ...

    @abstractmethod
    def choose(self, choice: Choice) -> Feedback: ...

    def answer(self, text: str) -> Feedback:
        for choice in self.view().choices:
            if choice.id.casefold() == text.casefold():
                return self.choose(choice)
        return unclear(Message("exercise-no-such-choice", text=quoted(text)))

    def hints(self) -> list[Feedback]:
        right = self.right_choice()
        wrong = [choice for choice in self.view().choices if choice != right]
        answer = hint(Message("exercise-hint-right-choice", choice=right.label))
        if len(wrong) < 2:
            return [answer]
        return [hint(Message("exercise-hint-wrong-choice", choice=wrong[-1].label)), answer]


class Quiz(Exercise):
    """A question with choices that its author has written."""

    WORDING: ClassVar = Exercise.WORDING - {"text"}

    kind: Literal["quiz"]
    answer: QuizChoice
    wrong: Annotated[dict[QuizChoice, Text], Field(min_length=1, max_length=7)]
    """Each wrong choice, and why it is wrong."""
    rings: Squares = ()
    arrows: Arrows = ()

    def start(self, seed: int) -> "QuizJudge":
        return QuizJudge(self)

    def check(self, board: Board) -> None:
        ids = {choice.id.casefold() for choice in (self.answer, *self.wrong)}
        if len(ids) <= len(self.wrong):
            raise FieldError("wrong", Message("lesson-file-choice-twice"))
        if HINT in ids:
            field = "answer" if self.answer.id.casefold() == HINT else "wrong"
            raise FieldError(field, Message("lesson-file-choice-is-hint"))


class QuizJudge(ChoiceJudge):
    def __init__(self, quiz: Quiz) -> None:
        self._quiz, self._board = quiz, quiz.board()

    def view(self) -> ExerciseView:
        quiz = self._quiz
        choices = tuple(sorted([quiz.answer, *quiz.wrong], key=_natural_sort_key))
        return ExerciseView(
            self._board, AnswerType.CHOICE, choices=choices, squares=quiz.rings, arrows=quiz.arrows
        )

    def right_choice(self) -> Choice:
        return self._quiz.answer

    def choose(self, choice: Choice) -> Feedback:
        if choice != self._quiz.answer:
            return miss(self._quiz.wrong[choice])
        # The sentence adds a full stop, and a teacher's choice may already end in one.
        is_inline = choice.label == verbatim(choice.id)
        label = verbatim(choice.id.rstrip(".")) if is_inline else choice.label
        return accepted(Message("exercise-quiz-right", choice=label), is_solved=True)


def _natural_sort_key(choice: Choice) -> str:
    """Gives an order that hides the answer, has 9 before 10, and is the same in all languages."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), choice.id.casefold())
