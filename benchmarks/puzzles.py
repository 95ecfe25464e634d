"""Imports many puzzles into a scratch database, then times choosing the next.

    python -m benchmarks.puzzles [--puzzles 5000000]

The rows are those of the public sample, repeated under new ids.
"""

import argparse
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import psutil

from benchmarks.games import corpus
from kibitz.app.coach.puzzle_imports import PuzzleImportReport, import_puzzles
from kibitz.app.services import Services
from kibitz.coach.tactics.themes import TITLES


def write_rows(path: Path, count: int) -> None:
    header, *rows = corpus("puzzles/lichess-puzzles.csv").read_text("utf-8").splitlines()
    with path.open("w", encoding="utf-8") as file:
        print(header, file=file)
        for number, row in zip(range(count), cycle(rows)):
            print(f"p{number:07},{row.partition(',')[2]}", file=file)


def choosing_times(services: Services) -> list[float]:
    times = []
    for theme in [None, *TITLES] * 20:
        started = time.perf_counter()
        services.puzzles.choose(services.players.owner, theme)
        times.append(time.perf_counter() - started)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=5_000_000)
    with tempfile.TemporaryDirectory() as folder, Services(Path(folder)) as services:
        path, report = Path(folder, "puzzles.csv"), PuzzleImportReport()
        write_rows(path, parser.parse_args().puzzles)
        started = time.process_time()
        with path.open("rb") as file:
            import_puzzles(services.puzzles.store, file, report)
        print(f"{report.added:,} puzzles in {time.process_time() - started:.0f} s of one core")
        print(f"{psutil.Process().memory_info().rss // 10**6} MB of memory at the end")
        print(f"{Path(folder, 'kibitz.db').stat().st_size // 10**6} MB on disk")
        print(f"{1000 * median(choosing_times(services)):.1f} ms to choose a puzzle (median)")


if __name__ == "__main__":
    main()
