"""A player's progress in the course: their stars, where to continue, and what to practise."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from kibitz.app.errors import NoSuchLessonError, NotAllowedError, StoreError
from kibitz.messages import Message
from kibitz.reasons.refusal import Refusal
from kibitz.rules.errors import quoted
from kibitz.store.progress import LessonProgress, ProgressStore, Result, Retake, SavedAttempt

if TYPE_CHECKING:
    from kibitz.course.curriculum import Curriculum
    from kibitz.course.lesson import Lesson

MAX_PRACTICE_LESSONS = 3
_LESSONS_WITH_PLACEMENT_OFFER = 3


@dataclass(frozen=True)
class LessonStatus:
    """A lesson together with one player's stored progress in it."""

    id: str
    lesson: "Lesson"
    progress: LessonProgress = field(repr=False)
    is_known: bool = False
    """Whether the placement test has shown that the player may skip it. That earns no stars."""

    @property
    def stored_as(self) -> str:
        return _stored_as(self.id, self.lesson)

    @property
    def current_stars(self) -> list[int | None]:
        """The stars of each exercise, or None until it is done. A retake starts them afresh."""
        results = (self.progress.results.get(exercise.key) for exercise in self.lesson.exercises)
        return [None if result is None else result.stars for result in results]

    @property
    def stars(self) -> list[int | None]:
        """The stars that count. Until a retake is finished, those are the ones from before it."""
        retake = self.progress.retake
        if retake and self.is_retaking:
            return [retake.earlier.get(exercise.key) for exercise in self.lesson.exercises]
        return self.current_stars

    @property
    def is_retaking(self) -> bool:
        retake = self.progress.retake
        return bool(self.lesson.test and retake and retake.earlier and None in self.current_stars)

    @property
    def retake_count(self) -> int:
        """How many retakes of a test have been started."""
        return self.progress.retake.number if self.progress.retake else 0

    @property
    def done(self) -> int:
        """How many exercises have a result. In a test, that includes the missed ones."""
        return sum(stars is not None for stars in self.stars)

    @property
    def correct(self) -> int:
        """How many of a test's questions were answered correctly."""
        return sum(map(bool, self.stars))

    @property
    def is_finished(self) -> bool:
        return None not in self.stars

    @property
    def resume_at(self) -> int | None:
        """The index of the exercise at which to go on, or None if the lesson is not under way.

        That is the attempt that was left unfinished last, or else the first exercise still to do.
        """
        current, latest = self.current_stars, self.last_worked_on
        for index, stars in enumerate(current):
            saved, is_closed = self.attempt(index), self.lesson.test and stars is not None
            if saved and saved.at == latest and not is_closed:
                return index
        is_begun = self.done or self.is_retaking
        return current.index(None) if is_begun and None in current else None

    @property
    def last_worked_on(self) -> datetime | None:
        times = [result.at for result in self.progress.results.values()]
        times += [attempt.at for attempt in self.progress.attempts.values()]
        if self.progress.retake:
            times.append(self.progress.retake.at)
        return max(times, default=None)

    @property
    def to_revisit(self) -> list[str]:
        """The ids of the lessons that teach a test's missed questions."""
        pairs = zip(self.lesson.exercises, self.stars, strict=True)
        missed = (exercise.lesson for exercise, stars in pairs if stars == 0)
        return list(dict.fromkeys(filter(None, missed)))

    def attempt(self, index: int) -> SavedAttempt | None:
        """Returns the saved attempt at an exercise, unless its author has edited it since."""
        saved = self.progress.attempts.get(self.lesson.exercises[index].key)
        return saved if saved and saved.digest == self.lesson.digest(index) else None


