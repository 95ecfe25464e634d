"""The course as one player has it: what they have done, what comes next, and what to practise."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from kibitz.app.errors import NoSuchLessonError, NotAllowedError, StoreError
from kibitz.reasons.refusal import Refusal
from kibitz.rules.errors import quoted
from kibitz.store.progress import LessonProgress, ProgressStore, Result, Retake, SavedAttempt

if TYPE_CHECKING:
    from kibitz.course.catalog import Catalog
    from kibitz.course.lesson import Lesson

PRACTICE_OFFERED = 3


@dataclass(frozen=True)
class Standing:
    """How far a player has come in one lesson."""

    id: str
    lesson: "Lesson"
    progress: LessonProgress = field(repr=False)

    @property
    def current(self) -> list[int | None]:
        """The stars of each exercise, or None until it is done. A retake starts them afresh."""
        results = (self.progress.results.get(it.key) for it in self.lesson.exercises)
        return [None if result is None else result.stars for result in results]

    @property
    def stars(self) -> list[int | None]:
        """The stars that count: during a retake the earlier ones, and otherwise `current`."""
        retake = self.progress.retake
        if retake and self.is_retaking:
            return [retake.earlier.get(it.key) for it in self.lesson.exercises]
        return self.current

    @property
    def is_retaking(self) -> bool:
        retake = self.progress.retake
        return bool(self.lesson.test and retake and retake.earlier and None in self.current)

    @property
    def sitting(self) -> int:
        """How many retakes of a test have been started."""
        return self.progress.retake.number if self.progress.retake else 0

    @property
    def done(self) -> int:
        return sum(stars is not None for stars in self.stars)

    @property
    def right(self) -> int:
        """A test's marks: how many of its questions were answered correctly."""
        return sum(map(bool, self.stars))

    @property
    def is_finished(self) -> bool:
        return None not in self.stars

    @property
    def resume_at(self) -> int | None:
        """The index of the exercise at which to go on, or None if the lesson is not under way.

        That is the attempt that was left unfinished last, or else the first exercise still to do.
        """
        current, latest = self.current, self.last_worked_on
        for index in range(len(current)):
            saved, is_closed = self.attempt(index), self.lesson.test and current[index] is not None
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
        """After a test, the lessons of the questions that were missed."""
        pairs = zip(self.lesson.exercises, self.stars, strict=True)
        missed = (exercise.lesson for exercise, stars in pairs if stars == 0)
        return list(dict.fromkeys(filter(None, missed)))

    def digest(self, index: int) -> str:
        """Returns a hash that changes with any edit of the exercise, even of its wording."""
        text = f"{self.lesson.test} {self.lesson.exercises[index].model_dump_json()}"
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def attempt(self, index: int) -> SavedAttempt | None:
        """Returns the saved attempt at an exercise, unless its author has edited it since."""
        saved = self.progress.attempts.get(self.lesson.exercises[index].key)
        return saved if saved and saved.digest == self.digest(index) else None


@dataclass(frozen=True)
class Overview:
    standings: dict[str, Standing]
    next: Standing | None
    """Where Continue leads. None once everything is done."""
    practice: dict[str, int]
    """The lessons of the rules most often broken in games, and how often."""
    problems: list[str]

    def standing(self, lesson_id: str) -> Standing:
        if lesson_id not in self.standings:
            raise NoSuchLessonError(f"There is no lesson {quoted(lesson_id)}.")
        return self.standings[lesson_id]

    def following(self, lesson_id: str) -> Standing | None:
        later = list(self.standings.values())[list(self.standings).index(lesson_id) + 1 :]
        return later[0] if later else None


