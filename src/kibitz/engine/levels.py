"""The ten playing levels. `python -m benchmarks.levels` measures the steps between them."""

from dataclasses import dataclass, replace

from kibitz.board import Board
from kibitz.engine.search.searcher import MAX_DEPTH
from kibitz.messages import Message

_OPENING_PLIES = 8
_OPENING_EVAL_NOISE = 20  # In centipawns.
_FIRST_TO_KNOW_THE_MATES = 4  # From this level up, a bare king is hunted without errors.


@dataclass(frozen=True)
class Level:
    """A level's name and description for players, then its search limits and its errors.

    `depth` (in plies), `nodes` and `seconds` limit each move's search. `Handicap` explains
    `miss_odds` and `eval_noise`.
    """

    number: int
    name: Message
    description: Message
    depth: int
    nodes: int
    miss_odds: int = 0
    eval_noise: int = 0
    seconds: float = 1.0

    @property
    def rating(self) -> int | None:
        """An estimate of its Lichess rapid rating, or None for the full engine."""
        return (200, 400, 600, 800, 1000, 1200, 1400, 1600, 1850, None)[self.number - 1]

    @property
    def loses_on_purpose(self) -> bool:
        """Whether it helps the other side to finish a won game."""
        return self.number == 1


LEVELS = (
    Level(1, Message("level-1-name"), Message("level-1-description"), 1, 500, 5000, 40),
    Level(2, Message("level-2-name"), Message("level-2-description"), 1, 500, 4400, 40),
    Level(3, Message("level-3-name"), Message("level-3-description"), 1, 500, 2000, 40),
    Level(4, Message("level-4-name"), Message("level-4-description"), 1, 500, 720, 40),
    Level(5, Message("level-5-name"), Message("level-5-description"), 1, 500, 240, 40),
    Level(6, Message("level-6-name"), Message("level-6-description"), 2, 1500, 95, 35),
    Level(7, Message("level-7-name"), Message("level-7-description"), 2, 2000, 32, 30),
    Level(8, Message("level-8-name"), Message("level-8-description"), 3, 3000, 10, 25),
    Level(9, Message("level-9-name"), Message("level-9-description"), 6, 5000, 0, 15),
    Level(10, Message("level-10-name"), Message("level-10-description"), MAX_DEPTH, 10_000_000,
          seconds=1.9),
)  # fmt: skip


def adapt_to_position(level: Level, board: Board) -> Level:
    """Returns the level as it plays in this position."""
    if board.ply() < _OPENING_PLIES:  # A little noise makes the openings vary.
        level = replace(level, eval_noise=max(level.eval_noise, _OPENING_EVAL_NOISE))
    theirs = [piece for piece in board.piece_map().values() if piece.color != board.turn]
    if len(theirs) == 1 and level.number >= _FIRST_TO_KNOW_THE_MATES:
        # Mating a bare king is a learned drill, which needs no talent for seeing things.
        depth, nodes = max(level.depth, 8), max(level.nodes, 20_000)
        return replace(level, depth=depth, nodes=nodes, miss_odds=0, eval_noise=0)
    return level
