"""One go at an exercise. Both doors hand it what the learner enters, and show what it says."""

from dataclasses import replace

from kibitz.course.scene import Remark, Scene, Verdict
from kibitz.course.task import Exercise

HINT = "hint"
MOST_STARS = 3
_NO_HINT = "There is no hint from here. You can start again."
_NO_HINT_IN_TEST = "The test has no hints. If you miss, you will be shown the lesson."


class Attempt:
    """The same seed and entries always lead to the same state, so a server need keep none."""

    def __init__(self, exercise: Exercise, seed: int = 0, in_test: bool = False) -> None:
        self._exercise, self._in_test = exercise, in_test
        self._task = exercise.start(seed)
        self._faults = 0
        self._hints_at_this_step = 0
        self._written_hint = exercise.hint
        self.stars: int | None = None
        """None until it is over. Only a miss in a test earns none."""

    def scene(self) -> Scene:
        return self._task.scene()

    def enter(self, text: str, seconds: float = 0) -> Remark:
        """Judges an answer, given so many seconds after the start. The word `hint` asks for one."""
        if text.strip().lower() == HINT:
            return self._hint()
        said = self._task.answer(text.strip())
        if said.verdict == Verdict.SOLVED:
            return self._finish(said, seconds)
        if said.verdict == Verdict.ONWARD:
            self._hints_at_this_step = 0
            if not self._task.KEEPS_WRITTEN_HINT:
                self._written_hint = None
        elif said.verdict != Verdict.UNCLEAR:
            self._faults += 1
            self.stars = 0 if self._in_test else None
        return said

    def _hint(self) -> Remark:
        if self._in_test:
            return Remark(Verdict.UNCLEAR, _NO_HINT_IN_TEST)
        written = [Remark(Verdict.HINT, self._written_hint)] if self._written_hint else []
        hints = written + self._task.hints()
        if not hints:
            return Remark(Verdict.HINT, _NO_HINT)
        if self._hints_at_this_step < len(hints):
            self._hints_at_this_step += 1
            self._faults += 1
        return hints[self._hints_at_this_step - 1]

    def _finish(self, said: Remark, seconds: float) -> Remark:
        shortfall = self._task.shortfall(seconds)
        faults = self._faults + bool(shortfall)
        self.stars = MOST_STARS if faults == 0 else 2 if faults <= 2 else 1
        sentences = [said.text, self._exercise.done, shortfall]
        return replace(said, text=" ".join(filter(None, sentences)))
