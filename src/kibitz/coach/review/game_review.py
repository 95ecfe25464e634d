"""Builds a game's review from the engine's findings: comments, accuracy and key moments."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, harmonic_mean, pstdev

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import analyse_game, with_proofs
from kibitz.coach.review.comments import Comment
from kibitz.coach.review.criticism import criticise
from kibitz.coach.review.difficulty import BEGINNER_RATING, chance_of_avoiding
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.praise import praise_if_hard
from kibitz.coach.review.repeats import as_repeat, is_repeat
from kibitz.coach.scores import SERIOUS, Judgment, points_lost, win_percent
from kibitz.rules.constants import Color
from kibitz.rules.move import Move
from kibitz.score import Mate, PovScore, Score

_BEST_LINE_PLIES = 10
_KEY_MOMENTS = 3
_FIGHTING_CHANCE = 30  # In percent. A side with less was lost before its mistake.
# A mistake's worth counts its points within these bounds, and is cut by the factors that follow.
_LEAST_SERIOUS_POINTS, _MOST_POINTS = 10, 40
_PRINCIPLE, _NO_IDEA, _NO_CAUSE, _LONG_LINE = 0.7, 0.4, 0.2, 0.7
_SHORT_LINE_PLIES = 4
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
    avoidable: float = 1.0
    """How likely a player of the mover's rating is to avoid the mistake, from 0 to 1."""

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

    @property
    def worth(self) -> float:
        """How much a learner can take from a mistake: a costly, plain and avoidable one most."""
        if not self.judgment or self.repeats is not None:
            return 0.0
        least = _LEAST_SERIOUS_POINTS if self.is_serious else 0
        points = min(_MOST_POINTS, max(least, self.points_lost))
        return points * _clarity(self.comment) * (1 + 2 * self.avoidable) / 3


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
        """Returns the indexes of up to three mistakes to learn from, in the game's order.

        They are the losing move, if there was one, and then the moves of the greatest worth. With
        `side`, they are chosen from that side's moves.
        """
        moves, losing = self.moves, self._losing_move()
        judged = [at for at, move in enumerate(moves) if move.worth and side in (None, move.side)]
        judged.sort(key=lambda at: (at != losing, not moves[at].is_serious, -moves[at].worth))
        return sorted(judged[:_KEY_MOMENTS])

    def _losing_move(self) -> int | None:
        """Finds the last serious mistake that the loser made while it still had a chance.

        One with no known cause has nothing to teach, and is left out.
        """
        for index, move in reversed(list(enumerate(self.moves))):
            ends_behind = move.side == (self.moves[-1].white_chance < 50)
            if ends_behind and move.is_serious and win_percent(move.before) >= _FIGHTING_CHANCE:
                is_explained = move.comment is None or move.comment.cause is not None
                return (index if move.repeats is None else move.repeats) if is_explained else None
        return None


def review_game(board: Board, evaluator: EngineEvaluator, nodes: int | None = None) -> Review:
    """Analyses the moves on a board, and builds their review."""
    return build_review(board, analyse_game(board, evaluator, nodes))


def build_review(
    board: Board, analysis: GameAnalysis, ratings: Mapping[Color, int] | None = None
) -> Review:
    """Builds the review of the moves on a board from their analysis. It needs no engine.

    `ratings` has the players' Lichess ratings where they are known. They decide what is hard.
    """
    position, findings = board.root(), with_proofs(board, analysis).findings
    moves: list[ReviewedMove] = []
    previous: dict[Color, Comment | None] = {}
    for move, finding in zip(board.move_stack, findings, strict=True):
        rating = (ratings or {}).get(position.turn, BEGINNER_RATING)
        reviewed = _review_move(position, move, finding, rating)
        moves.append(_merged(position, reviewed, previous.get(position.turn), moves))
        previous[position.turn] = reviewed.comment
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


def _review_move(board: Board, move: Move, finding: Finding, rating: int) -> ReviewedMove:
    best, reached = finding.best, -finding.reply.score
    scored = ReviewedMove(board.turn, move, best.score, reached, best.line[:_BEST_LINE_PLIES])
    if finding.judgment is None:
        return replace(scored, comment=praise_if_hard(board, move, finding, rating))
    comment = criticise(board, move, finding)
    return replace(
        scored,
        judgment=finding.judgment,
        comment=comment,
        makes_puzzle=finding.has_one_good_move or best.score == Mate(1),
        avoidable=chance_of_avoiding(board, comment, best.line[0], rating),
    )


def _merged(
    board: Board, move: ReviewedMove, previous: Comment | None, earlier: Sequence[ReviewedMove]
) -> ReviewedMove:
    """Folds a move that adds nothing into its side's last, whose whole comment is `previous`."""
    if move.comment is None or previous is None:
        return move
    last = earlier[-2]
    if not move.judgment:
        goes_on = (
            not last.judgment
            and previous.kind
            and (last.after.is_mate() or previous.line[2:3] == [move.move])
        )
        is_mate = move.comment.line == [move.move] and move.after.is_mate()
        return replace(move, comment=None) if goes_on and not is_mate else move
    if not is_repeat(move.comment, previous):
        return move
    first = len(earlier) - 2 if last.repeats is None else last.repeats
    number = board.fullmove_number - (len(earlier) - first) // 2
    comment = as_repeat(board, move.comment, number)
    return replace(move, comment=comment, repeats=first, makes_puzzle=False)


def _clarity(comment: Comment | None) -> float:
    if comment is None or comment.fault is None:
        return _NO_CAUSE
    if comment.cause == "material":
        return _NO_IDEA
    if not comment.fault.is_tactical:
        return _PRINCIPLE
    return 1.0 if len(comment.line) <= _SHORT_LINE_PLIES else _LONG_LINE
