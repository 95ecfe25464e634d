"""The course as one player has it: what they have done, what comes next, and what to practise."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from kibitz.app.errors import NoSuchLessonError, StoreError
from kibitz.reasons.refusal import Refusal
from kibitz.rules.errors import quoted
from kibitz.store.progress import ProgressStore, Result

if TYPE_CHECKING:
    from kibitz.course.catalog import Catalog
    from kibitz.course.lesson import Lesson

PRACTICE_OFFERED = 3


@dataclass(frozen=True)
class Standing:
    """How far a player has come in one lesson."""

    id: str
    lesson: "Lesson"
    stars: list[int | None]
    """For each exercise; None until it is done."""

    @property
    def done(self) -> int:
        return sum(stars is not None for stars in self.stars)

    @property
    def is_finished(self) -> bool:
        return None not in self.stars

    @property
    def resume_at(self) -> int | None:
        """In a lesson that is under way, the index of the first exercise still to do."""
        return self.stars.index(None) if self.done and not self.is_finished else None

    @property
    def to_revisit(self) -> list[str]:
        """After a test, the lessons of the questions that were missed."""
        pairs = zip(self.lesson.exercises, self.stars, strict=True)
        missed = (exercise.lesson for exercise, stars in pairs if stars == 0)
        return list(dict.fromkeys(filter(None, missed)))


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


class Learning:
    def __init__(self, store: ProgressStore, folder: Path) -> None:
        """The folder is where a teacher puts lessons."""
        self._store = store
        self._folder = folder

    def catalog(self) -> "Catalog":
        from kibitz.course.catalog import load_catalog  # Slow to import, and no game needs it.

        return load_catalog(self._folder)

    def overview(self, player: str) -> Overview:
        catalog, results = self.catalog(), self._store.results(player)
        earned = {(result.lesson, result.exercise): result.stars for result in results}
        standings = {
            name: Standing(name, lesson, [earned.get((name, it.key)) for it in lesson.exercises])
            for name, lesson in catalog.lessons.items()
        }
        worked_on = [result.lesson for result in results if result.lesson in standings]
        slips = [pair for pair in self._store.slips(player).items() if pair[0] in standings]
        upcoming = _next(standings, worked_on[-1] if worked_on else None)
        return Overview(standings, upcoming, dict(slips[:PRACTICE_OFFERED]), catalog.problems)

    def record(self, player: str, standing: Standing, index: int, stars: int) -> None:
        """A lesson keeps the best result, and a test the latest. Its end settles any slips."""
        lesson = standing.lesson
        result = Result(standing.id, lesson.exercises[index].key, stars, datetime.now(UTC))
        self._store.save(player, result, keep_best=not lesson.test)
        if index == len(lesson.exercises) - 1:
            self._store.clear_slips(player, standing.id)

    def count_slip(self, player: str, refusal: Refusal) -> None:
        """For a move that was refused in a real game. Mistyping one breaks no rule of chess."""
        if refusal.lesson != "notation":
            # The player is waiting for the refusal, which matters more than its count.
            with suppress(StoreError):
                self._store.add_slip(player, refusal.lesson, datetime.now(UTC))


def _next(standings: dict[str, Standing], latest: str | None) -> Standing | None:
    """The first unfinished lesson from the latest one on, and then any that was skipped."""
    ordered = list(standings.values())
    start = list(standings).index(latest) if latest else 0
    return next((it for it in ordered[start:] + ordered[:start] if not it.is_finished), None)
