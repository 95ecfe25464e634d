"""Estimates a player's rating from their results against opponents of known rating."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_POINTS_PER_LOGIT = 400 / math.log(10)  # Elo's scale.
_LOWEST, _HIGHEST = -1000, 4000
_MAX_STANDARD_ERROR = 150  # Six games against an equal opponent reach it.
_RANGE_IN_ERRORS = 1.28  # The true rating lies this near in four cases of five.
_ROUND_TO = 50


class Estimate(NamedTuple):
    rating: int
    low: int
    high: int
    games: int


def estimate_rating(games: Sequence[tuple[int, float]]) -> Estimate | None:
    """Takes each game's opponent's rating and the player's score, and returns the likeliest rating.

    Returns None while the games leave it too uncertain: they are few, or too one-sided.
    """
    total = sum(score for _, score in games)
    if not 0 < total < len(games):
        return None
    low, high = float(_LOWEST), float(_HIGHEST)
    while high - low > 1:
        middle = (low + high) / 2
        if sum(_expected_score(middle, other) for other, _ in games) < total:
            low = middle
        else:
            high = middle
    expected = [_expected_score(low, other) for other, _ in games]
    error = _POINTS_PER_LOGIT / math.sqrt(sum(share * (1 - share) for share in expected))
    if error > _MAX_STANDARD_ERROR:
        return None
    margin = _RANGE_IN_ERRORS * error
    return Estimate(_rounded(low), _rounded(low - margin), _rounded(low + margin), len(games))


def _expected_score(rating: float, other: int) -> float:
    return 1 / (1 + math.exp((other - rating) / _POINTS_PER_LOGIT))


def _rounded(rating: float) -> int:
    return max(0, round(rating / _ROUND_TO) * _ROUND_TO)
