"""Questions that are answered by choosing, and the teacher's own quiz."""

import re
from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course.fields import Arrows, FieldError, Label, Squares, Text
from kibitz.course.scene import Asks, Remark, Scene, Verdict, remark
from kibitz.course.task import Exercise, Task
from kibitz.rules.errors import quoted

_NO_SUCH_CHOICE = "{text} is not one of the choices."
_RULED_OUT = "It is not this one: {choice}"
_CHOSEN = "{choice}."
_ANSWER = "Choose this one: {choice}"


class ChoiceTask(Task):
    @abstractmethod
    def right_choice(self) -> str: ...

    @abstractmethod
    def choose(self, choice: str) -> Remark: ...

    def answer(self, text: str) -> Remark:
        for choice in self.scene().choices:
            if choice.casefold() == text.casefold():
                return self.choose(choice)
        return remark(Verdict.UNCLEAR, _NO_SUCH_CHOICE, text=quoted(text))

    def hints(self) -> list[Remark]:
        right = self.right_choice()
        wrong = [choice for choice in self.scene().choices if choice != right]
        ruled_out = [remark(Verdict.HINT, _RULED_OUT, choice=wrong[-1])] if len(wrong) > 1 else []
        return [*ruled_out, remark(Verdict.HINT, _ANSWER, choice=right)]


class Quiz(Exercise):
    WORDING: ClassVar = Exercise.WORDING - {"text"}

    kind: Literal["quiz"]
    answer: Label
    wrong: Annotated[dict[Label, Text], Field(min_length=1, max_length=7)]
    """Each wrong choice, and why it is wrong."""
    rings: Squares = ()
    arrows: Arrows = ()

    def start(self, seed: int) -> "QuizTask":
        return QuizTask(self)

    def check(self, board: Board) -> None:
        choices = {choice.casefold() for choice in (self.answer, *self.wrong)}
        if len(choices) <= len(self.wrong):
            why = "The same choice is given twice. Each must differ from the others and the answer."
            raise FieldError("wrong", why)
        if "hint" in choices:
            field = "answer" if self.answer.casefold() == "hint" else "wrong"
            raise FieldError(field, 'No choice may be the word "hint", which asks for one.')


class QuizTask(ChoiceTask):
    def __init__(self, quiz: Quiz) -> None:
        self._quiz, self._board = quiz, quiz.board()

    def scene(self) -> Scene:
        quiz = self._quiz
        choices = tuple(sorted([quiz.answer, *quiz.wrong], key=_dictionary_order))
        return Scene(
            self._board, Asks.CHOICE, choices=choices, squares=quiz.rings, arrows=quiz.arrows
        )

    def right_choice(self) -> str:
        return self._quiz.answer

    def choose(self, choice: str) -> Remark:
        if choice == self._quiz.answer:
            return remark(Verdict.SOLVED, _CHOSEN, choice=choice.rstrip("."))
        return Remark(Verdict.MISSED, self._quiz.wrong[choice])


def _dictionary_order(choice: str) -> str:
    """An order that gives nothing away, and has 9 before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), choice.casefold())
