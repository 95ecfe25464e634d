"""Finds which kinds of mistake a player makes most, and whether they are getting rarer.

A habit is one kind of mistake. Each reviewed game gives a tally, and the tallies are summed.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.gains import CAPTURE_KINDS, MATE_KINDS
from kibitz.coach.review.game_review import Review
from kibitz.messages import Message
from kibitz.rules.constants import Color

# A habit gets a trend only with at least _MIN_GAMES games and _MIN_TIMES mistakes of its kind.
# The trend is "same" unless the rate per move changed by more than the factor _CLEAR_CHANGE.
_MIN_GAMES, _MIN_TIMES, _CLEAR_CHANGE = 4, 3, 1.5

# Each habit's title, and the theme of the puzzles that work against it, if there is one.
# The keys are saved in the database with each game's tally, so they must not be renamed.
_HABITS: dict[str, tuple[Message, str | None]] = {
    "allowed capture": (Message("habit-allowed-capture"), "hangingPiece"),
    "missed capture": (Message("habit-missed-capture"), "hangingPiece"),
    "allowed mate": (Message("habit-allowed-mate"), "mateIn2"),
    "missed mate": (Message("habit-missed-mate"), "mateIn1"),
    "fork": (Message("habit-fork"), "fork"),
    "doubleAttack": (Message("habit-double-attack"), "fork"),
    "pin": (Message("habit-pin"), "pin"),
    "skewer": (Message("habit-skewer"), "skewer"),
    "discoveredAttack": (Message("habit-discovered-attack"), "discoveredAttack"),
    "doubleCheck": (Message("habit-double-check"), "doubleCheck"),
    "trappedPiece": (Message("habit-trapped-piece"), "trappedPiece"),
    "promotion": (Message("habit-promotion"), "promotion"),
    "exchange": (Message("habit-exchange"), None),
    "stalemate": (Message("habit-stalemate"), "mateIn1"),
    "combination": (Message("habit-combination"), None),
}

Trend = Literal["better", "same", "worse"]


class Tally(NamedTuple):
    """How many moves a player made in one game, and how many mistakes of each habit."""

    moves: int
    counts: dict[str, int]


class Habit(NamedTuple):
    """One kind of mistake, its puzzle theme, and how many times the player made it in all."""

    title: Message
    theme: str | None
    times: int
    trend: Trend | None
    """Compares mistakes per move in the later and the earlier games. None with too little data."""


class Focus(NamedTuple):
    """The one thing that a player should work on after a game."""

    message: Message
    lesson: str | None
    theme: str | None
    moves: tuple[int, ...]
    """The indexes of the moves that show it."""


def find_focus(review: Review, side: Color) -> Focus | None:
    """Chooses the habit that cost a side most. Returns None if no mistake of its has a cause."""
    found: dict[str, list[tuple[int, Comment]]] = {}
    for index, move in enumerate(review.moves):
        if move.side == side and move.comment and move.comment.cause:
            found.setdefault(_habit_name(move.comment), []).append((index, move.comment))
    if not found:
        return None
    name = max(found, key=lambda name: sum(review.moves[at].points_lost for at, _ in found[name]))
    indexes, comments = zip(*found[name], strict=True)
    title, theme = _HABITS[name]
    return Focus(title, comments[0].lesson, theme, indexes)


def tally_mistakes(review: Review, sides: Sequence[Color]) -> Tally:
    """Counts the moves and explained mistakes of `sides`, the colours that the player played."""
    own = [move for move in review.moves if move.side in sides]
    comments = [move.comment for move in own if move.comment and move.comment.cause]
    return Tally(len(own), dict(Counter(map(_habit_name, comments))))


def find_habits(tallies: Sequence[Tally]) -> list[Habit]:
    """Returns the habits, the commonest first. The tallies must come oldest game first."""
    totals: Counter[str] = Counter()
    for tally in tallies:
        totals.update(tally.counts)
    return [
        Habit(*_HABITS[name], times, _trend(name, tallies) if times >= _MIN_TIMES else None)
        for name, times in totals.most_common()
    ]


def _habit_name(comment: Comment) -> str:
    is_missed = comment.topic is CommentTopic.MISSED
    if comment.kind in MATE_KINDS:
        return "missed mate" if is_missed else "allowed mate"
    if comment.kind in CAPTURE_KINDS:
        return "missed capture" if is_missed else "allowed capture"
    return comment.kind if comment.kind in _HABITS else "combination"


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
