"""Times the library's everyday calls beside the other Python libraries', taking turns.

Needs Python 3.13 (for bulletchess), the `peers` dependency group and KIBITZ_CORPUS.
"""

import compileall
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import bulletchess
import chess.pgn
import fastchess
from bulletchess.pgn import PGNFile

import kibitz.pgn
from benchmarks.games import corpus

ROUNDS = 9
WALK_DEPTH = 4
Work = Callable[[], object]


def walk(board: Any, depth: int) -> int:
    if not depth:
        return 1
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += walk(board, depth - 1)
        board.pop()
    return leaves


def walk_bullet(board: Any, depth: int) -> int:
    if not depth:
        return 1
    leaves = 0
    for move in board.legal_moves():
        board.apply(move)
        leaves += walk_bullet(board, depth - 1)
        board.undo()
    return leaves


def replay(library: Any, games: list[list[str]]) -> list[str]:
    ends = []
    for sans in games:
        board = library.Board()
        for san in sans:
            board.push_san(san)
        ends.append(board.fen().split()[0])
    return ends


def replay_bullet(games: list[list[str]]) -> list[str]:
    from_san = bulletchess.Move.from_san
    ends = []
    for sans in games:
        board = bulletchess.Board()
        for san in sans:
            board.apply(from_san(san, board))
        ends.append(board.fen().split()[0])
    return ends


def fen_in_and_out(load: Callable[[str], Any], fens: list[str]) -> int:
    return len([load(fen).fen() for fen in fens])


def read_kibitz(path: Path) -> list[tuple[str, int]]:
    games = kibitz.pgn.read_games(path)
    return [(game.headers["White"], len(game.mainline_moves())) for game in games]


def read_bullet(path: Path) -> list[tuple[str, int]]:
    with PGNFile.open(str(path)) as file:
        return [(game.white_player, len(game.moves)) for game in iter(file.next_game, None)]


def read_python_chess(path: Path) -> list[tuple[str, int]]:
    with path.open(encoding="utf-8") as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        return [(game.headers["White"], len(list(game.mainline_moves()))) for game in games]


def import_seconds(module: str) -> float:
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def race(runners: dict[str, Work]) -> dict[str, float]:
    """Returns each library's best time. Exits unless they all give the same answer."""
    best = dict.fromkeys(runners, float("inf"))
    answer = runners["Kibitz"]()
    for _ in range(ROUNDS):
        for name, work in runners.items():
            started = time.perf_counter()
            given = work()
            best[name] = min(best[name], time.perf_counter() - started)
            if given != answer:
                sys.exit(f"{name} and Kibitz give different answers.")
    return best


def races(path: Path) -> dict[str, dict[str, Work]]:
    lines = [game.mainline() for game in kibitz.pgn.read_games(path)]
    sans = [[node.san() for node in line] for line in lines]
    fens = [node.board().fen() for line in lines[:200] for node in line]
    return {
        f"tree walk to depth {WALK_DEPTH}": {
            "Kibitz": lambda: walk(kibitz.Board(), WALK_DEPTH),
            "python-chess": lambda: walk(chess.Board(), WALK_DEPTH),
            "bulletchess": lambda: walk_bullet(bulletchess.Board(), WALK_DEPTH),
        },
        f"replaying {sum(map(len, sans)):,} SAN moves": {
            "Kibitz": lambda: replay(kibitz, sans),
            "python-chess": lambda: replay(chess, sans),
            "bulletchess": lambda: replay_bullet(sans),
        },
        f"{len(fens):,} FENs in and out": {
            "Kibitz": lambda: fen_in_and_out(kibitz.Board, fens),
            "python-chess": lambda: fen_in_and_out(chess.Board, fens),
            "bulletchess": lambda: fen_in_and_out(bulletchess.Board.from_fen, fens),
            "fastchess": lambda: fen_in_and_out(fastchess.Board, fens),
        },
        f"reading {len(lines):,} Lichess games": {
            "Kibitz": lambda: read_kibitz(path),
            "python-chess": lambda: read_python_chess(path),
            "bulletchess": lambda: read_bullet(path),
        },
    }


def print_row(work: str, times: dict[str, float]) -> None:
    ours = times["Kibitz"]
    peers = [
        f"{times[name] / ours:.1f}" if name in times else ""
        for name in ("python-chess", "bulletchess", "fastchess")
    ]
    print(f"| {work} | {ours * 1000:.1f} ms | {' | '.join(peers)} |", flush=True)


def main() -> None:
    peers = ", ".join(f"{name} {version(name)}" for name in ("chess", "bulletchess", "fastchess"))
    print(f"Each peer's time divided by Kibitz's, best of {ROUNDS}. {peers}\n")
    print("| work | Kibitz | python-chess | bulletchess | fastchess |")
    print("| --- | --- | --- | --- | --- |")
    for work, runners in races(corpus("pgn/lichess-database-2021-10.pgn")).items():
        print_row(work, race(runners))
    compileall.compile_dir(kibitz.__path__[0], quiet=1)  # As pip has done for the peers.
    imports = [(import_seconds("kibitz"), import_seconds("chess")) for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*imports, strict=True))
    print_row("import", {"Kibitz": ours, "python-chess": theirs})


if __name__ == "__main__":
    main()