@dataclass(frozen=True)
class CourseOverview:
    """One player's progress in every lesson."""

    statuses: dict[str, LessonStatus]
    """The status of each lesson by its id, in the order of the course."""
    next: LessonStatus | None
    """The lesson to continue with, or None once everything is done."""
    practice: dict[str, int]
    """The lessons whose rules the player breaks most often in games, each with that count."""
    problems: list[Message]
    """Why each faulty lesson file was left out. These are for the owner's eyes only."""
    placement: LessonStatus
    """The placement test, which is not among `statuses` because it is no step of a course."""

    @property
    def known_chapters(self) -> list[Message]:
        """The titles of the chapters that the player may skip."""
        known = (it.lesson for it in self.statuses.values() if it.is_known and not it.lesson.test)
        return list(dict.fromkeys(lesson.chapter for lesson in known))

    @property
    def offers_placement(self) -> bool:
        """Whether to invite the player to the test, as long as they have hardly begun."""
        finished = sum(status.is_finished for status in self.statuses.values())
        return finished < _LESSONS_WITH_PLACEMENT_OFFER and not self.placement.last_worked_on

    def status(self, lesson_id: str) -> LessonStatus:
        if lesson_id == self.placement.id:
            return self.placement
        if lesson_id not in self.statuses:
            raise NoSuchLessonError(Message("learn-no-such-lesson", name=quoted(lesson_id)))
        return self.statuses[lesson_id]

    def following(self, lesson_id: str) -> LessonStatus | None:
        """Returns the first lesson after this one that is not skipped, if there is one."""
        if lesson_id == self.placement.id:
            return self.next
        later = list(self.statuses.values())[list(self.statuses).index(lesson_id) + 1 :]
        return next((status for status in later if not status.is_known), None)


class CourseService:
    """Reads and stores players' progress in the built-in lessons and in a teacher's own."""

    def __init__(self, store: ProgressStore, teachers_folder: Path) -> None:
        self._store = store
        self._folder = teachers_folder
        self._renamed_keys: dict[str, dict[str, str]] = {}

    def curriculum(self) -> "Curriculum":
        # The course is slow to import, and no game needs it.
        from kibitz.course.curriculum import load_curriculum

        return load_curriculum(self._folder)

    def overview(self, player: str) -> CourseOverview:
        curriculum = self.curriculum()
        self._move_stars_to_new_ids(curriculum)
        progress = self._store.read(player)
        statuses = {
            lesson_id: LessonStatus(lesson_id, lesson, progress[_stored_as(lesson_id, lesson)])
            for lesson_id, lesson in curriculum.lessons.items()
        }
        placement = _take_placement(statuses)
        counts = self._store.illegal_move_counts(player).items()
        practice = [(lesson_id, count) for lesson_id, count in counts if lesson_id in statuses]
        return CourseOverview(
            statuses,
            _next_lesson(list(statuses.values()), placement),
            dict(practice[:MAX_PRACTICE_LESSONS]),
            curriculum.problems,
            placement,
        )

    def refreshed(self, player: str, status: LessonStatus) -> LessonStatus:
        """Returns the status with the progress that is stored now."""
        return replace(status, progress=self._store.read_lesson(player, status.stored_as))

    def save_attempt(
        self, player: str, status: LessonStatus, index: int, saved: SavedAttempt | None
    ) -> bool:
        """Replaces the stored attempt at an exercise, or deletes it if `saved` is None.

        Returns False, and stores nothing, if the attempt has changed since `status` was read.
        """
        with self._store.editing(player, status.stored_as, datetime.now(UTC)) as progress:
            return _replace_attempt(status, progress, index, saved)

    def record(
        self,
        player: str,
        status: LessonStatus,
        index: int,
        stars: int,
        answer: SavedAttempt | None = None,
    ) -> bool:
        """Ends an attempt. A lesson keeps the best stars, and a test the first until its retake.

        Only a test keeps the answer, to show it again. Returns False as `save_attempt` does.
        """
        lesson, now = status.lesson, datetime.now(UTC)
        key = lesson.exercises[index].key
        with self._store.editing(player, status.stored_as, now) as progress:
            if not _replace_attempt(status, progress, index, answer if lesson.test else None):
                return False
            before = progress.results.get(key)
            progress.results[key] = Result(max(stars, before.stars if before else 0), now)
            if progress.retake and None not in replace(status, progress=progress).current_stars:
                progress.retake = progress.retake._replace(earlier={})
        if index == len(lesson.exercises) - 1:
            self._store.clear_illegal_moves(player, status.id)
        return True

    def retake(self, player: str, status: LessonStatus, retake_count: int) -> None:
        """Starts a test afresh. The earlier marks count until every question is answered again.

        `retake_count` is the one that the caller last saw, so a repeated request does nothing.
        """
        if not status.lesson.test:
            raise NotAllowedError(Message("learn-retake-needs-test"))
        now = datetime.now(UTC)
        with self._store.editing(player, status.stored_as, now) as progress:
            latest = replace(status, progress=progress)
            if latest.retake_count == retake_count and progress.results:
                pairs = zip(status.lesson.exercises, latest.stars, strict=True)
                earlier = {exercise.key: stars for exercise, stars in pairs if stars is not None}
                progress.retake = Retake(retake_count + 1, earlier, now)
                progress.results, progress.attempts = {}, {}

    def count_illegal_move(self, player: str, refusal: Refusal) -> None:
        """Counts an illegal move in a game, so that its lesson can be offered for practice.

        A mistyped move breaks no rule of chess, and is not counted.
        """
        if refusal.lesson != "notation":
            # The player is waiting for the refusal, which matters more than its count.
            with suppress(StoreError):
                self._store.add_illegal_move(player, refusal.lesson, datetime.now(UTC))

    def _move_stars_to_new_ids(self, curriculum: "Curriculum") -> None:
        """Keeps the stars of each exercise that a teacher has given an id since the last call.

        They move for all players at once, because the next edit may change the old key.
        """
        for lesson_id, lesson in curriculum.lessons.items():
            if lesson.renamed_keys != self._renamed_keys.get(lesson_id, {}):
                self._store.rename_exercises(lesson_id, lesson.renamed_keys, datetime.now(UTC))
                self._renamed_keys[lesson_id] = lesson.renamed_keys


