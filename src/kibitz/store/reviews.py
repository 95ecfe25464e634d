"""Stores finished reviews, and the puzzles and counts of mistakes that each gives a player."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime

import sqlalchemy as sa

from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.coach.review.findings import GameAnalysis
from kibitz.coach.review.habits import Tally
from kibitz.play.policy import BETWEEN_DEVICES, Opponent
from kibitz.rules.constants import Color
from kibitz.store.coach_tables import cards, reviews, studies
from kibitz.store.database import Database
from kibitz.store.game_rows import is_seated
from kibitz.store.locks import lock_games, lock_players, upsert
from kibitz.store.tables import games


class ReviewStore:
    """Writing about a game that has been deleted meanwhile does nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, game_id: str) -> GameAnalysis | None:
        with self._database.reading() as connection:
            data = connection.scalar(sa.select(reviews.c.data).filter_by(game_id=game_id))
        return GameAnalysis.from_data(data) if data else None

    def save(self, game_id: str, analysis: GameAnalysis) -> None:
        """Stores a review. An earlier one stays, unless this one is thorough and that was not."""
        stored = sa.select(reviews.c.data).filter_by(game_id=game_id)
        with self._database.writing() as connection:
            if not lock_games(connection, games.c.id == game_id):
                return
            data = connection.scalar(stored)
            if not data or analysis.replaces(GameAnalysis.from_data(data)):
                upsert(connection, reviews, {"game_id": game_id, "data": analysis.as_data()})

    def sides(self, player: str, game_id: str) -> list[Color] | None:
        """Returns the sides that are the player's own, or None until they have studied the game."""
        with self._database.reading() as connection:
            return _sides(connection, player, game_id)

    def study(
        self,
        player: str,
        game_id: str,
        sides: list[Color],
        tally: Tally,
        puzzles: Sequence[Puzzle],
        now: datetime,
        *,
        chosen: bool,
    ) -> list[Color]:
        """Replaces the player's puzzles of this game. Those that stay keep their schedule.

        Unless the player has `chosen` these sides, stored ones are kept. Returns those that hold.
        """
        key = {"player_id": player, "game_id": game_id}
        with self._database.writing() as connection:
            lock_players(connection, player)
            if not lock_games(connection, games.c.id == game_id, shared=True):
                return sides
            if not chosen and (stored := _sides(connection, player, game_id)) is not None:
                return stored
            upsert(connection, studies, key | {"sides": sides} | tally._asdict())
            stored_cards = connection.execute(
                sa.select(cards.c.id, cards.c.puzzle).filter_by(**key)
            )
            solutions = {name: tuple(puzzle["solution"]) for name, puzzle in stored_cards}
            held = {one.id for one in puzzles if solutions.get(one.id) == tuple(one.solution)}
            connection.execute(sa.delete(cards).filter_by(**key).where(cards.c.id.not_in(held)))
            for puzzle in puzzles:
                if puzzle.id not in held:
                    card = {"id": puzzle.id, "puzzle": asdict(puzzle), "due": now}
                    connection.execute(sa.insert(cards), key | card)
        return sides

    def tallies(self, player: str, latest: int) -> list[Tally]:
        """Returns the counts of mistakes in the player's latest games, the earliest first."""
        query = (
            sa.select(studies.c.moves, studies.c.counts)
            .join(games, games.c.id == studies.c.game_id)
            .where(studies.c.player_id == player, studies.c.moves > 0)
            .order_by(games.c.created_at.desc())
            .limit(latest)
        )
        with self._database.reading() as connection:
            return [Tally(*row) for row in connection.execute(query)][::-1]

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
