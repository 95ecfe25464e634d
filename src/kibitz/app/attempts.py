"""A player's attempt at an exercise, saved at each step so that any tab or terminal can go on."""

from datetime import UTC, datetime
from typing import NamedTuple

from kibitz.app.errors import NoSuchLessonError, NotAllowedError
from kibitz.app.learning import CourseService, LessonStatus
from kibitz.course.attempt import Attempt
from kibitz.course.exercise import Exercise
from kibitz.course.feedback import Feedback, FeedbackKind
from kibitz.course.refutation import coached
from kibitz.course.view import ExerciseView
from kibitz.messages import Message
from kibitz.store.progress import SavedAttempt


class AttemptState(NamedTuple):
    """An attempt, with what replaying its entries leads to."""

    saved: SavedAttempt
    view: ExerciseView
    feedback: Feedback | None
    """The feedback on the last entry, if there is one."""
    stars: int | None
    """The stars that it earns, or None until it is over."""
    is_restored: bool
    """Whether this is what was already stored, so that no new entry has counted."""


class ExerciseSession:
    """Resumes, judges and stores one player's attempt at one exercise.

    An entry is an answer, or the word "hint". A caller sends all the entries that it knows of.
    They count only if they continue the stored attempt, so a stale tab or a repeated request can
    neither undo a mistake nor answer twice.
    """

    def __init__(
        self, learning: CourseService, player: str, status: LessonStatus, index: int
    ) -> None:
        if not 0 <= index < len(status.lesson.exercises):
            raise NoSuchLessonError(Message("learn-no-such-exercise", number=index + 1))
        self._learning, self._player = learning, player
        self._status, self._index = status, index
        self.exercise: Exercise = status.lesson.exercises[index]
        """The terminal replaces this with a form that takes the same entries and can be typed."""

    @property
    def version(self) -> str:
        """A token that changes when the author edits the exercise, and when its test is retaken."""
        return f"{self._status.lesson.digest(self._index)}-{self._status.retake_count}"

    def resume(self, seed: int) -> AttemptState:
        """Returns the stored attempt, or else a new one with this seed, which is not yet stored."""
        result = self._status.current_stars[self._index] if self._status.lesson.test else None
        if saved := self._status.attempt(self._index):
            state = self._replay(saved)
            if state.stars == result:
                return state._replace(is_restored=True)
        # A result has no answer to show if it is from an old release or an edited question.
        fresh = self._replay(self._new(seed))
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
            if not (continues and self._accepts_entries(present, version)):
                return present._replace(is_restored=True)
            state = self._replay(_with_time(saved, seconds)._replace(entries=entries))
            if self._store(state):
                return state._replace(feedback=state.feedback and coached(state.feedback))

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
            saved = _with_time(present.saved, seconds)
            if (saved.seed, saved.entries) != (seed, entries):
                return
            draft = saved if marked is None else saved._replace(marked=marked)
            if not self._accepts_entries(present, version):
                return
            if self._store(present._replace(saved=draft)):
                return

    def restart(self) -> None:
        """Discards the stored attempt. Raises NotAllowedError in a test."""
        if self._status.lesson.test:
            raise NotAllowedError(Message("learn-no-restart-in-test"))
        while not self._learning.save_attempt(self._player, self._status, self._index, None):
            self.refresh()
        self.refresh()

    def refresh(self) -> None:
        """Reads what other tabs or processes have stored in the meantime."""
        self._status = self._learning.refreshed(self._player, self._status)

    def _accepts_entries(self, state: AttemptState, version: str | None) -> bool:
        return state.stars is None and version in (None, self.version)

    def _new(self, seed: int) -> SavedAttempt:
        digest = self._status.lesson.digest(self._index)
        return SavedAttempt(digest, seed, [], [], 0, datetime.now(UTC))

    def _replay(self, saved: SavedAttempt) -> AttemptState:
        """Replays the entries, and drops any that cannot be understood or come after the end."""
        attempt = Attempt(self.exercise, saved.seed, self._status.lesson.test)
        counted, feedback = [], None
        for entry in saved.entries:
            feedback = attempt.enter(entry, saved.seconds)
            if feedback.kind != FeedbackKind.UNCLEAR:
                counted.append(entry)
            if attempt.stars is not None:
                break
        kept = saved._replace(entries=counted)
        return AttemptState(kept, attempt.view(), feedback, attempt.stars, is_restored=False)

    def _store(self, state: AttemptState) -> bool:
        """Stores an attempt or its result. Returns False if another request has got in first.

        Judging can be slow, so it is done before the transaction and repeated after a conflict.
        """
        where = self._player, self._status, self._index
        if state.stars is None:
            is_stored = self._learning.save_attempt(*where, state.saved)
        else:
            is_stored = self._learning.record(*where, state.stars, state.saved)
        self.refresh()
        return is_stored


def _with_time(saved: SavedAttempt, seconds: float) -> SavedAttempt:
    """Returns the attempt as of now. The time spent on it never goes down."""
    return saved._replace(seconds=max(saved.seconds, seconds), at=datetime.now(UTC))
