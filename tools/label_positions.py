"""Prints the quiet positions of PGN files, each with an engine's score, for `fit_weights`.

    python -m tools.label_positions /usr/games/stockfish GAMES.pgn... > positions.txt

A line holds a FEN, a semicolon, and the score in centipawns for White.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.games import read_games
from kibitz import Board
from kibitz.engine import Limit, SimpleEngine
from kibitz.engine.hanging import material_gain

DEPTH = 5
MATE_SCORE = 3000


def positions(path: Path) -> Iterator[Board]:
    """Yields a PGN file's positions in which the player was not in check, and did not capture."""
    for _, game in read_games(path):
        board = game.root()
        for move in game.move_stack:
            if not board.is_check() and not board.is_capture(move):
                yield board.copy(stack=False)
            board.push(move)


def after_random_moves(board: Board, plies: int) -> Board:
    """Returns the board after some random moves that win or lose no material and give no check.

    Players put a piece on an odd square only when that is good. A search tries it all the time.
    """
    chance = random.Random(board.fen())
    for _ in range(plies):
        moves = chance.sample(list(board.legal_moves), len(board.legal_moves))
        harmless = (
            one for one in moves if not board.gives_check(one) and not material_gain(board, one)
        )
        if move := next(harmless, None):
            board.push(move)
    return board.copy(stack=False)


def quiet_score(judge: SimpleEngine, board: Board) -> int | None:
    """Returns White's score, or None if the best move captures or promotes."""
    result = judge.play(board, Limit(depth=DEPTH))
    if not result.move or result.move.promotion or board.is_capture(result.move):
        return None
    return result.info["score"].white().score(mate_score=MATE_SCORE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("games", nargs="+", type=Path)
    parser.add_argument("--stray", type=int, default=0, help="random half-moves to add to each")
    arguments = parser.parse_args()
    seen = set()
    with SimpleEngine.popen_uci(arguments.engine) as judge:
        for path in arguments.games:
            for played in positions(path):
                board = after_random_moves(played, arguments.stray)
                if (key := board.epd()) not in seen:
                    seen.add(key)
                    if (score := quiet_score(judge, board)) is not None:
                        print(f"{board.fen()};{score}")


if __name__ == "__main__":
    main()
