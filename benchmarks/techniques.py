"""Shows what each technique is worth: the engine plays a copy of itself that is built without it.

    python -m benchmarks.techniques [NAME | NAME+NAME]...

Run it after `make core`. To leave a technique out, its function is made to return at once.
"""

import argparse
import math
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.match import KIBITZ_UCI, play_match
from kibitz.engine import Limit, SimpleEngine

ROOT = Path(__file__).parent.parent
TECHNIQUES = {
    "table": ("transposition", "probe", "0"),
    "history": ("history", "quiet_score", "0"),
    "capture-history": ("history", "capture_score", "0"),
    "threats": ("move_picker", "_threat_bonus", "0"),
    "killer": ("move_picker", "_is_killer", "False"),
    "checks-first": ("move_picker", "_is_safe_check", "False"),
    "exchanges": ("move_picker", "loses_material", "False"),
    "null-move": ("selectivity", "may_try_null_move", "False"),
    "reverse-futility": ("selectivity", "reverse_futility_prunes", "False"),
    "futility": ("selectivity", "quiet_moves_are_futile", "False"),
    "exchange-pruning": ("selectivity", "see_prunes", "False"),
    "history-pruning": ("selectivity", "history_prunes", "False"),
    "refinement": ("transposition", "refine_eval", "static_eval"),
    "reductions": ("selectivity", "late_move_reduction", "0"),
    "internal-reduction": ("selectivity", "internal_iterative_reduction", "0"),
    "check-extension": ("selectivity", "check_extension", "0"),
    "delta-pruning": ("quiescence", "_delta_prunes", "False"),
    "correction": ("history", "correction", "0"),
    "singular": ("selectivity", "may_be_singular", "False"),
    "aspiration": ("selectivity", "aspiration_window", "2 * INFINITE"),
}


def build_without(techniques: list[str], folder: Path) -> None:
    """Builds a copy of the engine without these techniques, recompiling only what changed."""
    for name in ("src", "build", "build_support", "licenses"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy2(ROOT / name, folder)
    for module, function, answer in map(TECHNIQUES.__getitem__, techniques):
        cut_short(folder / f"src/kibitz/engine/search/{module}.py", function, answer)
    build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(build, cwd=folder, check=True, capture_output=True)


def cut_short(source: Path, function: str, answer: str) -> None:
    header = rf'^( *)def {function}\((?s:.*?):\n(?: +"""(?s:.*?)"""\n)?'
    text, count = re.subn(header, rf"\g<0>\1    return {answer}\n", source.read_text(), flags=re.M)
    if count != 1:
        sys.exit(f"{source.name} has no function {function}.")
    source.write_text(text)


def elo(score: float) -> float:
    score = min(max(score, 0.001), 0.999)
    return 400 * math.log10(score / (1 - score))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(TECHNIQUES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=3000, help="for each move")
    arguments = parser.parse_args()
    for name in arguments.names or TECHNIQUES:
        with tempfile.TemporaryDirectory() as folder:
            build_without(name.split("+"), Path(folder))
            whole, reduced = (
                SimpleEngine.popen_uci(KIBITZ_UCI, cwd=Path(root, "src")) for root in (ROOT, folder)
            )
            limit = Limit(nodes=arguments.nodes)
            result = play_match(whole, reduced, arguments.games, limit, adjudicate=True)
        score, margin = result.score()
        gain = f"{elo(score):+.0f} ± {(elo(score + margin) - elo(score - margin)) / 2:.0f}"
        print(f"| {name} | {result} | {gain} |", flush=True)


if __name__ == "__main__":
    main()
