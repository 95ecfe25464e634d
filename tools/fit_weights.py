"""Fits the evaluation's weights to scored positions, and rewrites `weights.py`.

    python -m tools.fit_weights positions.txt...

The files come from `label_positions`. The fit starts from nothing, and minimises the
error in winning chances.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from scipy.special import expit

from kibitz import PIECE_NAMES, Board
from kibitz.engine.evaluation import terms, weights
from kibitz.engine.search.searcher import features

Array = NDArray[np.float64]

SIZE = sum(terms.SIZES.values())
CENTIPAWNS_PER_LOGIT = 200
TOLERANCE = 0.05  # Beyond this, errors grow no steeper: they are tactics, for the search to find.
# The judge's scores include the gain from its next move, which our own search finds for itself.
TEMPO_KEPT = 0.3
STEPS = 400
RUN = 1000  # Positions are held out in runs, because those of one game are alike.
# Penalties that keep rarely seen weights sensible: small, and near to their neighbours.
SHRINKING = 4e-6
SMOOTHING = 3e-5
SHARE_PENALTY = 0.3
PLAIN_SHARES = np.repeat([0.03 if name == "hopeless" else 1.0 for name in terms.ENDINGS], 8)
BOARDS = ("placement", "near_own_king", "near_other_king")
COUNTS = ("mobility", "king_attackers", "king_holes", "king_flights", "king_exposure")
ROW_LENGTHS = {"mobility": 16, "king_exposure": 16, "safe_check": 4}
HEADER = '''"""The evaluation's fitted weights. `terms.py` says what each one counts.

MIDDLEGAME and ENDGAME are in centipawns. SHARES are percentages: how much of a lead counts in
each kind of ending.

Written by `python -m tools.fit_weights`, from {count:,} positions. Do not edit.
"""

# fmt: off
'''


@dataclass
class Sample:
    """The training data. Each position has term counts, phase shares, endings and a target."""

    counts: sparse.csr_array
    stages: Array
    endings: NDArray[np.intp]
    targets: Array

    def part(self, rows: NDArray[np.bool]) -> "Sample":
        return Sample(self.counts[rows], self.stages[rows], self.endings[rows], self.targets[rows])

    def predict(self, fitted: Array, shares: Array) -> tuple[Array, NDArray[np.intp], Array]:
        """Returns each position's evaluation, its leader's kind of ending, and White's chances."""
        sums = (self.counts @ fitted * self.stages).sum(axis=1)
        endings = np.where(sums > 0, self.endings[:, 1], self.endings[:, 0])
        return sums, endings, expit(sums * shares[endings] / CENTIPAWNS_PER_LOGIT)


def read(paths: list[Path]) -> Sample:
    columns: list[int] = []
    values: list[int] = []
    facts = []
    for line in (line for path in paths for line in path.read_text().splitlines()):
        fen, score = line.split(";")
        if found := features(Board(fen)):
            counts, phase, endings = found
            columns += counts
            values += counts.values()
            facts.append((len(columns), phase, int(score), *endings))
    table = np.array(facts)
    starts = np.array([0, *table[:, 0]], np.int32)
    parts = np.array(values, np.float64), np.array(columns, np.int32), starts
    rows = sparse.csr_array(parts, shape=(len(table), SIZE))
    rows.eliminate_zeros()
    stages = np.column_stack([table[:, 1], 24 - table[:, 1]]) / 24
    return Sample(rows, stages, table[:, 3:], expit(table[:, 2] / CENTIPAWNS_PER_LOGIT))


def start_of(name: str) -> int:
    return sum(list(terms.SIZES.values())[: list(terms.SIZES).index(name)])


def neighbours() -> Iterator[tuple[int, int]]:
    """Returns the pairs of weights that should be alike: adjacent squares, and adjacent counts."""
    for name in BOARDS + COUNTS:
        first = start_of(name)
        for at in range(1, terms.SIZES[name]):
            if at % ROW_LENGTHS.get(name, 8):
                yield first + at - 1, first + at
            if name in BOARDS and at % 64 >= 8:
                yield first + at - 8, first + at


def penalty() -> sparse.csr_array:
    matrix = SHRINKING * np.eye(SIZE)
    for piece in range(start_of("material"), start_of("placement")):
        matrix[piece, piece] /= 1000  # So that a piece's worth is not spread over its squares.
    for pair in neighbours():
        matrix[np.ix_(pair, pair)] += SMOOTHING * np.array([[1, -1], [-1, 1]])
    return sparse.csr_array(matrix)


