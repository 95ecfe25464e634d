"""Stores the puzzles that all players share, and each player's tries and review cards."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from kibitz.coach.puzzles.puzzle import Goal, Puzzle
from kibitz.coach.tactics.themes import TITLES
from kibitz.store.coach_tables import (
    cards,
    puzzle_attempts,
    puzzle_skips,
    puzzles,
    theme_index,
    tries,
)
from kibitz.store.database import Database
from kibitz.store.locks import lock_names, lock_players, upsert
from kibitz.store.players import ensure_player

ANY_THEME = ""
_IDS_A_QUERY = 900  # SQLite before 3.32 allows 999 variables.


class Card(NamedTuple):
    """A puzzle from one of the player's own games, with its place in the repetition schedule."""

    puzzle: Puzzle
    game_id: str
    due: datetime
    memory: Any
    """The FSRS scheduler's state, or None before the first try."""


class PuzzleRecord(NamedTuple):
    """How many shared puzzles a player has tried and solved, and their rating since the last."""

    tried: int
    solved: int
    rating: int | None


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, batch: Sequence[Puzzle]) -> int:
        """Stores the puzzles whose ids are new, and returns how many they were."""
        fresh = {puzzle.id: puzzle for puzzle in reversed(batch)}
        with self._database.writing() as connection:
            lock_names(connection, "shared puzzles")
            for row in _stored(connection, list(fresh), puzzles.c.id):
                del fresh[row.id]
            if fresh:
                connection.execute(sa.insert(puzzles), list(map(_row, fresh.values())))
                connection.execute(sa.insert(theme_index), _theme_index_rows(fresh.values()))
        return len(fresh)

    def add_starters(self, starters: Sequence[Puzzle]) -> None:
        """Stores the puzzles that ship, and mends the themes that an earlier release gave them.

        A database that is up to date is only read.
        """
        by_id = {puzzle.id: puzzle for puzzle in starters}
        with self._database.reading() as connection:
            rows = _stored(connection, list(by_id), puzzles.c.id, puzzles.c.fen, puzzles.c.themes)
        outdated = []
        for puzzle_id, fen, themes in rows:
            puzzle = by_id.pop(puzzle_id)
            # An imported puzzle may have taken the id first.
            if fen == puzzle.fen and themes != " ".join(puzzle.themes):
                outdated.append(puzzle)
        if outdated:
            self._replace_themes(outdated)
        if by_id:
            self.add(list(by_id.values()))

    def _replace_themes(self, batch: Sequence[Puzzle]) -> None:
        with self._database.writing() as connection:
            lock_names(connection, "shared puzzles")
            for puzzle in batch:
                update = sa.update(puzzles).filter_by(id=puzzle.id)
                connection.execute(update.values(themes=" ".join(puzzle.themes)))
                rows = sa.delete(theme_index).filter_by(rating=puzzle.rating, puzzle_id=puzzle.id)
                connection.execute(rows.where(theme_index.c.theme.in_([ANY_THEME, *TITLES])))
            connection.execute(sa.insert(theme_index), _theme_index_rows(batch))

    def shared(self, puzzle_id: str) -> Puzzle | None:
        with self._database.reading() as connection:
            row = connection.execute(sa.select(puzzles).filter_by(id=puzzle_id)).first()
        if row is None:
            return None
        lead, *solution = row.moves.split()
        return Puzzle(row.id, row.fen, lead, tuple(solution), tuple(row.themes.split()), row.rating)

    def nearest(self, theme: str, rating: int, player: str, *, untried: bool) -> str | None:
        """Returns the id of the puzzle nearest to a rating that the player has not skipped."""
        query = (
            sa.select(theme_index.c.rating, theme_index.c.puzzle_id).filter_by(theme=theme).limit(1)
        )
        for table in (puzzle_skips, tries) if untried else (puzzle_skips,):
            has_row = (table.c.player_id == player) & (table.c.puzzle_id == theme_index.c.puzzle_id)
            query = query.where(~sa.exists().where(has_row))
        # Two short scans of one index.
        harder = query.where(theme_index.c.rating >= rating).order_by(theme_index.c.rating)
        easier = query.where(theme_index.c.rating < rating).order_by(theme_index.c.rating.desc())
        with self._database.reading() as connection:
            found = [row for side in (harder, easier) for row in connection.execute(side)]
        return min(found, key=lambda row: abs(row.rating - rating)).puzzle_id if found else None

    def skipped(self, player: str) -> set[str]:
        query = sa.select(puzzle_skips.c.puzzle_id).filter_by(player_id=player)
        with self._database.reading() as connection:
            return set(connection.scalars(query))

    def skip(self, player: str, puzzle_id: str, now: datetime) -> None:
        row = {"player_id": player, "puzzle_id": puzzle_id, "at": now}
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            upsert(connection, puzzle_skips, row)

    def forget_skips(self, player: str, until: datetime) -> None:
        own = sa.delete(puzzle_skips).filter_by(player_id=player)
        with self._database.writing() as connection:
            lock_players(connection, player)
            connection.execute(own.where(puzzle_skips.c.at <= until))

    def record(self, player: str) -> PuzzleRecord:
        with self._database.reading() as connection:
            return _record(connection, player)

    def add_try(
        self,
        player: str,
        puzzle_id: str,
        solved: bool,
        rate: Callable[[PuzzleRecord], int],
        now: datetime,
    ) -> None:
        """Stores a try with the rating that `rate` gives, unless the puzzle was tried before."""
        key = {"player_id": player, "puzzle_id": puzzle_id}
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            if connection.execute(sa.select(tries).filter_by(**key)).first() is None:
                before = _record(connection, player)
                outcome = {"solved": solved, "rating": rate(before), "number": before.tried}
                connection.execute(sa.insert(tries), key | outcome | {"at": now})

    def save_steps(self, player: str, puzzle_id: str, steps: int | None, now: datetime) -> None:
        """Records how far an answer has led into the solution. None means that it is solved."""
        key = {"player_id": player, "puzzle_id": puzzle_id}
        of_player = sa.update(puzzle_attempts).filter_by(player_id=player)
        with self._database.writing() as connection:
            ensure_player(connection, player, now)
            before = connection.scalar(sa.select(puzzle_attempts.c.steps).filter_by(**key)) or 0
            connection.execute(sa.delete(puzzle_attempts).filter_by(**key))
            connection.execute(of_player.values(is_latest=False))
            # A second tab that is further behind must not undo the first one's moves.
            if steps is not None and (furthest := max(steps, before)):
                row = key | {"steps": furthest, "is_latest": True}
                connection.execute(sa.insert(puzzle_attempts), row)

    def steps(self, player: str, puzzle_id: str) -> int:
        """Returns how many plies of the solution the player had reached on leaving the puzzle."""
        query = sa.select(puzzle_attempts.c.steps).filter_by(player_id=player, puzzle_id=puzzle_id)
        with self._database.reading() as connection:
            return connection.scalar(query) or 0

    def unfinished(self, player: str) -> str | None:
        """Returns the id of the puzzle that the player answered last, if it is half solved."""
        query = sa.select(puzzle_attempts.c.puzzle_id).filter_by(player_id=player, is_latest=True)
        with self._database.reading() as connection:
            puzzle_id: str | None = connection.scalar(query)
        return puzzle_id

    def card(self, player: str, puzzle_id: str) -> Card | None:
        query = sa.select(cards).filter_by(player_id=player, id=puzzle_id)
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        if row is None:
            return None
        lists = {name: tuple(row.puzzle[name]) for name in ("solution", "themes", "sequel")}
        goal = Goal(row.puzzle.get("goal", Goal.BEST))
        return Card(Puzzle(**row.puzzle | lists | {"goal": goal}), row.game_id, row.due, row.memory)

    def cards_of_game(self, player: str, game_id: str) -> list[str]:
        """Returns the ids of the player's cards from one game, in the order of its moves."""
        query = sa.select(cards.c.id).filter_by(player_id=player, game_id=game_id)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(sa.func.length(cards.c.id), cards.c.id)))

    def schedule(self, player: str) -> list[tuple[str, datetime]]:
        """Returns the id of each of the player's cards and when it is due, the earliest first."""
        query = sa.select(cards.c.id, cards.c.due).filter_by(player_id=player)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(cards.c.due, cards.c.id))
            return [(row.id, row.due) for row in rows]

    def reschedule(self, player: str, card: Card) -> None:
        update = sa.update(cards).filter_by(player_id=player, id=card.puzzle.id)
        with self._database.writing() as connection:
            connection.execute(update.values(due=card.due, memory=card.memory))