class CourseService:
    def __init__(self, store: ProgressStore, folder: Path) -> None:
        """The folder is where a teacher puts lessons."""
        self._store = store
        self._folder = folder

    def catalog(self) -> "Catalog":
        from kibitz.course.catalog import load_catalog  # Slow to import, and no game needs it.

        return load_catalog(self._folder)

    def overview(self, player: str) -> Overview:
        catalog, progress = self.catalog(), self._store.read(player)
        standings = {
            name: Standing(name, lesson, progress[name]) for name, lesson in catalog.lessons.items()
        }
        slips = [pair for pair in self._store.slips(player).items() if pair[0] in standings]
        practice = dict(slips[:PRACTICE_OFFERED])
        return Overview(standings, _next(list(standings.values())), practice, catalog.problems)

    def refreshed(self, player: str, standing: Standing) -> Standing:
        return replace(standing, progress=self._store.read_lesson(player, standing.id))

    def save(self, player: str, standing: Standing, index: int, saved: SavedAttempt | None) -> bool:
        """Replaces the attempt at an exercise.

        Returns False, and stores nothing, if the attempt has changed since `standing` was read.
        """
        with self._store.editing(player, standing.id, datetime.now(UTC)) as progress:
            return _replace_attempt(standing, progress, index, saved)

    def record(
        self,
        player: str,
        standing: Standing,
        index: int,
        stars: int,
        answer: SavedAttempt | None = None,
    ) -> bool:
        """Ends an attempt. A lesson keeps its best stars, and a test the first of each sitting.

        Only a test keeps the answer, to show it again. Returns False as `save` does.
        """
        lesson, now = standing.lesson, datetime.now(UTC)
        key = lesson.exercises[index].key
        with self._store.editing(player, standing.id, now) as progress:
            if not _replace_attempt(standing, progress, index, answer if lesson.test else None):
                return False
            before = progress.results.get(key)
            progress.results[key] = Result(max(stars, before.stars if before else 0), now)
            if progress.retake and None not in replace(standing, progress=progress).current:
                progress.retake = progress.retake._replace(earlier={})
        if index == len(lesson.exercises) - 1:
            self._store.clear_slips(player, standing.id)
        return True

    def retake(self, player: str, standing: Standing, sitting: int) -> None:
        """Starts a test afresh. The earlier marks count until every question is answered again.

        `sitting` is the one that the player means to leave, so a repeated request does nothing.
        """
        if not standing.lesson.test:
            raise NotAllowedError("Only a test is retaken. A lesson can be done again at any time.")
        now = datetime.now(UTC)
        with self._store.editing(player, standing.id, now) as progress:
            latest = replace(standing, progress=progress)
            if latest.sitting == sitting and progress.results:
                pairs = zip(standing.lesson.exercises, latest.stars, strict=True)
                earlier = {exercise.key: stars for exercise, stars in pairs if stars is not None}
                progress.retake = Retake(sitting + 1, earlier, now)
                progress.results, progress.attempts = {}, {}

    def count_slip(self, player: str, refusal: Refusal) -> None:
        """For a move that was refused in a real game. Mistyping one breaks no rule of chess."""
        if refusal.lesson != "notation":
            # The player is waiting for the refusal, which matters more than its count.
            with suppress(StoreError):
                self._store.add_slip(player, refusal.lesson, datetime.now(UTC))


def _replace_attempt(
    standing: Standing, progress: LessonProgress, index: int, saved: SavedAttempt | None
) -> bool:
    latest, key = replace(standing, progress=progress), standing.lesson.exercises[index].key
    if latest.sitting != standing.sitting or latest.attempt(index) != standing.attempt(index):
        return False
    if standing.lesson.test and key in progress.results:
        return False
    if saved:
        progress.attempts[key] = saved
    else:
        progress.attempts.pop(key, None)
    return True


def _next(standings: list[Standing]) -> Standing | None:
    """Returns the latest lesson if it is under way, or else the next unfinished one after it."""
    times = [(when, at) for at, it in enumerate(standings) if (when := it.last_worked_on)]
    start = max(times)[1] if times else 0
    if standings[start].resume_at is not None:
        return standings[start]
    return next((it for it in standings[start:] + standings[:start] if None in it.current), None)
