"""One learner's attempt at an exercise: it takes answers, gives hints and counts the stars."""

from dataclasses import replace

from kibitz.course.exercise import Exercise
from kibitz.course.feedback import Feedback, FeedbackKind, hint, unclear
from kibitz.course.view import ExerciseView
from kibitz.messages import Message, paragraph

HINT = "hint"
"""The entry that asks for a hint. Entries are stored, so it is the same in every language."""
MOST_STARS = 3


class Attempt:
    """The same seed and entries always lead to the same state, so only they need be stored."""

    def __init__(self, exercise: Exercise, seed: int = 0, in_test: bool = False) -> None:
        self._exercise, self._in_test = exercise, in_test
        self._judge = exercise.start(seed)
        self._penalties = 0
        self._hints_at_this_step = 0
        self._written_hint = exercise.hint
        self.stars: int | None = None
        """None until the attempt is over. Only a miss in a test earns 0."""

    def view(self) -> ExerciseView:
        return self._judge.view()

    def enter(self, text: str, seconds: float = 0) -> Feedback:
        """Takes HINT, or an answer: a move, squares, or the id of a choice.

        `seconds` is the time since the attempt began.
        """
        if text.strip().lower() == HINT:
            return self._hint()
        feedback = self._judge.answer(text.strip())
        if feedback.kind == FeedbackKind.SOLVED:
            return self._finish(feedback, seconds)
        if feedback.kind == FeedbackKind.ONWARD:
            self._hints_at_this_step = 0
            if not self._judge.KEEPS_WRITTEN_HINT:
                self._written_hint = None
        elif feedback.kind != FeedbackKind.UNCLEAR:
            self._penalties += 1
            self.stars = 0 if self._in_test else None
        return feedback

    def _hint(self) -> Feedback:
        if self._in_test:
            return unclear(Message("exercise-no-hint-in-test"))
        written = [hint(self._written_hint)] if self._written_hint else []
        hints = written + self._judge.hints()
        if not hints:
            return hint(Message("exercise-no-hint"))
        if self._hints_at_this_step < len(hints):
            self._hints_at_this_step += 1
            self._penalties += 1
        return hints[self._hints_at_this_step - 1]

    def _finish(self, feedback: Feedback, seconds: float) -> Feedback:
        shortfall = self._judge.shortfall(seconds)
        penalties = self._penalties + bool(shortfall)
        self.stars = MOST_STARS if penalties == 0 else 2 if penalties <= 2 else 1
        message = paragraph(feedback.message, self._exercise.done, shortfall)
        return replace(feedback, message=message)
