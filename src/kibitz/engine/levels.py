"""The ten playing levels. `python -m benchmarks.levels` measures the steps between them."""

from dataclasses import dataclass, replace

from kibitz.board import Board
from kibitz.engine.searcher import MAX_DEPTH

_OPENING_PLIES = 8
_OPENING_HAZE = 20
_FIRST_TO_KNOW_THE_MATES = 4


@dataclass(frozen=True)
class Level:
    """A name and a line for people, then the caps on a search and its `Sight`."""

    number: int
    name: str
    description: str
    depth: int
    nodes: int
    blindness: int = 0
    haze: int = 0
    seconds: float = 1.0
    yields: bool = False


LEVELS = (
    Level(
        1,
        "Newcomer",
        "Has just learned the moves, and misses most captures.",
        1,
        500,
        300,
        300,
        yields=True,
    ),
    Level(2, "Beginner", "Takes what is near, and leaves its pieces hanging.", 1, 500, 170, 150),
    Level(3, "Learner", "Sees simple captures, but often not your reply.", 1, 1000, 100, 100),
    Level(4, "Casual", "Knows the basic mates, and misses long moves.", 2, 2000, 65, 70),
    Level(5, "Improver", "Looks a move ahead, and overlooks retreats.", 2, 3000, 40, 50),
    Level(6, "Club player", "Sets small traps, and now and then drops a piece.", 3, 4000, 24, 40),
    Level(7, "Strong club player", "Finds short combinations, and seldom slips.", 4, 6000, 12, 30),
    Level(8, "Expert", "Calculates several moves, and punishes loose play.", 5, 8000, 4, 20),
    Level(9, "Master", "Overlooks nothing within its horizon.", 10, 20_000),
    Level(10, "Champion", "Plays as well as it can.", MAX_DEPTH, 10_000_000, seconds=1.9),
)


def adapted(level: Level, board: Board) -> Level:
    """The level as it plays in this position."""
    if board.ply() < _OPENING_PLIES:  # A little misjudgment makes the openings vary.
        level = replace(level, haze=max(level.haze, _OPENING_HAZE))
    theirs = [piece for piece in board.piece_map().values() if piece.color != board.turn]
    if len(theirs) == 1 and level.number >= _FIRST_TO_KNOW_THE_MATES:
        # Mating a bare king is a learned drill, which needs no talent for seeing things.
        depth, nodes = max(level.depth, 8), max(level.nodes, 20_000)
        return replace(level, depth=depth, nodes=nodes, blindness=0, haze=0)
    return level
