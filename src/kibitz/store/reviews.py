"""Stores finished reviews, and the puzzles and counts of mistakes that each gives a player."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.coach.review.findings import GameAnalysis
from kibitz.coach.review.habits import Tally
from kibitz.play.policy import BETWEEN_DEVICES, Opponent
from kibitz.rules.constants import Color
from kibitz.store.coach_tables import cards, imported_games, reviews, studies
from kibitz.store.database import Database
from kibitz.store.game_marks import GameMarks, read_marks
from kibitz.store.game_rows import is_seated
from kibitz.store.locks import lock_games, lock_players, upsert
from kibitz.store.tables import games


class Study(NamedTuple):
    """What a player takes from a review: the mistakes of the sides that were their own."""

    sides: list[Color]
    tally: Tally
    blunders: int
    puzzles: Sequence[Puzzle]


class StudiedGame(NamedTuple):
    game_id: str
    played_at: datetime
    sides: list[Color]
    tally: Tally
    blunders: int


class ReviewStore:
    """Writing about a game that has been deleted meanwhile does nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, game_id: str) -> GameAnalysis | None:
        with self._database.reading() as connection:
            data = connection.scalar(sa.select(reviews.c.data).filter_by(game_id=game_id))
        return GameAnalysis.from_data(data) if data else None

    def save(self, game_id: str, analysis: GameAnalysis, *, again: bool = False) -> None:
        """Stores a review. An earlier one stays, unless this is better or was asked for again."""
        stored = sa.select(reviews.c.data).filter_by(game_id=game_id)
        with self._database.writing() as connection:
            if not lock_games(connection, games.c.id == game_id):
                return
            data = connection.scalar(stored)
            if again or not data or analysis.replaces(GameAnalysis.from_data(data)):
                upsert(connection, reviews, {"game_id": game_id, "data": analysis.as_data()})

    def sides(self, player: str, game_id: str) -> list[Color] | None:
        """Returns the sides that are the player's own, or None until they have studied the game."""
        with self._database.reading() as connection:
            return _sides(connection, player, game_id)

    def study(
        self, player: str, game_id: str, study: Study, now: datetime, *, chosen: bool
    ) -> list[Color]:
        """Replaces the player's puzzles of this game. A mistake that stays keeps its schedule.

        Unless the player has `chosen` these sides, stored ones are kept. Returns those that hold.
        """
        key = {"player_id": player, "game_id": game_id}
        with self._database.writing() as connection:
            lock_players(connection, player)
            if not lock_games(connection, games.c.id == game_id, shared=True):
                return study.sides
            if not chosen and (stored := _sides(connection, player, game_id)) is not None:
                return stored
            counts = study.tally._asdict() | {"blunders": study.blunders}
            upsert(connection, studies, key | {"sides": study.sides} | counts)
            earlier = sa.select(cards).filter_by(**key)
            schedules = {row.id: (row.due, row.memory) for row in connection.execute(earlier)}
            connection.execute(sa.delete(cards).filter_by(**key))
            for puzzle in study.puzzles:
                due, memory = schedules.get(puzzle.id, (now, None))
                card = {"id": puzzle.id, "puzzle": asdict(puzzle), "due": due, "memory": memory}
                connection.execute(sa.insert(cards), key | card)
        return study.sides

    def marks(self, player: str, game_ids: Sequence[str]) -> dict[str, GameMarks]:
        with self._database.reading() as connection:
            return read_marks(connection, player, game_ids)

    def puzzle_count(self, player: str, game_id: str) -> int:
        own = (cards.c.player_id == player) & (cards.c.game_id == game_id)
        with self._database.reading() as connection:
            return connection.scalar(sa.select(sa.func.count()).where(own)) or 0

    def history(self, player: str, latest: int) -> list[StudiedGame]:
        """Returns the player's latest reviewed games, by when they were played, earliest first."""
        played_at = sa.func.coalesce(imported_games.c.played_at, games.c.updated_at)
        query = (
            sa.select(studies, played_at.label("played_at"))
            .select_from(studies.join(games).outerjoin(imported_games))
            .where(studies.c.player_id == player, studies.c.moves > 0)
            .order_by(played_at.desc(), games.c.created_at.desc())
            .limit(latest)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [
            StudiedGame(
                row.game_id, row.played_at, row.sides, Tally(row.moves, row.counts), row.blunders
            )
            for row in reversed(rows)
        ]

    def running_positions(
        self, player: str, own_from: Mapping[Opponent, int], friends_from: int
    ) -> Sequence[str]:
        """Returns the FENs of the unfinished games that have reached a given number of plies.

        `own_from` gives that number for each kind of the player's own games, and `friends_from`
        for anybody's games between devices.
        """

        def has_reached(opponent: Opponent, ply: int) -> sa.ColumnElement[bool]:
            return (games.c.opponent == opponent) & (games.c.ply >= ply)

        own = is_seated(player) & sa.or_(*(has_reached(*least) for least in own_from.items()))
        anybodys = games.c.opponent.in_(BETWEEN_DEVICES) & (games.c.ply >= friends_from)
        query = sa.select(games.c.fen).where(games.c.ending.is_(None), own | anybodys)
        with self._database.reading() as connection:
            return connection.scalars(query).all()


def _sides(connection: sa.Connection, player: str, game_id: str) -> list[Color] | None:
    query = sa.select(studies.c.sides).filter_by(player_id=player, game_id=game_id)
    sides: list[Color] | None = connection.scalar(query)
    return sides
