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
    unevenness: float = 0.0
    """The share by which its oversight is lower in half of its games, and higher in the others."""
    lapses: float = 0.0
    """The share of turns on which it makes a mistake, if there is one that such players make.

    A temperature that blundered as often as they do would also stray from their good moves.
    """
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
    def sees_every_mate_in_one(self) -> bool:
        return self.number >= 7

    @property
    def is_full_engine(self) -> bool:
        return self.number == len(LEVELS)


LEVELS = (
    Level(1, 200, oversight=0.5, patience=24),
    Level(2, 400, oversight=0.68, unevenness=0.7, patience=16),
    Level(3, 600, oversight=0.13, unevenness=0.7, patience=12),
    Level(4, 800, temperature=0.45, lapses=0.32),
    Level(5, 1000, temperature=0.65, lapses=0.21),
    Level(6, 1200, temperature=0.7, lapses=0.13),
    Level(7, 1400, temperature=0.75, lapses=0.09, candidates=2, depth=3, tolerance=120),
    Level(8, 1650, temperature=0.85, candidates=4, depth=4, tolerance=70),
    Level(9, 1900, temperature=0.9, candidates=8, depth=5, tolerance=30),
    Level(10, 2600, depth=MAX_DEPTH, nodes=10_000_000, seconds=1.9),
)
