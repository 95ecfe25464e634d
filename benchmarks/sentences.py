"""Reviews beginners' games, and has every sentence checked by `tests.coach.claims`.

    python -m benchmarks.sentences [--games 100] [--skip N] [--nodes N]

A beginners' game is one in which both players are rated under 1300 on Lichess. The rules for
choosing a sentence were tuned on the first 100, so `--skip 100` gives games that they never saw.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from itertools import islice

from benchmarks.games import corpus, read_games
from kibitz import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.game_review import Review, review_game
from kibitz.engine import Engine

FILES = ("pgn/lichess-database-2021-10.pgn", "pgn/lichess-database-sample-a.pgn")
BEGINNER = 1300
FEWEST_PLIES = 10


def beginners_games() -> Iterator[Board]:
    for name in FILES:
        for headers, board in read_games(corpus(name)):
            ratings = [headers.get(tag, "?") for tag in ("WhiteElo", "BlackElo")]
            weak = all(rating.isdigit() and int(rating) < BEGINNER for rating in ratings)
            if weak and len(board.move_stack) >= FEWEST_PLIES:
                yield board


def measure(games: int, nodes: int | None, skip: int = 0) -> tuple[Counter[str], list[str]]:
    """Returns the counts of games, sentences and blunders, and the claims that are false."""
    check = import_module("tests.coach.claims").false_claims  # Tests have no types.
    counts, false = Counter[str](), []
    for played in islice(beginners_games(), skip, skip + games):
        review = review_game(played, EngineEvaluator(Engine()), nodes)
        false += check(played, review)
        counts += count(review)
    return counts, false


def count(review: Review) -> Counter[str]:
    blunders = [move.comment for move in review.moves if move.judgment == "blunder"]
    return Counter(
        {
            "games": 1,
            "sentences": sum(move.comment is not None for move in review.moves),
            "blunders": len(blunders),
            "blunders with a cause": sum(bool(comment and comment.cause) for comment in blunders),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--skip", type=int, default=0)
    parser.add_argument("--nodes", type=int)
    counts, false = measure(**vars(parser.parse_args()))
    for line in [*false, *(f"{number} {name}" for name, number in counts.items())]:
        print(line)
    share = counts["blunders with a cause"] / counts["blunders"]
    print(f"{len(false)} sentences are false, and {share:.1%} of blunders have a concrete cause")


if __name__ == "__main__":
    main()
