"""Interprets an engine's scores: as winning chances, as judgments of moves, and in words."""

import math
from enum import StrEnum
from typing import NamedTuple

from kibitz.messages import Message, MessageKey
from kibitz.rules.message_arguments import side_arg
from kibitz.score import Cp, Mate, PovScore, Score

_STEEPNESS = 0.00368208
_MAX_CENTIPAWNS = 1000
_MATE_SCORE = 100 * _MAX_CENTIPAWNS
_DECISIVE_LEAD = 700  # Beyond so many centipawns, a mate mostly hastens the end.
# In centipawns. A sacrifice that costs less has its compensation. Once the game is decided, a
# piece more or less hardly moves the score.
_LEAST_DROP, _LEAST_DROP_WHEN_DECIDED, _DECIDED = 80, 20, 500
LONGEST_MATE = 5  # Nobody is blamed for not seeing a longer one.


class Judgment(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


MIN_POINTS_LOST = {Judgment.BLUNDER: 15, Judgment.MISTAKE: 10, Judgment.INACCURACY: 5}
SERIOUS = (Judgment.MISTAKE, Judgment.BLUNDER)

# Each sentence with the least winning chance, in percent, for which it is said.
_ASSESSMENTS = (
    (85, MessageKey("score-winning")),
    (67, MessageKey("score-clearly-better")),
    (56, MessageKey("score-slightly-better")),
    (0, MessageKey("score-even")),
)


class Scale(NamedTuple):
    """Converts an engine's centipawns to those of modern Stockfish, which Lichess shows too.

    It multiplies by `factor` up to `knee` centipawns, and beyond that it grows as a power.
    """

    factor: float = 1.0
    knee: int = 1
    power: float = 1.0

    def convert(self, score: Score) -> Score:
        centipawns = score.score()
        if centipawns is None:
            return score
        excess = max(1.0, abs(centipawns) / self.knee)
        return Cp(round(centipawns * self.factor * excess ** (self.power - 1)))


def centipawns(score: Score) -> int:
    """Returns the score capped at 1,000 either way, which is also what a mate counts as."""
    return max(-_MAX_CENTIPAWNS, min(_MAX_CENTIPAWNS, score.score(mate_score=_MATE_SCORE)))


def uncapped(score: Score) -> int:
    """Returns the score in centipawns, of which a mate has more than any lead."""
    return score.score(mate_score=_MATE_SCORE)


def win_percent(score: Score) -> float:
    """Returns the winning chance by Lichess's formula."""
    return 100 / (1 + math.exp(-_STEEPNESS * centipawns(score)))


def points_lost(best: Score, reached: Score) -> float:
    """Returns how many percentage points of winning chance `reached` is below `best`."""
    return max(0.0, win_percent(best) - win_percent(reached))


def shows_a_piece(best: Score, reached: Score) -> bool:
    """Tells whether `reached` is far enough below `best` to bear out that a piece is missing."""
    if best.is_mate() and reached.is_mate():
        return reached < best
    least = _LEAST_DROP_WHEN_DECIDED if abs(uncapped(best)) >= _DECIDED else _LEAST_DROP
    return uncapped(best) - uncapped(reached) >= least


def allows_mate(best: Score, reached: Score) -> bool:
    """Tells whether a move allows a short mate that the best avoids, or puts off past one move."""
    if reached == Mate(-1):
        return best > reached
    return reached <= Mate(-LONGEST_MATE) and best >= Cp(-_MATE_SCORE)


def misses_mate(best: Score, reached: Score) -> bool:
    """Tells whether a move gives up a short mate. Only a mate in one must not be put off."""
    if best == Mate(1):
        return reached <= best
    return best >= Mate(LONGEST_MATE) and reached <= Cp(_MATE_SCORE)


def judge(best: Score, reached: Score) -> Judgment | None:
    """Judges a move by the mover's scores before and after it. A sound move gets None."""
    if allows_mate(best, reached):
        judgment = _judge_mate(lead=-best)
        return at_least_a_mistake(judgment) if reached == Mate(-1) else judgment
    if misses_mate(best, reached):
        return _judge_mate(lead=reached)
    lost = points_lost(best, reached)
    return next((judgment for judgment, least in MIN_POINTS_LOST.items() if lost >= least), None)


def at_least_a_mistake(judgment: Judgment | None) -> Judgment:
    return Judgment.BLUNDER if judgment is Judgment.BLUNDER else Judgment.MISTAKE


def describe_score(score: PovScore) -> Message:
    """Says who stands better, for someone who has never seen an engine's score."""
    leader = score.white() >= Cp(0)
    side, lead = side_arg(leader), score.pov(leader)
    if moves := lead.mate():
        return Message("score-mate", side=side, moves=moves)
    return next(key for least, key in _ASSESSMENTS if win_percent(lead) >= least)(side=side)


def _judge_mate(lead: Score) -> Judgment:
    """Judges an allowed or missed mate as Lichess does, by the mating side's lead without it."""
    if lead >= Cp(_MAX_CENTIPAWNS):
        return Judgment.INACCURACY
    return Judgment.MISTAKE if lead > Cp(_DECISIVE_LEAD) else Judgment.BLUNDER
