"""Checks a random sample of the shipped puzzles with a far deeper search than mined them.

    python -m benchmarks.shipped_puzzles [--puzzles 150] [--nodes 300000]

It uses python-chess and none of the miner's code. A mate holds if Stockfish finds it at exactly
that length, at each of the solver's turns. Any other puzzle holds if each of the solver's moves
keeps a winning chance that is 15 points above that of every other move, which would thus be what
Lichess calls a blunder.
"""

import argparse
import math
import random

import chess
import chess.engine

from benchmarks.games import stockfish
from kibitz.coach.puzzles.files import starter_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle

BLUNDER = 15


def win_percent(score: chess.engine.Score) -> float:
    centipawns = max(-1000, min(1000, score.score(mate_score=100_000)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def doubt(engine: chess.engine.SimpleEngine, puzzle: Puzzle, nodes: int) -> tuple[int, str] | None:
    """Returns the first of the solver's turns that does not hold, counted from 1, and why."""
    board, end = chess.Board(puzzle.fen), chess.Board(puzzle.fen)
    moves = [chess.Move.from_uci(uci) for uci in (puzzle.lead or "", *puzzle.solution)]
    for move in moves:
        end.push(move)
    turns = len(moves) // 2
    for turn, (reply, move) in enumerate(zip(moves[::2], moves[1::2], strict=True), 1):
        board.push(reply)
        if end.is_checkmate() and turn == turns:
            return None
        infos = engine.analyse(board, chess.engine.Limit(nodes=nodes), multipv=2, game=puzzle.id)
        best, *others = (info["score"].relative for info in infos)
        if end.is_checkmate():
            is_clear = best.mate() == turns - turn + 1 and all(other < best for other in others)
        else:
            is_clear = all(win_percent(best) - win_percent(other) >= BLUNDER for other in others)
        if infos[0]["pv"][0] != move or not is_clear:
            lines = [f"{board.san(info['pv'][0])} {info['score'].relative}" for info in infos]
            return turn, f"{board.san(move)} is asked for, and Stockfish has {lines}"
        board.push(move)
    return None


def draw(count: int) -> list[Puzzle]:
    """Returns a random sample, which changes little when puzzles are added."""
    return sorted(starter_puzzles(), key=lambda puzzle: random.Random(puzzle.id).random())[:count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=150)
    parser.add_argument("--nodes", type=int, default=300_000)
    options = parser.parse_args()
    sample, failed_turns = draw(options.puzzles), []
    with chess.engine.SimpleEngine.popen_uci(stockfish(), timeout=600) as engine:
        for puzzle in sample:
            if found := doubt(engine, puzzle, options.nodes):
                failed_turns.append(found[0])
                print(f"{puzzle.id} ({' '.join(puzzle.themes)}), turn {found[0]}: {found[1]}")
    at_first, at_all = len(sample) - failed_turns.count(1), len(sample) - len(failed_turns)
    print(f"Of {len(sample)} puzzles, {at_first} hold at the first move, and {at_all} at each.")


if __name__ == "__main__":
    main()