def _stored(
    connection: sa.Connection, ids: list[str], *columns: sa.ColumnElement[str]
) -> list[Any]:
    """Returns these columns of the shared puzzles that have one of the ids."""
    query = sa.select(*columns).where(puzzles.c.id.in_(sa.bindparam("ids", expanding=True)))
    chunks = (ids[start : start + _IDS_A_QUERY] for start in range(0, len(ids), _IDS_A_QUERY))
    return [row for chunk in chunks for row in connection.execute(query, {"ids": chunk})]


def _record(connection: sa.Connection, player: str) -> PuzzleRecord:
    counts = sa.select(sa.func.count(), sa.func.count(sa.case((tries.c.solved, 1))))
    tried, solved = connection.execute(counts.where(tries.c.player_id == player)).one()
    latest = sa.select(tries.c.rating).filter_by(player_id=player).order_by(tries.c.number.desc())
    return PuzzleRecord(tried, solved, connection.scalar(latest.limit(1)))


def _row(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "id": puzzle.id,
        "fen": puzzle.fen,
        "moves": f"{puzzle.lead} {' '.join(puzzle.solution)}",
        "rating": puzzle.rating,
        "themes": " ".join(puzzle.themes),
    }


def _theme_index_rows(batch: Collection[Puzzle]) -> list[dict[str, Any]]:
    return [
        {"theme": theme, "rating": puzzle.rating, "puzzle_id": puzzle.id}
        for puzzle in batch
        for theme in (ANY_THEME, *TITLES.keys() & puzzle.themes)
    ]
