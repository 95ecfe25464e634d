"""A player's attempt at an exercise, saved at each step so that any tab or terminal can go on."""

from datetime import UTC, datetime
from typing import NamedTuple

from kibitz.app.errors import NoSuchLessonError, NotAllowedError
from kibitz.app.learning import CourseService, Standing
from kibitz.course.attempt import Attempt
from kibitz.course.scene import Remark, Scene, Verdict
from kibitz.course.task import Exercise
from kibitz.store.progress import SavedAttempt


class AttemptState(NamedTuple):
    saved: SavedAttempt
    scene: Scene
    remark: Remark | None
    """The remark on the last entry."""
    stars: int | None
    """None until the attempt is over."""
    is_restored: bool
    """Whether this is what was already stored, so that no new entry has counted."""


class ExerciseSession:
    """One player's access to one exercise.

    A caller sends all the entries that it knows of. They count only if they continue the stored
    attempt, so a stale tab or a repeated request can neither undo a fault nor answer twice.
    """

    def __init__(
        self, learning: CourseService, player: str, standing: Standing, index: int
    ) -> None:
        if not 0 <= index < len(standing.lesson.exercises):
            raise NoSuchLessonError(f"This lesson has no exercise {index + 1}.")
        self._learning, self._player = learning, player
        self._standing, self._index = standing, index
        self.exercise: Exercise = standing.lesson.exercises[index]
        """The terminal replaces this with a form that takes the same entries and can be typed."""

    @property
    def version(self) -> str:
        """Changes when the author edits the exercise, and when its test is retaken."""
        return f"{self._standing.digest(self._index)}-{self._standing.sitting}"

    def resume(self, seed: int) -> AttemptState:
        """Returns the stored attempt, or else a new one with this seed, which is not yet stored."""
        result = self._standing.current[self._index] if self._standing.lesson.test else None
        if saved := self._standing.attempt(self._index):
            state = self._judge(saved)
            if state.stars == result:
                return state._replace(is_restored=True)
        # A result has no answer to show if it is from an old release or an edited question.
        fresh = self._judge(self._new(seed))
        return fresh._replace(stars=result, is_restored=result is not None)

    def submit(
        self, seed: int, entries: list[str], seconds: float, version: str | None = None
    ) -> AttemptState:
        """Judges the entries, and stores them or the stars that they earn.

        Entries that do not continue the stored attempt change nothing, and it is returned.
        """
        while True:
            present = self.resume(seed)
            saved, known = present.saved, len(present.saved.entries)
            if not entries:
                return present
            continues = saved.seed == seed and entries[:known] == saved.entries != entries
            if not (continues and self._is_open(present, version)):
                return present._replace(is_restored=True)
            state = self._judge(_touched(saved, seconds)._replace(entries=entries))
            if self._store(state):
                return state

    def save_draft(
        self,
        seed: int,
        entries: list[str],
        seconds: float,
        marked: list[str] | None = None,
        version: str | None = None,
    ) -> None:
        """Stores the time spent and the marked squares, if the caller is up to date."""
        while True:
            present = self.resume(seed)
            saved = _touched(present.saved, seconds)
            if (saved.seed, saved.entries) != (seed, entries):
                return
            draft = saved if marked is None else saved._replace(marked=marked)
            if not self._is_open(present, version) or self._store(present._replace(saved=draft)):
                return

    def restart(self) -> None:
        if self._standing.lesson.test:
            raise NotAllowedError(
                "A test has one try at each question. You can retake the whole test."
            )
        while not self._learning.save(self._player, self._standing, self._index, None):
            self.refresh()
        self.refresh()

    def refresh(self) -> None:
        """Reads what other tabs or processes have stored in the meantime."""
        self._standing = self._learning.refreshed(self._player, self._standing)

    def _is_open(self, state: AttemptState, version: str | None) -> bool:
        return state.stars is None and version in (None, self.version)

    def _new(self, seed: int) -> SavedAttempt:
        return SavedAttempt(self._standing.digest(self._index), seed, [], [], 0, datetime.now(UTC))

    def _judge(self, saved: SavedAttempt) -> AttemptState:
        """Replays the entries, and drops any that cannot be understood or come after the end."""
        attempt = Attempt(self.exercise, saved.seed, self._standing.lesson.test)
        counted, said = [], None
        for entry in saved.entries:
            said = attempt.enter(entry, saved.seconds)
            if said.verdict != Verdict.UNCLEAR:
                counted.append(entry)
            if attempt.stars is not None:
                break
        kept = saved._replace(entries=counted)
        return AttemptState(kept, attempt.scene(), said, attempt.stars, is_restored=False)

    def _store(self, state: AttemptState) -> bool:
        """Returns False if another request has got in first.

        Judging can be slow, so it is done before the transaction and repeated after a conflict.
        """
        where = self._player, self._standing, self._index
        if state.stars is None:
            is_stored = self._learning.save(*where, state.saved)
        else:
            is_stored = self._learning.record(*where, state.stars, state.saved)
        self.refresh()
        return is_stored


def _touched(saved: SavedAttempt, seconds: float) -> SavedAttempt:
    return saved._replace(seconds=max(saved.seconds, seconds), at=datetime.now(UTC))
