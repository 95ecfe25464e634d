"""Mines the starter puzzles from games between the weak levels.

    python -m tools.mine_puzzles > src/kibitz/coach/puzzles/starter.csv

The built-in engine spots a chance, and Stockfish must then find one clear answer at every move.
With the same two engines, the output is always the same. Batches can be named by number,
to mine them side by side.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from benchmarks.games import stockfish
from kibitz import Board, Move
from kibitz.coach import motifs
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.scores import points_lost
from kibitz.coach.tactics.detectors import is_recapture
from kibitz.coach.tactics.lines import VALUES, balance, find_material_win, replay
from kibitz.coach.tactics.themes import TITLES
from kibitz.engine import Cp, Engine, Limit, Mate, Score, SimpleEngine


class Batch(NamedTuple):
    puzzles: int
    levels: tuple[int, ...]
    max_lead: int
    """A game ends at this lead in pawns. Forks matter in close games, and mates come in others."""
    quotas: dict[str, int]
    """The most puzzles to take of each theme, since the common ones would crowd out all else."""


USUAL = dict.fromkeys(TITLES, 35) | {"mateIn1": 70, "mateIn2": 45, "fork": 60}
RARE = {"trappedPiece": 18, "discoveredAttack": 18, "pin": 15, "doubleCheck": 14}
BATCHES = (
    Batch(130, (2, 3, 4), 12, USUAL | {"hangingPiece": 70}),
    Batch(90, (3, 4, 5), 6, USUAL | {"hangingPiece": 55}),
    Batch(85, (1, 2, 3), 22, USUAL | {"hangingPiece": 0}),
    Batch(55, (6, 7, 8), 5, RARE),
    Batch(25, (5, 6, 7), 9, {"skewer": 15, "backRankMate": 10}),
)
LONGEST_GAME = 140
QUICK_NODES = 1500
CHECK_NODES = 80_000
CLEAR_MARGIN = 20  # Points of winning chance between the answer and any other move.
WINNING = Cp(200)
LONGEST_SOLUTION = 5


def positions(batch: Batch, seed: int) -> Iterator[Board]:
    rng, board = random.Random(seed), Board()
    players = [Engine(rng.choice(batch.levels), seed=rng.getrandbits(30)) for _ in range(2)]
    while board.ply() < LONGEST_GAME and abs(lead(board)) <= batch.max_lead:
        board.push(players[board.turn].play(board, Limit()).move or Move.null())
        if board.is_game_over():
            return
        yield board


def lead(board: Board) -> int:
    pieces = board.piece_map().values()
    return sum(VALUES[piece.piece_type] * (1 if piece.color else -1) for piece in pieces)


def solution_in(board: Board, evaluation: Evaluation) -> list[Move]:
    """Returns the line up to its mate or its gain, or an empty one if that is too long."""
    if evaluation.score < WINNING:
        return []
    plies = replay(board, evaluation.line[: LONGEST_SOLUTION + 4])
    if evaluation.score.is_mate():
        plies = plies if plies[-1].after.is_checkmate() else []
    else:
        plies = list(find_material_win(plies, board.turn).plies)
        plies = plies if balance(plies, board.turn) > 1 and not is_recapture(plies[0]) else []
    plies = plies if len(plies) % 2 else plies[:-1]
    return [ply.move for ply in plies] if len(plies) <= LONGEST_SOLUTION else []


def is_only_answer(checker: EngineEvaluator, board: Board, move: Move) -> bool:
    others = [other for other in board.legal_moves if other != move and not mates(board, other)]
    if not others:
        return True
    second_best = checker.evaluate(board, CHECK_NODES, others).score
    best = (
        Mate(1) if mates(board, move) else checker.evaluate(board, CHECK_NODES // 2, [move]).score
    )
    return best >= WINNING and is_clearly_better(best, second_best)


def is_clearly_better(best: Score, second_best: Score) -> bool:
    """Where the task is to mate, a move that wins without a forced mate is no solution."""
    if best.is_mate():
        return (second_best.mate() or 0) <= 0
    return points_lost(best, second_best) >= CLEAR_MARGIN


def mates(board: Board, move: Move) -> bool:
    return board.gives_check(move) and replay(board, [move])[0].after.is_checkmate()


def is_sound(checker: EngineEvaluator, board: Board, solution: list[Move]) -> bool:
    own = replay(board, solution)[::2]
    if any(mates(ply.before, move) for ply in own[:-1] for move in ply.before.legal_moves):
        return False
    return all(is_only_answer(checker, ply.before, ply.move) for ply in own)


def wanted_theme(
    board: Board, solution: list[Move], found: Counter[str], batch: Batch
) -> str | None:
    """Returns the solution's rarest theme, unless the quota for that is full."""
    themes = motifs(board, solution) & batch.quotas.keys()
    rarest = min(themes, key=lambda name: (found[name], name), default=None)
    return rarest if rarest and found[rarest] < batch.quotas[rarest] else None


def estimated_rating(board: Board, solution: list[Move]) -> int:
    """Guesses a rating: long lines, quiet moves and full boards make a puzzle harder."""
    first = solution[0]
    quiet = not (board.is_capture(first) or board.gives_check(first))
    return 350 + 125 * (len(solution) - 1) + 200 * quiet + 5 * len(board.legal_moves)


def puzzles(
    checker: EngineEvaluator, batch: Batch, first_seed: int
) -> Iterator[tuple[Board, list[Move]]]:
    finder, found = EngineEvaluator(Engine()), Counter[str]()
    finishes = set()  # The same trap is sprung in many games, and is seen again a move later.
    for seed in count(first_seed):
        seen = set()  # A weak level leaves the same chance open for many moves.
        for board in positions(batch, seed):
            line = solution_in(board, finder.evaluate(board, QUICK_NODES))
            if not line or line[0] in seen or not wanted_theme(board, line, found, batch):
                continue
            seen.add(line[0])
            first, *others = finder.best_lines(board, 2 * QUICK_NODES, 2)
            if not others or not is_clearly_better(first.score, others[0].score):
                continue
            line = solution_in(board, checker.evaluate(board, CHECK_NODES // 2))
            theme = line and wanted_theme(board, line, found, batch)
            if theme and (theme, line[-1]) not in finishes and is_sound(checker, board, line):
                found[theme] += 1
                finishes.add((theme, line[-1]))
                yield board, line


def mine(number: int, printed: set[str]) -> None:
    """Prints one batch. Games that open alike can lead to one position, which is printed once."""
    batch, first = BATCHES[number], sum(earlier.puzzles for earlier in BATCHES[:number]) + 1
    with SimpleEngine.popen_uci(stockfish(), timeout=60) as engine:
        found = islice(puzzles(EngineEvaluator(engine), batch, 100_000 * number), batch.puzzles)
        for name, (board, line) in enumerate(found, start=first):
            if board.epd() in printed:
                continue
            printed.add(board.epd())
            earlier = board.copy()
            moves = " ".join(move.uci() for move in [earlier.pop(), *line])
            rating, themes = estimated_rating(board, line), " ".join(sorted(motifs(board, line)))
            print(f"kibitz{name:03},{earlier.fen()},{moves},{rating},{themes}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", type=int, nargs="*", default=range(len(BATCHES)))
    printed: set[str] = set()
    for number in parser.parse_args().batches:
        if number == 0:
            print("PuzzleId,FEN,Moves,Rating,Themes")
        mine(number, printed)


if __name__ == "__main__":
    main()
