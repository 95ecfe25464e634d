"""The public games and the programs that the engine is measured with."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import chess.pgn

from kibitz import Board


def corpus(name: str) -> Path:
    folder = os.environ.get("KIBITZ_CORPUS")
    if not folder:
        sys.exit("This needs KIBITZ_CORPUS, a folder of public test data.")
    return Path(folder, name)


def stockfish() -> str:
    program = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    return program or sys.exit("This needs Stockfish on the PATH.")


def read_games(path: Path) -> Iterator[tuple[Mapping[str, str], Board]]:
    """The headers of each game from the usual start, and a board with its moves played."""
    with path.open(encoding="latin-1") as handle:
        while game := chess.pgn.read_game(handle):
            if "FEN" not in game.headers and not game.errors:
                board = Board()
                for move in game.mainline_moves():
                    board.push_uci(move.uci())
                yield game.headers, board
