"""What one player has done so far, read on demand for making and checking their day's plan."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from kibitz.app.coach.puzzles import PuzzleService
from kibitz.app.coach.reviews import ReviewService
from kibitz.app.games.service import GameRow, GameService, Search
from kibitz.app.learning import CourseOverview, CourseService, LessonStatus
from kibitz.app.opponents.service import OpponentService
from kibitz.play.policy import PLAYED_HERE
from kibitz.store.activity import ActivityStore
from kibitz.store.puzzles import Card
from kibitz.store.reviews import StudiedGame

_LATEST_GAMES = 20


class Sources(NamedTuple):
    games: GameService
    opponents: OpponentService
    learning: CourseService
    reviews: ReviewService
    puzzles: PuzzleService
    store: ActivityStore


@dataclass
class Activity:
    sources: Sources
    player: str
    now: datetime
    day_began: datetime

    @cached_property
    def games(self) -> list[GameRow]:
        """The latest games that were played here, the most recent first."""
        search = Search(opponents=PLAYED_HERE)
        return self.sources.games.page(self.player, search, limit=_LATEST_GAMES)[0]

    @cached_property
    def studied(self) -> list[StudiedGame]:
        """The latest reviewed games, the earliest first."""
        return self.sources.reviews.history(self.player, _LATEST_GAMES)

    @cached_property
    def course(self) -> CourseOverview:
        return self.sources.learning.overview(self.player)

    @cached_property
    def has_tried_puzzles(self) -> bool:
        return self.sources.puzzles.store.record(self.player).tried > 0

    @cached_property
    def themes_tried_today(self) -> list[list[str]]:
        return self.sources.store.themes_tried(self.player, self.day_began)

    @cached_property
    def due_mistakes(self) -> list[tuple[str, datetime]]:
        """The id of each puzzle from the player's games that is due, and since when."""
        schedule = self.sources.puzzles.store.schedule(self.player)
        return [(name, due) for name, due in schedule if due <= self.now]

    def card(self, puzzle_id: str) -> Card | None:
        return self.sources.puzzles.store.card(self.player, puzzle_id)

    def was_practised_today(self, card: Card) -> bool:
        last = card.memory and card.memory["last_review"]
        return bool(last) and datetime.fromisoformat(last) >= self.day_began

    def lesson(self, lesson_id: str) -> LessonStatus | None:
        placement = self.course.placement
        return placement if lesson_id == placement.id else self.course.statuses.get(lesson_id)

    def built_in_lesson(self, lesson_id: str) -> LessonStatus | None:
        """Finds a built-in lesson, even if a teacher's file has taken its id."""
        statuses = self.course.statuses.values()
        return next((it for it in statuses if it.lesson.builtin_id == lesson_id), None)

    def was_finished_today(self, status: LessonStatus) -> bool:
        return status.is_finished and (status.last_worked_on or self.day_began) >= self.day_began
