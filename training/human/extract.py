"""Describes the positions of the games as the network sees them, and stores them in batches."""

import argparse
import random
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.rated_games import RatedGame, rated_games
from kibitz.engine.human.features import MAX_RATING, describe

BATCH_SIZE = 1024
SHUFFLED_TOGETHER = 100 * BATCH_SIZE
# To save time, only the first games give all their moves. The rest give those of beginners, who
# are scarce.
MOST_BATCHES = 1100
GAMES_IN_THOSE_BATCHES = 23_000  # At most.
BEGINNERS_RATING = 1000
WITHOUT_HISTORY = 0.04  # The share of boards that forget their moves, as one from a FEN has.


class Example(NamedTuple):
    position: bytes
    moves: bytes
    move_lengths: bytes
    played: int
    rating: int
    ply: int


def share_kept(rating: int, ply: int) -> float:
    """Thins out what there is most of: the first moves, and the stronger players' moves."""
    return (0.5 if ply < 4 else 1) * (0.4 if rating >= 1900 else 0.6 if rating >= 1450 else 1)


def examples(
    games: Iterable[RatedGame], rng: random.Random, below: int, forgetting: float
) -> Iterator[Example]:
    for game in games:
        for board, move, rating in game.turns() if min(game.ratings) < below else ():
            if rating >= below or len(board.legal_moves) < 2:
                continue
            if rng.random() > share_kept(rating, board.ply()):
                continue
            forgets = forgetting and rng.random() < forgetting
            moves, rows = describe(board.copy(stack=False) if forgets else board, rating)
            features, ends = rows.export()
            packed = array("H", features).tobytes()
            lengths = bytes(map(int.__sub__, ends[1:], ends))
            cut = 2 * ends[0]
            yield Example(
                packed[:cut], packed[cut:], lengths, moves.index(move), rating, board.ply()
            )


def save_batch(path: Path, batch: list[Example]) -> None:
    positions, moves, move_lengths, played, ratings, plies = zip(*batch, strict=True)
    np.savez(
        path,
        positions=np.frombuffer(b"".join(positions), np.uint16),
        position_lengths=[len(position) // 2 for position in positions],
        moves=np.frombuffer(b"".join(moves), np.uint16),
        move_lengths=np.frombuffer(b"".join(move_lengths), np.uint8),
        move_counts=[len(lengths) for lengths in move_lengths],
        played=played,
        ratings=ratings,
        plies=plies,
    )


def extract(
    folder: Path,
    name: str,
    games: Iterable[RatedGame],
    below: int = MAX_RATING,
    forgetting: float = WITHOUT_HISTORY,
) -> None:
    """Stores batches of the moves of the players who are rated under `below`."""
    rng = random.Random(0)
    folder.mkdir(parents=True, exist_ok=True)
    source, count = examples(games, rng, below, forgetting), 0
    while count < MOST_BATCHES and (pool := list(islice(source, SHUFFLED_TOGETHER))):
        rng.shuffle(pool)
        for start in range(0, len(pool), BATCH_SIZE):
            save_batch(folder / f"{name}-{count:05}.npz", pool[start : start + BATCH_SIZE])
            count += 1
        print(f"{folder.name}, {name}: {count} batches", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new one, with room for 3 GB")
    folder = parser.parse_args().folder
    extract(folder / "validation", "all", rated_games("validation"), forgetting=0)
    extract(folder / "training", "all", rated_games("training"))
    later_games = islice(rated_games("training"), GAMES_IN_THOSE_BATCHES, None)
    extract(folder / "training", "beginners", later_games, below=BEGINNERS_RATING)


if __name__ == "__main__":
    main()
