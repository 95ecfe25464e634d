"""Predicts a puzzle's rating, with gradient-boosted trees that are fitted to Lichess's puzzles."""

import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from kibitz import Board, Move, square_distance, square_rank
from kibitz.coach import motifs
from kibitz.coach.puzzles.files import read_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.coach.tactics.lines import Ply, balance, replay
from kibitz.engine import Engine, Limit, human_moves
from kibitz.engine.hanging import material_gain, threat
from training.puzzles.positions import best_capture_gain, king_square, material_lead, officers
from training.puzzles.themes import last_gain

LONGEST_SOLUTION = 7  # In plies. No mined puzzle is longer.
_SOLVER_RATING = 1400
_HELD_OUT = 5  # Every fifth puzzle of the sample is held out.
_MOTIFS = ("fork", "pin", "skewer", "discoveredAttack", "hangingPiece", "trappedPiece",
           "backRankMate", "promotion", "mate")  # fmt: skip
# So many features come first, and then the length. The model is held to two rules: a likelier
# solution is no harder, and a longer one is no easier.
_LOG_CHANCES = 4


class RatingModel:
    def __init__(self, rows: Sequence[Sequence[float]], ratings: Sequence[int]) -> None:
        trends = [-1] * _LOG_CHANCES + [1] + [0] * (len(rows[0]) - _LOG_CHANCES - 1)
        self._trees = HistGradientBoostingRegressor(
            max_iter=150,
            learning_rate=0.07,
            min_samples_leaf=30,
            monotonic_cst=trends,
            early_stopping=False,
            random_state=0,
        ).fit(np.array(rows), ratings)

    def predict(self, rows: Sequence[Sequence[float]]) -> list[int]:
        return [round(rating) for rating in self._trees.predict(np.array(rows))]

    def rate(self, board: Board, solution: Sequence[Move]) -> int:
        return self.predict([features(board, solution)])[0]


def features(board: Board, solution: Sequence[Move]) -> list[float]:
    """Describes a puzzle by its moves alone. The board holds the move that sets the task."""
    plies = replay(board, solution)
    own, found = plies[::2], motifs(board, solution)
    chances = [human_moves(ply.before, _SOLVER_RATING) for ply in own]
    logs = [math.log(1e-5 + one[ply.move]) for one, ply in zip(chances, own, strict=True)]
    return [
        *(logs[0], min(logs), sum(logs), logs[-1]),
        len(own),
        max(
            chance
            for move, chance in chances[0].items()
            if move != solution[0] or len(chances[0]) == 1
        ),
        sum(chance > chances[0][solution[0]] for chance in chances[0].values()),
        sum(not (ply.captured or ply.after.is_check()) for ply in own),
        sum(ply.after.is_check() for ply in own),
        sum(material_gain(ply.before, ply.move) < 0 for ply in own),
        sum(len(ply.after.legal_moves) for ply in own[:-1]),
        len({ply.piece for ply in own}),
        balance(plies, board.turn),
        *_position_features(board),
        *_move_features(own[0]),
        *_move_features(own[-1]),
        *(theme in found for theme in _MOTIFS),
        *_search_features(board, solution[0]),
    ]


def _position_features(board: Board) -> Iterator[float]:
    moves = list(board.legal_moves)
    yield from (len(moves), sum(map(board.gives_check, moves)), sum(map(board.is_capture, moves)))
    yield from (len(board.piece_map()), len(officers(board)), board.fullmove_number)
    yield from (material_lead(board, board.turn), best_capture_gain(board), last_gain(board))
    yield board.is_check()


def _move_features(ply: Ply) -> Iterator[float]:
    board = ply.before
    advance = square_rank(ply.target) - square_rank(ply.origin)
    yield from (ply.piece, ply.gain, material_gain(board, ply.move), ply.after.is_check())
    yield from (advance if board.turn else -advance, square_distance(ply.origin, ply.target))
    yield square_distance(ply.target, board.peek().to_square)
    yield square_distance(ply.target, king_square(board, not board.turn))
    yield from (len(ply.after.legal_moves), threat(board, ply.origin) is not None)


def _search_features(board: Board, first: Move) -> Iterator[float]:
    """Tells whether shallow searches find the first move, and how good they think it is."""
    game = object()
    for depth in (1, 2, 4):
        info = _ENGINE.analyse(board, Limit(depth=depth), game=game)
        yield from (info["pv"][0] == first, info["score"].relative.score(mate_score=3000))


_ENGINE = Engine()
_ENGINE.configure({"Hash": 1})


def lichess_sample(path: Path, count: int) -> tuple[list[list[float]], list[int]]:
    """Returns the features and the ratings of puzzles that are drawn from all ratings alike."""
    with path.open("rb") as file:
        puzzles = [row for row in read_puzzles(file) if isinstance(row, Puzzle)]
    short = list(filter(_is_comparable, puzzles))
    drawn = random.Random(0).sample(short, count)
    rows = [features(one.board(), [*map(Move.from_uci, one.solution)]) for one in drawn]
    return rows, [puzzle.rating or 0 for puzzle in drawn]


def _is_comparable(puzzle: Puzzle) -> bool:
    """Leaves out what is too long, and single moves that do not mate.

    Lichess keeps such a move only if it is hard to find. A model that learned from those would
    rate every free piece highly.
    """
    return 1 < len(puzzle.solution) <= LONGEST_SOLUTION or "mateIn1" in puzzle.themes


def fit(rows: list[list[float]], ratings: list[int]) -> RatingModel:
    """Fits the model to four fifths of the sample, and prints its error on the rest."""
    trained = [index for index in range(len(rows)) if index % _HELD_OUT]
    model = RatingModel([rows[index] for index in trained], [ratings[index] for index in trained])
    held_out, truth = rows[::_HELD_OUT], ratings[::_HELD_OUT]
    mean = fmean(ratings[index] for index in trained)
    by_length = {
        length: fmean(ratings[index] for index in trained if rows[index][_LOG_CHANCES] == length)
        for length in {row[_LOG_CHANCES] for row in rows}
    }
    predictions: dict[str, Sequence[float]] = {
        "the mean rating": [mean] * len(truth),
        "the mean for the solution's length": [by_length[row[_LOG_CHANCES]] for row in held_out],
        "the model": model.predict(held_out),
    }
    print(f"Fitted to {len(trained):,} puzzles. Errors on {len(truth):,} others:")
    for name, predicted in predictions.items():
        errors = np.array(predicted) - truth
        absolute, squared = np.abs(errors).mean(), np.sqrt((errors**2).mean())
        print(f"{name:36}mean absolute {absolute:4.0f}, root mean square {squared:4.0f}")
    return model
