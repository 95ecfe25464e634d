"""Finds which kinds of mistake a player makes most, and whether they are getting rarer."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.gains import CAPTURE_KINDS, MATE_KINDS
from kibitz.coach.review.game_review import Review
from kibitz.messages import Message
from kibitz.rules.constants import Color

# A trend needs so many games and so many mistakes of its kind, and a change by this factor.
_MIN_GAMES, _MIN_TIMES, _CLEAR_CHANGE = 4, 3, 1.5

# Each habit's title, and the theme of the puzzles that work against it. The names are stored.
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
    title: Message
    theme: str | None
    times: int
    trend: Trend | None
    """The rate per move in the later half of the games against the earlier. None if too few."""


def tally_mistakes(review: Review, sides: Sequence[Color]) -> Tally:
    own = [move for move in review.moves if move.side in sides]
    comments = [move.comment for move in own if move.comment and move.comment.cause]
    return Tally(len(own), dict(Counter(map(_habit_name, comments))))


def find_habits(tallies: Sequence[Tally]) -> list[Habit]:
    """Returns the commonest habit first. The tallies must come in the order of their games."""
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
