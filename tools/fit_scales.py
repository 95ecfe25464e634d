"""Fits each engine's centipawns to Lichess's, and prints the factors.

    python -m tools.fit_scales

Run it after any change to the evaluation, and copy the factors into `coach/evaluator.py`. It uses
the even games of `benchmarks.review`.
"""

from itertools import islice
from statistics import fmean

from benchmarks.games import stockfish
from benchmarks.review import analysed_games
from kibitz.coach.evaluator import scaled
from kibitz.coach.scores import win_percent
from kibitz.engine import Cp, Engine, Limit, Score, SimpleEngine
from kibitz.engine.base import BaseEngine

LIMIT = Limit(nodes=10_000)
CANDIDATES = [hundredths / 100 for hundredths in range(30, 300)]


def scores(engine: BaseEngine) -> list[tuple[Score, Score]]:
    """Returns the engine's score and Lichess's for each position, both for White."""
    pairs: list[tuple[Score, Score]] = []
    for played, game in islice(analysed_games(), 0, None, 2):
        board = played.root()
        for move, entry in zip(played.move_stack, game["analysis"], strict=False):
            board.push(move)
            if "eval" in entry and board.legal_moves:
                pairs.append((engine.analyse(board, LIMIT)["score"].white(), Cp(entry["eval"])))
    return pairs


def fit(engine: BaseEngine) -> None:
    """Prints the factor that brings the winning chances nearest, by least squares."""
    with engine:
        pairs = [(ours, win_percent(theirs)) for ours, theirs in scores(engine)]

    def error(scale: float) -> float:
        return fmean((win_percent(scaled(ours, scale)) - theirs) ** 2 for ours, theirs in pairs)

    best = min(CANDIDATES, key=error)
    print(f"{engine.id['name']}: {best}, off by {error(best) ** 0.5:.1f} points")


def main() -> None:
    fit(Engine())
    fit(SimpleEngine.popen_uci(stockfish()))


if __name__ == "__main__":
    main()
