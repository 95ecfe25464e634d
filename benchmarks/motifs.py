"""Measures `kibitz.coach.motifs` against the themes of Lichess's puzzles.

    python -m benchmarks.motifs

The rules were tuned on the even rows only, so the odd rows are the ones to report.
"""

import argparse
import csv
from collections import Counter

from benchmarks.games import corpus
from kibitz import Board
from kibitz.coach import motifs


def measure(first_row: int) -> dict[str, tuple[int, float, float]]:
    """Returns, for each theme, how many puzzles have it, the precision and the recall."""
    labelled, found, both = Counter[str](), Counter[str](), Counter[str]()
    with corpus("puzzles/lichess-puzzles.csv").open(encoding="utf-8") as file:
        for row in list(csv.DictReader(file))[first_row::2]:
            board = Board(row["FEN"])
            lead, *solution = row["Moves"].split()
            board.push_uci(lead)
            theirs, ours = set(row["Themes"].split()), motifs(board, solution)
            labelled.update(theirs)
            found.update(ours)
            both.update(theirs & ours)
    return {
        theme: (labelled[theme], both[theme] / found[theme], both[theme] / labelled[theme])
        for theme in sorted(found)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="measure the even rows")
    print(f"{'theme':18}puzzles  precision  recall")
    for theme, (count, precision, recall) in measure(int(not parser.parse_args().tuning)).items():
        print(f"{theme:18}{count:7}{precision:11.1%}{recall:8.1%}")


if __name__ == "__main__":
    main()
