"""A player's results, blunders, puzzle rating and habits over time."""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.coach.review.habits import Habit, Tally, find_habits
from kibitz.store.activity import GameResult, RatingPoint
from kibitz.store.reviews import StudiedGame

_MIN_GAMES_WITHOUT = 5
_MAX_CHANCE = 0.02  # It is strict, because each of many habits is tested after every game.


class HabitHistory(NamedTuple):
    habit: Habit
    counts: list[int]
    """For each of the reviewed games."""
    gone_for: int | None
    """For how many games it has been gone, if that is too long to be luck."""


class Progress(NamedTuple):
    """Each list has the earliest first."""

    results: list[GameResult]
    reviewed: list[StudiedGame]
    puzzle_ratings: list[RatingPoint]

    @property
    def habits(self) -> list[HabitHistory]:
        """The commonest first, but those that have gone last."""
        tallies = [game.tally for game in self.reviewed]
        histories = [
            HabitHistory(
                it, [tally.counts.get(it.key, 0) for tally in tallies], gone_for(it.key, tallies)
            )
            for it in find_habits(tallies)
        ]
        return sorted(histories, key=lambda history: history.gone_for is not None)


def gone_for(habit: str, tallies: Sequence[Tally]) -> int | None:
    """Returns for how many games a habit has not been seen, unless luck could explain that.

    An unchanged habit is as likely at any move. So the chance that all its games come in the
    earlier share of the moves is that share to the power of their number. The last of them only
    marks where the share ends, and is not counted.
    """
    seen = [index for index, tally in enumerate(tallies) if tally.counts.get(habit)]
    if not seen or (games_without := len(tallies) - 1 - seen[-1]) < _MIN_GAMES_WITHOUT:
        return None
    share = sum(it.moves for it in tallies[: seen[-1] + 1]) / sum(it.moves for it in tallies)
    return games_without if share ** (len(seen) - 1) <= _MAX_CHANCE else None
