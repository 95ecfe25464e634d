"""Describes the positions of the games as the network sees them, and stores them in batches."""

import argparse
import random
from array import array
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.rated_games import Split, rated_games
from kibitz.engine.human.features import describe

BATCH_SIZE = 1024
SHUFFLED_TOGETHER = 100 * BATCH_SIZE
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


def examples(split: Split, rng: random.Random) -> Iterator[Example]:
    for game in rated_games(split):
        for board, move, rating in game.turns():
            if len(board.legal_moves) < 2 or rng.random() > share_kept(rating, board.ply()):
                continue
            forgets = split == "training" and rng.random() < WITHOUT_HISTORY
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


def extract(folder: Path, split: Split) -> None:
    rng = random.Random(0)
    folder.mkdir(parents=True)
    source, count = examples(split, rng), 0
    while pool := list(islice(source, SHUFFLED_TOGETHER)):
        rng.shuffle(pool)
        for start in range(0, len(pool), BATCH_SIZE):
            save_batch(folder / f"{count:05}.npz", pool[start : start + BATCH_SIZE])
            count += 1
        print(f"{split}: {count} batches", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new one, with room for 6 GB")
    folder = parser.parse_args().folder
    extract(folder / "validation", "validation")
    extract(folder / "training", "training")


if __name__ == "__main__":
    main()
