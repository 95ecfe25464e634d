"""The data folder, opened."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from kibitz.app.games import Games
from kibitz.app.players import Players
from kibitz.app.timekeeper import Timekeeper
from kibitz.play.events import Milliseconds
from kibitz.store.database import Database
from kibitz.store.deadlines import DeadlineStore
from kibitz.store.games import GameStore

DATABASE_NAME = "kibitz.db"


def data_folder() -> Path:
    chosen = os.environ.get("KIBITZ_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("kibitz", appauthor=False)


def wall_time() -> Milliseconds:
    return time.time_ns() // 1_000_000


class Home:
    """Everything that a door needs. Opening it may raise StoreError."""

    def __init__(
        self, folder: Path | None = None, now: Callable[[], Milliseconds] = wall_time
    ) -> None:
        self._database = Database((folder or data_folder()) / DATABASE_NAME)
        self.players = Players(self._database)
        self.games = Games(GameStore(self._database), now)
        self.timekeeper = Timekeeper(DeadlineStore(self._database), self.games)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._database.close()
