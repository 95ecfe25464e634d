"""Reads what a player has done and when, for the day's plan and the graphs of progress."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.store.coach_tables import imported_games, puzzles, theme_index, tries
from kibitz.store.database import Database
from kibitz.store.game_marks import outcome_for
from kibitz.store.game_rows import is_listed_by
from kibitz.store.tables import games

_SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


class GameResult(NamedTuple):
    played_at: datetime
    score: float
    """The player's: 1, 0.5 or 0."""


class RatingPoint(NamedTuple):
    number: int
    """How many puzzles the player had tried by then."""
    rating: int
    at: datetime | None


class ActivityStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def results(self, player: str, min_plies: int, latest: int) -> list[GameResult]:
        """Returns the latest results of the games in which one side was the player's, in order."""
        outcome, imported = outcome_for(player), imported_games.alias()
        has_side = games.c.white_id.is_distinct_from(games.c.black_id) | imported.c.own_side.is_not(
            None
        )
        played_at = sa.func.coalesce(imported.c.played_at, games.c.updated_at)
        query = (
            sa.select(played_at, outcome)
            .select_from(games.outerjoin(imported))
            .where(is_listed_by(player), outcome.is_not(None), has_side, games.c.ply >= min_plies)
            .order_by(played_at.desc())
            .limit(latest)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [GameResult(at, _SCORES[name]) for at, name in reversed(rows)]

    def puzzle_ratings(self, player: str, latest: int) -> list[RatingPoint]:
        """Returns the player's rating after each of their latest tries, the earliest first."""
        query = sa.select(tries.c.number + 1, tries.c.rating, tries.c.at).filter_by(
            player_id=player
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(tries.c.number.desc()).limit(latest)).all()
        return [RatingPoint(*row) for row in reversed(rows)]

    def themes_tried(self, player: str, since: datetime) -> list[list[str]]:
        """Returns the themes of each shared puzzle that the player has first tried since then."""
        query = (
            sa.select(puzzles.c.themes)
            .join(tries, tries.c.puzzle_id == puzzles.c.id)
            .where(tries.c.player_id == player, tries.c.at >= since)
        )
        with self._database.reading() as connection:
            return [themes.split() for themes in connection.scalars(query)]

    def untried(self, player: str, theme: str, at_most: int) -> int:
        """Counts the shared puzzles of a theme that the player has never tried, up to a limit."""
        tried = (tries.c.player_id == player) & (tries.c.puzzle_id == theme_index.c.puzzle_id)
        query = sa.select(theme_index).filter_by(theme=theme).where(~sa.exists().where(tried))
        with self._database.reading() as connection:
            return len(connection.execute(query.limit(at_most)).all())
