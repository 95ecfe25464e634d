"""The data folder, opened."""

import os
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from kibitz.app.games import Games
from kibitz.app.players import Players
from kibitz.store.database import Database
from kibitz.store.games import GameStore

DATABASE_NAME = "kibitz.db"


def data_folder() -> Path:
    chosen = os.environ.get("KIBITZ_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("kibitz", appauthor=False)


class Home:
    """Everything that a door needs. Opening it may raise StoreError."""

    def __init__(self, folder: Path | None = None) -> None:
        self._database = Database((folder or data_folder()) / DATABASE_NAME)
        self.players = Players(self._database)
        self.games = Games(GameStore(self._database))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._database.close()
