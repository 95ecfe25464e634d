"""Finds which kinds of mistake a player makes most, and whether they are getting rarer.

A habit is one kind of mistake. Each reviewed game gives a tally, and the tallies are summed.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kibitz.coach.causes import HABITS, Cause
from kibitz.coach.review.game_review import Review
from kibitz.messages import Message, paragraph
from kibitz.rules.constants import Color

# A habit gets a trend only with at least _MIN_GAMES games and _MIN_TIMES mistakes of its kind.
# The trend is "same" unless the rate per move changed by more than the factor _CLEAR_CHANGE.
_MIN_GAMES, _MIN_TIMES, _CLEAR_CHANGE = 4, 3, 1.5

Trend = Literal["better", "same", "worse"]


class Tally(NamedTuple):
    """How many moves a player made in one game, and how many mistakes of each habit."""

    moves: int
    counts: dict[str, int]


class Habit(NamedTuple):
    """One kind of mistake, what to practise against it, and how many times the player made it."""

    title: Message
    theme: str | None
    times: int
    trend: Trend | None
    """Compares mistakes per move in the later and the earlier games. None with too little data."""
    key: str
    """Its name in a tally's counts."""
    lesson: str


class Focus(NamedTuple):
    """The one thing that a player should work on after a game."""

    message: Message
    lesson: str
    theme: str | None
    moves: tuple[int, ...]
    """The indexes of the moves that show it."""


def find_focus(review: Review, side: Color) -> Focus | None:
    """Chooses the habit that has most to teach a side. It is None if no mistake has a cause."""
    causes, by_habit = _causes(review, [side]), defaultdict[str, list[int]](list)
    for index, cause in causes.items():
        by_habit[cause.habit].append(index)
    if not by_habit:
        return None

    def worth(index: int) -> float:
        return review.moves[index].worth

    indexes = max(by_habit.values(), key=lambda indexes: sum(map(worth, indexes)))
    cause = causes[max(indexes, key=worth)]
    habit = HABITS[cause.habit]
    sentence = Message("focus-habit", habit=habit.title, times=len(indexes))
    return Focus(paragraph(sentence, cause.tip), cause.lesson, habit.theme, tuple(indexes))


def tally_mistakes(review: Review, sides: Sequence[Color]) -> Tally:
    """Counts the moves and explained mistakes of `sides`, the colours that the player played."""
    counts = Counter(cause.habit for cause in _causes(review, sides).values())
    return Tally(sum(move.side in sides for move in review.moves), dict(counts))


def find_habits(tallies: Sequence[Tally]) -> list[Habit]:
    """Returns the habits, the commonest first. The tallies must come oldest game first."""
    totals: Counter[str] = Counter()
    for tally in tallies:
        totals.update(tally.counts)
    return [_habit(key, times, tallies) for key, times in totals.most_common()]


def _causes(review: Review, sides: Sequence[Color]) -> dict[int, Cause]:
    """Returns each mistake's cause by its move's index. A repeat is not a mistake of its own."""
    return {
        index: move.comment.fault
        for index, move in enumerate(review.moves)
        if move.side in sides and move.repeats is None and move.comment and move.comment.fault
    }


def _habit(key: str, times: int, tallies: Sequence[Tally]) -> Habit:
    kind, trend = HABITS[key], _trend(key, tallies) if times >= _MIN_TIMES else None
    return Habit(kind.title, kind.theme, times, trend, key, kind.lesson)


def _trend(name: str, tallies: Sequence[Tally]) -> Trend | None:
    if len(tallies) < _MIN_GAMES:
        return None
    middle = len(tallies) // 2
    earlier, later = (
        sum(game.counts.get(name, 0) for game in half) / max(1, sum(game.moves for game in half))
        for half in (tallies[:middle], tallies[middle:])
    )
    if later * _CLEAR_CHANGE < earlier:
        return "better"
    return "worse" if earlier * _CLEAR_CHANGE < later else "same"
