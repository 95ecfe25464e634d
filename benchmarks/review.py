"""Compares reviews of beginners' games with Lichess's analysis, and times them.

    python -m benchmarks.review [--games 200] [--development] [--cache FOLDER]

The games are from 2022 and before, when Lichess's scores were 1.45 times as wide as in 2025. So
they are divided by that, and a blunder is then a loss of 15 points of winning chance.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from benchmarks.analyses import AnalysedGame, add_options, chosen_games
from kibitz.coach.scores import SERIOUS, Judgment
from kibitz.score import PovScore

WIDER = 1.45
BLUNDER, MISTAKE = 15, 10
PLIES = 80


def white_chance(score: PovScore) -> float:
    """Applies Lichess's formula to one of its stored scores, where a mate counts as ten pawns."""
    centipawns = max(-1000, min(1000, score.white().score(mate_score=100_000) / WIDER))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def losses(game: AnalysedGame) -> Iterator[tuple[float, Judgment | None]]:
    """Yields the points that each move lost by Lichess's scores, with the review's judgment."""
    moves = pairwise(game.game.mainline())
    for (before, after), finding in zip(moves, game.analysis.findings[1:], strict=True):
        if (first := before.eval()) and (second := after.eval()):
            change = white_chance(first) - white_chance(second)
            yield change if before.turn() else -change, finding.judgment


def report(games: Sequence[AnalysedGame]) -> None:
    pairs = [pair for game in games for pair in losses(game)]
    theirs = [ours for lost, ours in pairs if lost >= BLUNDER]
    agreed = [lost >= MISTAKE for lost, ours in pairs if ours is Judgment.BLUNDER]
    serious, blunders = fmean(it in SERIOUS for it in theirs), theirs.count(Judgment.BLUNDER)
    print(
        f"Of Lichess's {len(theirs)} blunders, {serious:.1%} are a mistake or a blunder,", end=" "
    )
    print(f"and {blunders / len(theirs):.1%} a blunder")
    print(f"Of our {len(agreed)} blunders, {fmean(agreed):.1%} lose {MISTAKE} points for Lichess")
    seconds, plies = sum(it.seconds for it in games), sum(len(it.analysis.findings) for it in games)
    slowest = max(it.seconds / max(PLIES, len(it.analysis.findings)) for it in games)
    print(f"40 moves take {PLIES * seconds / plies:.1f} seconds of one core,", end=" ")
    print(f"and {PLIES * slowest:.1f} in the slowest game")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    report(list(chosen_games(parser.parse_args())))


if __name__ == "__main__":
    main()
