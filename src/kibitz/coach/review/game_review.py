"""Builds a game's review from the engine's findings: comments, accuracy and key moments."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, harmonic_mean, pstdev

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import NOTABLE_SWING, analyse_game
from kibitz.coach.review.comments import Comment, criticise, praise, praise_only_move
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.scores import SERIOUS, Judgment, points_lost, win_percent
from kibitz.rules.constants import Color
from kibitz.rules.move import Move
from kibitz.score import Mate, PovScore, Score

_BEST_LINE_PLIES = 10
_KEY_MOMENTS = 3
_FIGHTING_CHANCE = 30  # In percent. A side with less was lost before its mistake.
_SHORTEST_WINDOW, _LONGEST_WINDOW = 2, 8
_MIN_WEIGHT, _MAX_WEIGHT = 0.5, 12


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a review. The scores `before` and `after` it are both the mover's."""

    side: Color
    move: Move
    before: Score
    after: Score
    best: list[Move]
    """The engine's line in place of the move."""
    judgment: Judgment | None = None
    comment: Comment | None = None
    makes_puzzle: bool = False
    """True for a mistake in a position where every move but the best is clearly worse."""
    repeats: int | None = None
    """The index of an earlier move whose mistake this one only repeats."""

    @property
    def points_lost(self) -> float:
        return 0.0 if self.move == self.best[0] else points_lost(self.before, self.after)

    @property
    def white_chance(self) -> float:
        """White's winning chance after the move, in percent."""
        return win_percent(PovScore(self.after, self.side).white())

    @property
    def is_serious(self) -> bool:
        return self.judgment in SERIOUS


@dataclass(frozen=True)
class Review:
    engine: str
    moves: list[ReviewedMove]

    @property
    def start_chance(self) -> float:
        """White's winning chance before the first move, in percent. There must be a move."""
        first = self.moves[0]
        return win_percent(PovScore(first.before, first.side).white())

    def accuracy(self, side: Color) -> float | None:
        """Returns a side's accuracy by Lichess's published method, or None if it made no move."""
        own = [index for index, move in enumerate(self.moves) if move.side == side]
        if not own:
            return None
        weights = move_weights([self.start_chance, *(move.white_chance for move in self.moves)])
        accuracies = [move_accuracy(self.moves[index].points_lost) for index in own]
        weighted = fmean(accuracies, [weights[index] for index in own])
        # The harmonic mean keeps many easy moves from hiding a few bad ones.
        harmonic = harmonic_mean([max(1, accuracy) for accuracy in accuracies])
        return round((weighted + harmonic) / 2, 1)

    def count(self, side: Color, judgment: Judgment) -> int:
        return sum(move.side == side and move.judgment == judgment for move in self.moves)

    def key_moments(self, side: Color | None = None) -> list[int]:
        """Returns the indexes of up to three moves that decided the game, in the game's order.

        They are the losing move, if there was one, and then the moves that lost the most. With
        `side`, they are chosen from that side's moves.
        """
        moves, losing = self.moves, self._losing_move()
        judged = [index for index, move in enumerate(moves) if move.judgment]
        judged = [index for index in judged if side in (None, moves[index].side)]
        judged.sort(key=lambda at: (at != losing, not moves[at].is_serious, -moves[at].points_lost))
        return sorted(judged[:_KEY_MOMENTS])

    def _losing_move(self) -> int | None:
        """Finds the last serious mistake that the loser made while it still had a chance."""
        for index, move in reversed(list(enumerate(self.moves))):
            ends_behind = move.side == (self.moves[-1].white_chance < 50)
            if ends_behind and move.is_serious and win_percent(move.before) >= _FIGHTING_CHANCE:
                return index
        return None


def review_game(board: Board, evaluator: EngineEvaluator, nodes: int | None = None) -> Review:
    """Analyses the moves on a board, and builds their review."""
    return build_review(board, analyse_game(board, evaluator, nodes))


def build_review(board: Board, analysis: GameAnalysis) -> Review:
    """Builds the review of the moves on a board from their analysis. It needs no engine."""
    position = board.root()
    moves: list[ReviewedMove] = []
    for move, finding in zip(board.move_stack, analysis.findings, strict=True):
        reviewed = _review_move(position, move, finding)
        # A move that is missed several turns running makes only one puzzle.
        if len(moves) > 1 and moves[-2].makes_puzzle and moves[-2].best[0] == reviewed.best[0]:
            reviewed = replace(reviewed, makes_puzzle=False, repeats=len(moves) - 2)
        moves.append(reviewed)
        position.push(move)
    return Review(analysis.engine, moves)


def move_accuracy(points: float) -> float:
    """Maps the points lost to 0..100. Lichess adds one to its curve, as no analysis is exact."""
    return max(0, min(100, 103.1668 * math.exp(-0.04354 * points) - 3.1669 + 1))


def move_weights(chances: Sequence[float]) -> list[float]:
    """Weighs each move by how much the chances swung near it. They begin before the first move."""
    size = max(_SHORTEST_WINDOW, min(_LONGEST_WINDOW, (len(chances) - 1) // 10))
    starts = (max(0, after + 1 - size) for after in range(1, len(chances)))
    swings = (pstdev(chances[start : start + size]) for start in starts)
    return [max(_MIN_WEIGHT, min(_MAX_WEIGHT, swing)) for swing in swings]


def _review_move(board: Board, move: Move, finding: Finding) -> ReviewedMove:
    best, reply, judgment, has_one_good_move = finding[:4]
    scored = ReviewedMove(board.turn, move, best.score, -reply.score, best.line[:_BEST_LINE_PLIES])
    if judgment is None:
        return replace(scored, comment=_praise_if_best(board, move, finding))
    makes_puzzle = has_one_good_move or best.score == Mate(1)
    comment = criticise(board, move, best, reply)
    return replace(scored, judgment=judgment, comment=comment, makes_puzzle=makes_puzzle)


def _praise_if_best(board: Board, move: Move, finding: Finding) -> Comment | None:
    best, reply = finding.best, finding.reply
    is_best = move == best.line[0] and points_lost(best.score, -reply.score) < NOTABLE_SWING
    mate = reply.score.mate()  # Any way to mate is good, and no way to be mated is.
    if not (is_best if mate is None else mate <= 0):
        return None
    comment = praise(board, move, reply)
    return comment or (praise_only_move(move) if finding.has_one_good_move else None)
