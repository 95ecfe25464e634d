"""Solves Win at Chess, and compares the speed of the search with Stockfish's."""

import argparse
import re
from collections.abc import Iterator

from benchmarks.games import corpus, stockfish
from kibitz import Board, Move
from kibitz.engine import Engine, Limit, SimpleEngine

SPEED_SAMPLE = 15  # One position in so many.


def problems() -> Iterator[tuple[str, Board, list[Move]]]:
    for line in corpus("tactics/win-at-chess.epd").read_text().splitlines():
        board = Board(" ".join(line.split()[:4]))
        name, best = re.findall(r'id "(.*?)"', line)[0], re.findall(r" bm (.*?);", line)[0]
        yield name, board, [board.parse_san(san) for san in best.split()]


def solve(limit: Limit) -> None:
    """Searches each problem with a fresh engine, so that none profits from an earlier one."""
    suite = list(problems())
    missed = [name for name, board, best in suite if Engine().play(board, limit).move not in best]
    print(f"Solved {len(suite) - len(missed)} of {len(suite)}. Missed: {' '.join(missed)}")


def compare_speed(limit: Limit) -> None:
    """Compares the search speeds of Kibitz and Stockfish, which take turns on each position."""
    with Engine() as ours, SimpleEngine.popen_uci(stockfish()) as theirs:
        boards = [board for _, board, _ in problems()][::SPEED_SAMPLE]
        runs = [[each.analyse(one, limit, game=one) for each in (ours, theirs)] for one in boards]
        for engine, infos in zip((ours, theirs), zip(*runs, strict=True), strict=True):
            speed = sum(info["nodes"] for info in infos) / sum(info["time"] for info in infos)
            print(f"{engine.id['name']}: {speed / 1e6:.2f} million nodes a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each position")
    limit = Limit(time=parser.parse_args().seconds)
    solve(limit)
    compare_speed(limit)


if __name__ == "__main__":
    main()
