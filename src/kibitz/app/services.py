"""Opens the database, and builds the services that share it."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from threading import Event
from typing import Self

from platformdirs import user_data_path

from kibitz.app.coach.analysis import AnalysisService
from kibitz.app.coach.puzzles import PuzzleService
from kibitz.app.coach.ratings import ratings_of
from kibitz.app.coach.review_queue import ReviewQueue
from kibitz.app.coach.reviews import ReviewService
from kibitz.app.coach.streaks import StreakService
from kibitz.app.games.clock_monitor import ClockMonitor
from kibitz.app.games.friends import FriendGameService
from kibitz.app.games.service import GameService
from kibitz.app.games.shared_time import monotonic_time
from kibitz.app.learning import CourseService
from kibitz.app.opponents.service import OpponentService
from kibitz.app.players import PlayerService
from kibitz.app.sites.service import FetchService
from kibitz.app.small_games import SmallGameService
from kibitz.app.today.activity import Sources
from kibitz.app.today.service import TodayService
from kibitz.app.workers import WorkerPools
from kibitz.play.events import Milliseconds
from kibitz.store import signals
from kibitz.store.activity import ActivityStore
from kibitz.store.character_games import CharacterGameStore
from kibitz.store.clocks import ClockStore
from kibitz.store.connecting import expand_home, open_database
from kibitz.store.daily_plans import DailyPlanStore
from kibitz.store.games import GameStore
from kibitz.store.imported_games import ImportedGameStore
from kibitz.store.invitations import InvitationStore
from kibitz.store.presence import PresenceStore
from kibitz.store.progress import ProgressStore
from kibitz.store.puzzles import PuzzleStore
from kibitz.store.review_queue import ReviewQueueStore
from kibitz.store.reviews import ReviewStore
from kibitz.store.signals import Topic
from kibitz.store.small_games import SmallGameStore
from kibitz.store.streaks import StreakStore

__all__ = ["Services", "Topic"]

DATABASE_NAME = "kibitz.db"
LESSONS_NAME = "lessons"


def data_folder() -> Path:
    chosen = os.environ.get("KIBITZ_HOME")
    return expand_home(chosen) if chosen else user_data_path("kibitz", appauthor=False)


def database_address(folder: Path, chosen: str | None) -> str | Path:
    return chosen or os.environ.get("KIBITZ_DATABASE") or folder / DATABASE_NAME


def wall_time() -> Milliseconds:
    return time.time_ns() // 1_000_000


class Services:
    """The services that share one database. The constructor may raise StoreError."""

    def __init__(
        self,
        folder: Path | None = None,
        now: Callable[[], Milliseconds] | None = None,
        database: str | None = None,
    ) -> None:
        """For tests, `now` stands in for both the system's time and the monotonic one."""
        wall, monotonic = now or wall_time, now or monotonic_time
        folder = folder or data_folder()
        self.database = open_database(database_address(folder, database))
        self.workers = WorkerPools()
        self.players = PlayerService(self.database)
        self.learning = CourseService(ProgressStore(self.database), folder / LESSONS_NAME)
        self.games = GameService(
            GameStore(self.database, self.players.name_in_games),
            wall,
            monotonic,
            self.learning.count_illegal_move,
            self.workers,
        )
        self.clock_monitor = ClockMonitor(ClockStore(self.database, False), self.games)
        self.friends_clock_monitor = ClockMonitor(ClockStore(self.database, True), self.games)
        self.opponents = OpponentService(CharacterGameStore(self.database))
        reviews, imported = ReviewStore(self.database), ImportedGameStore(self.database)
        self.reviews = ReviewService(
            reviews,
            imported,
            self.games,
            self.players.owner,
            self.workers.reviews,
            partial(ratings_of, self.opponents),
        )
        self.review_queue = ReviewQueue(
            ReviewQueueStore(self.database), self.reviews, self.games, self.workers.review_queue
        )
        self.fetching = FetchService(imported, self.games, self.review_queue)
        self.puzzles = PuzzleService(PuzzleStore(self.database), reviews, wall)
        activity = ActivityStore(self.database)
        sources = Sources(
            self.games, self.opponents, self.learning, self.reviews, self.puzzles, activity
        )
        self.today = TodayService(DailyPlanStore(self.database), sources)
        self.streaks = StreakService(StreakStore(self.database), self.puzzles)
        self.small_games = SmallGameService(SmallGameStore(self.database))
        self.analysis = AnalysisService(reviews)
        stores = InvitationStore(self.database), PresenceStore(self.database)
        self.friends = FriendGameService(self.games, *stores)

    def listen(self, stop: Event) -> Iterator[tuple[Topic, str | None]]:
        """Yields what other processes change, until `stop` is set."""
        for topic, subject in signals.listen(self.database, stop):
            if topic == Topic.KEYS:
                self.players.keys.changed(subject)
            else:
                yield topic, subject

    def check_database(self) -> None:
        """Raises StoreError unless a move could be stored now."""
        self.database.check_writable()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.reviews.close()
        self.review_queue.close()
        self.workers.close()
        self.database.close()