def fit(sample: Sample) -> tuple[Array, Array]:
    """Fits each term's two weights and each ending's scale factor, by L-BFGS.

    The terms overlap a great deal, so the steps are taken in units that undo their correlation.
    """
    penalties = penalty()
    typical_slope = 0.15 / CENTIPAWNS_PER_LOGIT
    units = []
    for stage in sample.stages.T:
        rows = sparse.csr_array(sample.counts * (stage * typical_slope)[:, None])
        units.append(np.linalg.inv(np.linalg.cholesky((rows.T @ rows + penalties).toarray())).T)
    seen = np.bincount(sample.endings.ravel(), minlength=len(PLAIN_SHARES))
    share_units = 1 / np.sqrt(SHARE_PENALTY + 0.01 * seen)
    share_units[seen.argmax()] = 0  # The commonest stays at 100%, as the measure of the rest.

    def unpack(point: Array) -> tuple[Array, Array]:
        stages = [units[stage] @ point[stage * SIZE :][:SIZE] for stage in (0, 1)]
        return np.column_stack(stages), PLAIN_SHARES + share_units * point[2 * SIZE :]

    def loss(point: Array) -> tuple[float, Array]:
        fitted, shares = unpack(point)
        sums, endings, predicted = sample.predict(fitted, shares)
        errors, pulls, strays = (
            predicted - sample.targets,
            penalties @ fitted,
            shares - PLAIN_SHARES,
        )
        softening = np.sqrt(1 + (errors / TOLERANCE) ** 2)
        slopes = 2 * errors / softening * predicted * (1 - predicted) / CENTIPAWNS_PER_LOGIT
        by_weight = sample.counts.T @ (sample.stages * (slopes * shares[endings])[:, None]) + pulls
        by_share = np.bincount(endings, slopes * sums, len(shares)) + SHARE_PENALTY * strays
        total = 4 * TOLERANCE**2 * (softening - 1).sum()
        total += (fitted * pulls).sum() + SHARE_PENALTY * strays @ strays
        by_stage = [by_weight[:, stage] @ units[stage] for stage in (0, 1)]
        return total / 2, np.concatenate([*by_stage, by_share * share_units])

    start = np.zeros(2 * SIZE + len(PLAIN_SHARES))
    options = {"maxiter": STEPS, "ftol": 1e-6}
    return unpack(optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x)


def as_source(title: str, tables: dict[str, Array]) -> Iterator[str]:
    yield f"{title}: dict[str, tuple[int, ...]] = {{"
    for name, table in tables.items():
        values = [round(value) for value in table]
        if len(values) <= 8:
            yield f'    "{name}": {tuple(values)},'
            continue
        yield f'    "{name}": ('
        length = ROW_LENGTHS.get(name, 8)
        for first in range(0, len(values), length):
            row = "".join(f"{value:4}," for value in values[first : first + length])
            if name in BOARDS and first % 64 == 0:
                row += f"  # {PIECE_NAMES[first // 64 + 1]}"
            yield f"       {row}"
        yield "    ),"
    yield "}"


def write(fitted: Array, shares: Array, count: int) -> None:
    tables = {
        title: {name: stage[start_of(name) :][:size] for name, size in terms.SIZES.items()}
        for title, stage in zip(("MIDDLEGAME", "ENDGAME"), fitted.T, strict=True)
    }
    percentages = np.maximum(1, 100 * shares).reshape(-1, 8)
    tables["SHARES"] = dict(zip(terms.ENDINGS, percentages, strict=True))
    parts = ["\n".join(as_source(title, table)) + "\n" for title, table in tables.items()]
    Path(weights.__file__).write_text(HEADER.format(count=count) + "\n".join(parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", nargs="+", type=Path)
    sample = read(parser.parse_args().positions)
    held_out = np.arange(len(sample.targets)) // RUN % 20 == 0
    fitted, shares = fit(sample.part(~held_out))
    errors = (sample.predict(fitted, shares)[2] - sample.targets) ** 2
    for name, rows in (("fitted", ~held_out), ("held out", held_out)):
        print(
            f"Error in winning chances: {errors[rows].mean() ** 0.5:.4f} on {rows.sum():,} {name}"
        )
    fitted[start_of("tempo")] *= TEMPO_KEPT
    write(fitted, shares, int(np.sum(~held_out)))


if __name__ == "__main__":
    main()
