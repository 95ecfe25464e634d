"""Makes the puzzles that come with Kibitz, in three steps that share a work folder.

    python -m training.puzzles fit WORK    # fits the rating model, and prints its error
    python -m training.puzzles mine WORK   # may be stopped, and goes on where it was
    python -m training.puzzles ship WORK   # adds what was mined to the package's file

The first needs KIBITZ_CORPUS, and the second Stockfish. All searches are limited in nodes, so one
miner gives the same puzzles again, with the same engines and the same human-like levels.
"""

import argparse
import pickle
from pathlib import Path

from benchmarks.games import corpus, stockfish
from kibitz.engine import SimpleEngine
from training.puzzles import ratings
from training.puzzles.mining import Journal, Miner, mine
from training.puzzles.shipping import ship

SHIPPED = Path("src/kibitz/coach/puzzles/starter.csv.zst")
_MOST_GAMES = 100_000


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=("fit", "mine", "ship"))
    parser.add_argument("work", type=Path)
    parser.add_argument("--sample", type=int, default=5000, help="Lichess's puzzles to fit to")
    parser.add_argument("--first-seed", type=int, default=0, help="sets several miners apart")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    model_file, journal = options.work / "ratings.pickle", Journal(options.work / "journal.jsonl")
    if options.step == "fit":
        source = corpus("puzzles/lichess-puzzles-large.csv.zst")
        model = ratings.fit(*ratings.lichess_sample(source, options.sample))
        model_file.write_bytes(pickle.dumps(model))
        return
    if options.step == "ship":
        ship(list(journal.read_new()), SHIPPED)
        return
    if not model_file.exists():
        parser.error(f"{options.work} holds no rating model. Run the step 'fit' first.")
    model = pickle.loads(model_file.read_bytes())
    with SimpleEngine.popen_uci(stockfish(), timeout=600) as engine:
        seeds = range(options.first_seed, options.first_seed + _MOST_GAMES)
        mine(Miner(engine, model), journal, seeds)


if __name__ == "__main__":
    main()
