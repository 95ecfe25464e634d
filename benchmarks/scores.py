"""Compares a review's scores with those that Lichess stored in 2025.

    python -m benchmarks.scores [--cache FOLDER]

The scale was fitted on the even games, so the odd ones are also counted apart. Mates, and scores
over ten pawns, are left out.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import linear_regression, median

from benchmarks.analyses import AnalysedGame, analysed
from benchmarks.games import corpus
from kibitz import pgn

LEAST, MOST = 50, 1000  # In centipawns. The ratio of smaller scores is mostly noise.


def games_of_2025() -> Iterator[pgn.Game]:
    for game in pgn.read_games(corpus("pgn/lichess-database-sample-a.pgn")):
        if any(node.eval() for node in game.mainline()):
            yield game


def pairs_of(game: AnalysedGame) -> Iterator[tuple[int, int]]:
    """Yields Lichess's centipawns and the review's, after each move."""
    for node, finding in zip(game.game.mainline(), game.analysis.findings, strict=True):
        stored = node.eval()
        theirs = stored.pov(node.turn()).score() if stored else None
        ours = finding.reply.score.score()
        if theirs is not None and ours is not None and abs(theirs) <= MOST:
            yield theirs, ours


def report(title: str, games: Sequence[AnalysedGame]) -> None:
    pairs = [pair for game in games for pair in pairs_of(game)]
    slope = linear_regression(*zip(*pairs, strict=True), proportional=True).slope
    ratio = median(ours / theirs for theirs, ours in pairs if abs(theirs) >= LEAST)
    gap = median(abs(ours - theirs) for theirs, ours in pairs)
    print(f"{title} ({len(games)}, {len(pairs)} positions): scores are {slope:.2f} times", end=" ")
    print(f"Lichess's by least squares, {ratio:.2f} at the median, and {gap:.0f} centipawns apart")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder that keeps what has been searched")
    cache = parser.parse_args().cache
    games = [analysed(game, cache) for game in games_of_2025()]
    report("All games", games)
    report("Odd games", games[1::2])


if __name__ == "__main__":
    main()
