"""The public games and the programs that Kibitz is measured with."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from kibitz import Board, pgn


def corpus(name: str) -> Path:
    folder = os.environ.get("KIBITZ_CORPUS")
    if not folder:
        sys.exit("This needs KIBITZ_CORPUS, a folder of public test data.")
    return Path(folder, name)


def stockfish() -> str:
    program = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    return program or sys.exit("This needs Stockfish on the PATH.")


def read_games(path: Path) -> Iterator[tuple[Mapping[str, str], Board]]:
    """Yields the headers and the final board of each game that has the standard start."""
    for game in pgn.read_games(path):
        if "FEN" not in game.headers and not game.errors:
            yield game.headers, game.end().board()
