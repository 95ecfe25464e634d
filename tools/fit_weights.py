"""Fits the evaluation's weights to scored positions, and rewrites `engine/weights.py`.

    python -m tools.fit_weights positions.txt...

The files come from `label_positions`. The evaluation is linear in its weights, so the fit is a
regression: it minimises the squared error in winning chances, starting from nothing.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from kibitz import PIECE_NAMES, Board
from kibitz.engine import terms, weights
from kibitz.engine.searcher import features

Vector = NDArray[np.float64]

SIZE = sum(terms.SIZES.values())
CENTIPAWNS_PER_LOGIT = 200
# Penalties that keep rarely seen weights sensible: small, and near to their neighbours.
SHRINKING = 4e-6
SMOOTHING = 2e-5
ROUNDS = 6
RUN = 1000  # Positions are held out in runs, because those of one game are alike.
ROW_LENGTHS = {"mobility": 16, "king_exposure": 16, "pawn_count": 9, "safe_check": 4}
HEADER = '''"""The evaluation's weights, in centipawns. `terms.py` says what each one counts.

Written by `python -m tools.fit_weights`, from {count:,} positions. Do not edit.
"""

# fmt: off
'''


def read(paths: list[Path]) -> tuple[sparse.csr_array, Vector]:
    """A row for each position, with middlegame and endgame columns, and White's chances."""
    columns, values, scores = [], [], []
    for line in (line for path in paths for line in path.read_text().splitlines()):
        fen, score = line.split(";")
        if found := features(Board(fen)):
            winnability = found[2][int(score) > 0] / 16
            counts, phase = np.array(found[0][:SIZE]) * winnability, found[1] / 24
            used = np.flatnonzero(counts)
            columns.append(np.concatenate([used, used + SIZE]))
            values.append(np.concatenate([counts[used] * phase, counts[used] * (1 - phase)]))
            scores.append(int(score))
    starts = np.cumsum([0, *map(len, columns)])
    parts = np.concatenate(values), np.concatenate(columns), starts
    return sparse.csr_array(parts, shape=(len(scores), 2 * SIZE)), chances(np.array(scores))


def chances(scores: Vector) -> Vector:
    return np.asarray(expit(scores / CENTIPAWNS_PER_LOGIT))


def neighbours() -> Iterator[tuple[int, int]]:
    """Pairs of weights that should be alike: adjacent squares, and adjacent counts."""
    for at in range(terms.SIZES["placement"]):
        if at % 8 < 7:
            yield start_of("placement") + at, start_of("placement") + at + 1
        if at % 64 < 56:
            yield start_of("placement") + at, start_of("placement") + at + 8
    for name in ("mobility", "king_attackers", "king_holes", "king_flights", "king_exposure"):
        for at in range(1, terms.SIZES[name]):
            if at % ROW_LENGTHS.get(name, 8):
                yield start_of(name) + at - 1, start_of(name) + at


def start_of(name: str) -> int:
    return sum(list(terms.SIZES.values())[: list(terms.SIZES).index(name)])


def penalty() -> Vector:
    matrix = SHRINKING * np.eye(SIZE)
    for piece in range(start_of("material"), start_of("placement")):
        matrix[piece, piece] /= 1000  # So that a piece's worth is not spread over its squares.
    for pair in neighbours():
        matrix[np.ix_(pair, pair)] += SMOOTHING * np.array([[1, -1], [-1, 1]])
    return np.asarray(np.kron(np.eye(2), matrix), dtype=np.float64)


def fit(rows: sparse.csr_array, targets: Vector) -> Vector:
    """Gauss-Newton steps, which converge in a few rounds."""
    fitted, penalties = np.zeros(2 * SIZE), penalty()
    for _ in range(ROUNDS):
        predicted = chances(rows @ fitted)
        slopes = predicted * (1 - predicted) / CENTIPAWNS_PER_LOGIT
        curvature = penalties.copy()
        for first in range(0, len(targets), 10_000):
            part = slice(first, first + 10_000)
            block = (rows[part] * slopes[part, None]).astype(np.float32).toarray()
            curvature += block.T @ block
        gradient = rows.T @ (slopes * (predicted - targets)) + penalties @ fitted
        fitted -= np.linalg.solve(curvature, gradient)
    return fitted


def as_source(title: str, fitted: Vector) -> Iterator[str]:
    yield f"{title}: dict[str, tuple[int, ...]] = {{"
    for name, size in terms.SIZES.items():
        values = [round(value) for value in fitted[start_of(name) :][:size]]
        if size <= 8:
            yield f'    "{name}": {tuple(values)},'
            continue
        yield f'    "{name}": ('
        length = ROW_LENGTHS.get(name, 8)
        for first in range(0, size, length):
            row = "".join(f"{value:4}," for value in values[first : first + length])
            if name == "placement" and first % 64 == 0:
                row += f"  # {PIECE_NAMES[first // 64 + 1]}, from its first rank"
            yield f"       {row}"
        yield "    ),"
    yield "}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", nargs="+", type=Path)
    rows, targets = read(parser.parse_args().positions)
    held_out = np.arange(len(targets)) // RUN % 20 == 0
    fitted = fit(rows[~held_out], targets[~held_out])
    errors = (chances(rows @ fitted) - targets) ** 2
    for name, part in (("fitted", ~held_out), ("held out", held_out)):
        print(
            f"Error in winning chances: {errors[part].mean() ** 0.5:.4f} on {part.sum():,} {name}"
        )
    lines = [*as_source("MIDDLEGAME", fitted[:SIZE]), "", *as_source("ENDGAME", fitted[SIZE:])]
    header = HEADER.format(count=np.sum(~held_out))
    Path(weights.__file__).write_text(header + "\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
