"""The ten playing levels. `python -m benchmarks.levels` measures them against people."""

from dataclasses import dataclass

from kibitz.engine.search.searcher import MAX_DEPTH


@dataclass(frozen=True)
class Level:
    """How a level chooses. `level_play.py` carries it out.

    It draws `candidates` moves from the model of a player of its `rating`, searches them to
    `depth` plies, and plays one at random, favouring those that score well.
    """

    number: int
    rating: int
    """An estimate of its Lichess rapid rating."""
    temperature: float = 1.0
    """Below 1 it keeps to the likelier moves, and above 1 it strays from them."""
    oversight: float = 0.0
    """The chance, on each turn, that it fails to notice a given piece of the opponent's."""
    candidates: int = 1
    depth: int = 1
    tolerance: int = 200
    """A candidate that scores this many centipawns less is played 1/e times as often."""
    patience: int = 10
    """When well ahead, the plies without a capture or pawn move after which it searches."""
    nodes: int = 10_000
    seconds: float = 1.0

    @property
    def loses_on_purpose(self) -> bool:
        """Whether it helps the other side to finish a won game."""
        return self.number == 1

    @property
    def knows_the_mates(self) -> bool:
        """Whether it hunts a bare king without errors, which is a drill and takes no talent."""
        return self.number >= 4

    @property
    def is_full_engine(self) -> bool:
        return self.number == len(LEVELS)


LEVELS = (
    Level(1, 200, temperature=2.0, oversight=0.6, patience=24),
    Level(2, 400, temperature=1.4, oversight=0.3, patience=16),
    Level(3, 600, temperature=1.1, oversight=0.1, patience=12),
    Level(4, 800, temperature=0.9),
    Level(5, 1000, temperature=0.85, candidates=2, depth=2, tolerance=300),
    Level(6, 1200, temperature=0.85, candidates=2, depth=3, tolerance=150),
    Level(7, 1400, temperature=0.85, candidates=3, depth=3, tolerance=120),
    Level(8, 1650, temperature=0.85, candidates=4, depth=4, tolerance=70),
    Level(9, 1950, temperature=0.9, candidates=8, depth=6, tolerance=30),
    Level(10, 2600, depth=MAX_DEPTH, nodes=10_000_000, seconds=1.9),
)
