"""Times perft on one thread beside Stockfish's, taking turns in the same run."""

import subprocess
import sys
import time

import kibitz
from benchmarks.games import stockfish

ROUNDS = 3
POSITIONS = {
    "start": (kibitz.STARTING_FEN, 6),
    "middlegame": ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    "endgame": ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
}


def time_kibitz(fen: str, depth: int) -> tuple[int, float]:
    started = time.perf_counter()
    nodes = kibitz.perft(kibitz.Board(fen), depth)
    return nodes, time.perf_counter() - started


def time_stockfish(program: str, fen: str, depth: int) -> tuple[int, float]:
    """Times Stockfish's perft from when it is ready, so that its start-up does not count."""
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as engine:

        def ask(command: str, answer: str) -> str:
            print(command, file=engine.stdin, flush=True)
            return next(line for line in engine.stdout or () if line.startswith(answer))

        ask(f"position fen {fen}\nisready", "readyok")
        started = time.perf_counter()
        nodes = int(ask(f"go perft {depth}", "Nodes searched").split()[-1])
        return nodes, time.perf_counter() - started


def main() -> None:
    program = stockfish()
    print(f"Million nodes a second, best of {ROUNDS}\n")
    print("| position | depth | Kibitz | Stockfish | ratio |\n| --- | --- | --- | --- | --- |")
    for name, (fen, depth) in POSITIONS.items():
        runs = [
            (time_kibitz(fen, depth), time_stockfish(program, fen, depth)) for _ in range(ROUNDS)
        ]
        (nodes, ours), (their_nodes, theirs) = map(min, zip(*runs, strict=True))
        if nodes != their_nodes:
            sys.exit(f"The counts differ in the {name}: {nodes} and {their_nodes}.")
        speeds = f"{nodes / ours / 1e6:.0f} | {nodes / theirs / 1e6:.0f}"
        print(f"| {name} | {depth} | {speeds} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
