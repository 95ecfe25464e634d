"""The limits of a search, and time management: how a clock is shared out among the moves."""

import math
from dataclasses import dataclass, fields

from kibitz.rules.constants import Color
from kibitz.rules.errors import wrong_type

_COUNTS = ("depth", "nodes", "mate", "remaining_moves")
_MOVES_TO_PLAN_FOR = 20
_MOST = 2**53


@dataclass
class Limit:
    """Says when a search ends: at whichever limit comes first. All times are in seconds.

    `mate` ends it once a mate within that number of moves is found. `remaining_moves` counts the
    moves until the clocks are topped up. `depth` is in plies.

    >>> Limit(time=0.5, depth=12)
    Limit(time=0.5, depth=12)
    """

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None
    white_clock: float | None = None
    black_clock: float | None = None
    white_inc: float | None = None
    black_inc: float | None = None
    remaining_moves: int | None = None

    def __repr__(self) -> str:
        return f"Limit({', '.join(f'{name}={value}' for name, value in given(self).items())})"


def given(limit: Limit) -> dict[str, float]:
    """Returns the fields of the limit that are set, by name."""
    values = {field.name: getattr(limit, field.name) for field in fields(Limit)}
    return {name: value for name, value in values.items() if value is not None}


def check_limit(limit: object) -> None:
    """Raises TypeError or ValueError unless this is a Limit whose fields are all valid."""
    if not isinstance(limit, Limit):
        raise wrong_type("A Limit", limit)
    for name, value in given(limit).items():
        if not isinstance(value, int if name in _COUNTS else (int, float)):
            kind = "a whole number" if name in _COUNTS else "a number of seconds"
            raise TypeError(f"A limit's {name} is {kind}, not {value!r}.")
        # A clock may have run out already.
        least = -_MOST if name.endswith("clock") else 0
        if not least <= value <= _MOST:
            raise ValueError(f"A limit's {name} cannot be {value}.")


def clock_of(limit: Limit, color: Color) -> float | None:
    return limit.white_clock if color else limit.black_clock


def is_unlimited(limit: Limit, color: Color) -> bool:
    """Returns whether nothing in the limit would end this side's search."""
    ends = limit.time, limit.depth, limit.nodes, limit.mate, clock_of(limit, color)
    return all(end is None for end in ends)


def seconds_for_move(limit: Limit, color: Color, overhead: float) -> tuple[float, float]:
    """Returns the seconds that a move should take, and the most that it may take.

    `overhead` is the seconds that each move loses between the engine and the clock.
    """
    most = math.inf if limit.time is None else limit.time
    clock = clock_of(limit, color)
    if clock is None:
        return math.inf, most
    increment = (limit.white_inc if color else limit.black_inc) or 0
    moves = min(limit.remaining_moves or _MOVES_TO_PLAN_FOR, _MOVES_TO_PLAN_FOR)
    # Every later move loses the overhead too, so some is put by for them.
    spare = max(0, clock - overhead * (1 + moves / 2))
    aim = spare / moves + 0.75 * increment
    most = min(most, 3 * aim, 0.7 * spare)
    return min(aim, most), most