def _take_placement(statuses: dict[str, LessonStatus]) -> LessonStatus:
    """Takes the placement test out of the statuses, and marks the lessons that it has passed."""
    from kibitz.course.placement import PLACEMENT_ID, known_chapters

    test = next(it for it in statuses.values() if it.lesson.builtin_id == PLACEMENT_ID)
    del statuses[test.id]
    known = known_chapters(test.lesson, test.current_stars)
    for lesson_id, status in statuses.items():
        statuses[lesson_id] = replace(status, is_known=status.lesson.chapter_id in known)
    return test


def _is_skipped(status: LessonStatus, placement: LessonStatus) -> bool:
    """A known lesson counts again if the player has gone back to it since the test."""
    worked, placed = status.last_worked_on, placement.last_worked_on
    return status.is_known and not (worked and placed and worked > placed)


def _stored_as(lesson_id: str, lesson: "Lesson") -> str:
    """Returns the name under which a lesson's progress is stored.

    No file's id has a colon, so a teacher's lesson never shares stars with a built-in namesake.
    """
    return f"kibitz:{lesson.builtin_id}" if lesson.yields_its_id else lesson_id


def _replace_attempt(
    status: LessonStatus, progress: LessonProgress, index: int, saved: SavedAttempt | None
) -> bool:
    """Edits `progress`, unless `status` is out of date or the test's question is answered."""
    latest, key = replace(status, progress=progress), status.lesson.exercises[index].key
    if latest.retake_count != status.retake_count or latest.attempt(index) != status.attempt(index):
        return False
    if status.lesson.test and key in progress.results:
        return False
    if saved:
        progress.attempts[key] = saved
    else:
        progress.attempts.pop(key, None)
    return True


def _next_lesson(statuses: list[LessonStatus], placement: LessonStatus) -> LessonStatus | None:
    """Returns the latest lesson if it is under way, or else the next unfinished one after it.

    The placement test sets the place anew, so a lesson that was tried before it is not the latest.
    """
    statuses = [status for status in statuses if not _is_skipped(status, placement)]
    if not statuses:
        return None
    placed = placement.last_worked_on
    times = [
        (when, index)
        for index, it in enumerate(statuses)
        if (when := it.last_worked_on) and not (placed and when < placed)
    ]
    latest = max(times)[1] if times else 0
    if statuses[latest].resume_at is not None:
        return statuses[latest]
    in_order = statuses[latest:] + statuses[:latest]
    return next((status for status in in_order if None in status.current_stars), None)
