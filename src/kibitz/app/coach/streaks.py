"""A streak: ever harder puzzles, without hints, until the first miss. It moves no rating."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from kibitz.app.coach.puzzles import PuzzleService, PuzzleState
from kibitz.app.errors import NotAllowedError
from kibitz.messages import Message
from kibitz.store.streaks import Streak, StreakStore

# Every streak climbs alike, so that its length can be compared with an earlier one's.
_FIRST_RATING, _RATING_STEP = 450, 35
_CHOICES = 40  # Each puzzle is drawn from so many, so that a second streak is not the first again.
_MOVED_ON = Message("streak-moved-on")


class StreakState(NamedTuple):
    length: int
    """How many puzzles are solved in the streak that is under way, or else in the last one."""
    best: int
    is_running: bool
    puzzle: PuzzleState | None
    """The puzzle that was just answered, or else the one to solve, if there is one."""


class StreakService:
    def __init__(self, store: StreakStore, puzzles: PuzzleService) -> None:
        self._store, self._puzzles = store, puzzles

    def current(self, player: str) -> StreakState:
        streak = self._store.read(player)
        puzzle = self._puzzles.check(player, streak.puzzle_id) if streak.puzzle_id else None
        return _state(streak, puzzle)

    def start(self, player: str) -> StreakState:
        """Starts a streak, unless one is under way: a repeated request must not end that."""
        before = self._store.read(player)
        if before.puzzle_id is None:
            after = Streak(before.best, (), self._next_puzzle(()))
            self._store.replace(player, before, after, datetime.now(UTC))
        return self.current(player)

    def answer(self, player: str, puzzle_id: str, answers: Sequence[str]) -> StreakState:
        """Checks all of the moves so far in the streak's puzzle. An illegal one costs nothing."""
        before = after = self._store.read(player)
        if before.puzzle_id != puzzle_id:
            raise NotAllowedError(_MOVED_ON)
        puzzle = self._puzzles.check(player, puzzle_id, answers)
        if puzzle.progress.solved:
            solved = (*before.solved, puzzle_id)
            after = Streak(max(before.best, len(solved)), solved, self._next_puzzle(solved))
        elif puzzle.progress.wrong_move:
            after = before._replace(puzzle_id=None)
        if after != before and not self._store.replace(player, before, after, datetime.now(UTC)):
            raise NotAllowedError(_MOVED_ON)
        return _state(after, puzzle)

    def _next_puzzle(self, solved: Sequence[str]) -> str | None:
        self._puzzles.add_starter_puzzles()
        rating = _FIRST_RATING + _RATING_STEP * len(solved)
        choices = self._store.puzzles_from(rating, _CHOICES, without=set(solved))
        return random.choice(choices) if choices else None


def _state(streak: Streak, puzzle: PuzzleState | None) -> StreakState:
    return StreakState(len(streak.solved), streak.best, streak.puzzle_id is not None, puzzle)
