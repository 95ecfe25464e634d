"""Fits the built-in engine's centipawns to modern Stockfish's, and prints the scale.

    python -m tools.fit_scales

Run it after a change to the evaluation, and start from the result in `coach/evaluator.py`.
It searches less deeply than a review does, so check the scale with `benchmarks.scores`.
Stockfish's scores are those that Lichess stored in 2025, in the even games of `benchmarks.scores`.
"""

from collections.abc import Iterator
from itertools import islice, product
from statistics import fmean

from benchmarks.scores import games_of_2025
from kibitz.coach.scores import Scale
from kibitz.engine import Cp, Engine, Limit

LIMIT = Limit(nodes=15_000)
FACTORS = [hundredths / 100 for hundredths in range(80, 150, 2)]
KNEES = range(200, 700, 50)
POWERS = [hundredths / 100 for hundredths in range(40, 105, 5)]
LEAST = 50  # In centipawns. Smaller scores are mostly noise.


def scores() -> Iterator[tuple[int, int]]:
    """Yields the size of the engine's score and of Lichess's, where neither sees a mate."""
    engine = Engine()
    for game in islice(games_of_2025(), 0, None, 2):
        board = game.board()
        for node in game.mainline():
            board.push(node.move)
            stored = node.eval()
            if stored is None or (theirs := stored.relative.score()) is None:
                continue
            if (ours := engine.analyse(board, LIMIT)["score"].relative.score()) is not None:
                yield abs(ours), abs(theirs)


def main() -> None:
    # Matching by rank keeps the scores' spread. A regression would shrink it by the noise.
    ranked = list(zip(*map(sorted, zip(*scores(), strict=True)), strict=True))
    pairs = [pair for pair in ranked[:: len(ranked) // 50] if pair[1] >= LEAST]

    def error(scale: Scale) -> float:
        return fmean(abs((scale.convert(Cp(ours)).score() or 0) / it - 1) for ours, it in pairs)

    best = min((Scale(*values) for values in product(FACTORS, KNEES, POWERS)), key=error)
    print(f"{best}, off by {error(best):.1%}")


if __name__ == "__main__":
    main()
