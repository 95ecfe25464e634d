"""Compares reviews with Lichess's analysis of the same games.

    python -m benchmarks.review [--engine PATH] [--nodes N] [--games N]

The scale was fitted on the even games, so the odd ones are also counted apart. The games are from
2022 and before, and their accuracies from before Lichess's present method. So ours are also held
against what that method makes of Lichess's own scores.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import islice
from statistics import fmean
from typing import Any

from benchmarks.games import corpus
from kibitz import COLORS, Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.game_review import Review, ReviewedMove, review_game
from kibitz.coach.scores import SERIOUS
from kibitz.engine import Cp, Engine, Mate, Score, SimpleEngine
from kibitz.rules.move import Move
from kibitz.rules.piece import COLOR_NAMES

Reviewed = tuple[Review, dict[str, Any]]


def analysed_games() -> Iterator[tuple[Board, dict[str, Any]]]:
    for line in corpus("review/lichess-analysed.ndjson").read_text("utf-8").splitlines():
        game, board = json.loads(line)["game"], Board()
        for san in game["moves"].split():
            board.push_san(san)
        yield board, game


def report_blunders(title: str, games: list[Reviewed]) -> None:
    pairs = [
        (entry.get("judgment", {}).get("name", "").lower(), move.judgment)
        for review, game in games
        for move, entry in zip(review.moves, game["analysis"], strict=False)
    ]
    found = [ours in SERIOUS for theirs, ours in pairs if theirs == "blunder"]
    agreed = [theirs in SERIOUS for theirs, ours in pairs if ours == "blunder"]
    print(f"{title}: {fmean(found):.1%} of Lichess's {len(found)} blunders are found,", end=" ")
    print(f"and it agrees with {fmean(agreed):.1%} of our {len(agreed)}")


def with_their_scores(review: Review, game: dict[str, Any]) -> Review:
    scores: list[Score] = [Cp(15)]  # What Lichess gives the first position.
    scores += [Cp(one["eval"]) if "eval" in one else Mate(one["mate"]) for one in game["analysis"]]
    moves = []
    for move, before, after in zip(review.moves, scores, scores[1:], strict=False):
        own = (before, after) if move.side else (-before, -after)
        moves.append(ReviewedMove(move.side, move.move, *own, best=[Move.null()]))
    return Review("Lichess", moves)


def report_accuracy(games: list[Reviewed]) -> None:
    gaps: dict[str, list[float]] = {"Lichess's scores": [], "its figures of the time": []}
    for review, game in games:
        theirs = with_their_scores(review, game)
        for side in COLORS:
            stored = game["players"][COLOR_NAMES[side]]["analysis"]["accuracy"]
            for found, figure in zip(gaps.values(), (theirs.accuracy(side), stored), strict=True):
                found.append((review.accuracy(side) or 0) - (figure or 0))
    for name, found in gaps.items():
        size, bias = fmean(map(abs, found)), fmean(found)
        print(f"Accuracy against {name}: off by {size:.1f} points, and {bias:+.1f} on average")


def report(games: list[Reviewed]) -> None:
    report_blunders("All games", games)
    report_blunders("Odd games", games[1::2])
    report_accuracy(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine")
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--games", type=int, help="only the first so many")
    options = parser.parse_args()
    games = []
    for board, game in islice(analysed_games(), options.games):
        with SimpleEngine.popen_uci(options.engine) if options.engine else Engine() as engine:
            games.append((review_game(board, EngineEvaluator(engine), options.nodes), game))
    report(games)
    if not options.engine:
        seconds = 80 * time.process_time() / sum(len(review.moves) for review, _ in games)
        print(f"{seconds:.1f} seconds of one core for 40 moves")


if __name__ == "__main__":
    main()
