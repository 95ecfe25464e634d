"""Counts the blunders in whole games with Stockfish, by Lichess's definition."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from benchmarks.games import stockfish
from kibitz import Board, Move
from kibitz.engine import Limit, SimpleEngine

LIMIT = Limit(depth=8)
BLUNDER = 0.3  # A fall in winning chances, which run from -1 to 1.
DECIDED = 0.8
# Lichess's curve, with the factor that brings the scores of Stockfish 15.1 to its scale.
_STEEPNESS = 0.00368208 * 1.51


class Rate(NamedTuple):
    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:.1%} ± {self.margin:.1%}"


class Judge:
    def __enter__(self) -> Self:
        self._engine = SimpleEngine.popen_uci(stockfish())
        return self

    def __exit__(self, *exception: object) -> None:
        self._engine.quit()

    def rates(self, games: Iterable[tuple[list[Move], Sequence[bool]]]) -> tuple[Rate, Rate]:
        """Returns the blunders per move of these colours: in all, and while the game is open.

        People resign and the levels do not, so the levels make more moves that cannot be blunders.
        """
        everywhere, while_open = [], []
        for moves, colors in games:
            chances = self.chances(moves)
            turns = [
                (abs(chances[ply]) < DECIDED, (chances[ply] - chances[ply + 1]) * (-1) ** ply)
                for ply in range(len(moves))
                if (ply % 2 == 0) in colors
            ]
            everywhere.append([fall >= BLUNDER for _, fall in turns])
            while_open.append([fall >= BLUNDER for is_open, fall in turns if is_open])
        return _rate(everywhere), _rate(while_open)

    def chances(self, moves: list[Move]) -> list[float]:
        """Returns White's winning chances before each move, and after the last."""
        board, game = Board(), object()
        found = [self._chances_in(board, game)]
        for move in moves:
            board.push(move)
            found.append(self._chances_in(board, game))
        return found

    def _chances_in(self, board: Board, game: object) -> float:
        score = self._engine.analyse(board, LIMIT, game=game)["score"].white()
        return math.tanh(_STEEPNESS * score.score(mate_score=10_000) / 2)


def _rate(games: list[list[bool]]) -> Rate:
    """Returns the share of moves with its 95% margin. A game is one sample, as blunders cluster."""
    moves = sum(map(len, games))
    mean = sum(map(sum, games)) / moves
    spread = math.sqrt(sum((sum(game) - mean * len(game)) ** 2 for game in games))
    return Rate(mean, 1.96 * spread / moves)
