"""What an engine made of a game. This is what is stored, so `as_data` may only gain keys.

The words are not stored: they are written afresh from the findings, and so can be improved.
"""

from typing import Any, NamedTuple, Self

from kibitz.coach.review.analyst import Evaluation
from kibitz.coach.review.chances import Judgment, is_built_in
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate


class Finding(NamedTuple):
    """Of one move."""

    best: Evaluation
    """Of the position before the move."""
    reply: Evaluation
    """Of the position after it."""
    judgment: Judgment | None
    stands_alone: bool
    """Whether every move but the best is a mistake. It is asked only where that matters."""


class GameAnalysis(NamedTuple):
    engine: str
    findings: list[Finding]
    thorough: bool = True
    """Whether each position is known to have had the engine's usual search, or more."""

    def replaces(self, earlier: Self) -> bool:
        return self.thorough and not earlier.thorough

    def as_data(self) -> dict[str, Any]:
        """There is one more position than there are moves."""
        opinions = [one.best for one in self.findings[:1]] + [one.reply for one in self.findings]
        return {
            "engine": self.engine,
            "thorough": self.thorough,
            "positions": [_opinion_data(opinion) for opinion in opinions],
            "moves": [
                {"judgment": one.judgment, "stands_alone": one.stands_alone}
                for one in self.findings
            ],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        opinions = [_read_opinion(position) for position in data["positions"]]
        findings = [
            Finding(
                best, reply, move["judgment"] and Judgment(move["judgment"]), move["stands_alone"]
            )
            for best, reply, move in zip(opinions, opinions[1:], data["moves"], strict=False)
        ]
        # Version 0.1.0 cut the built-in engine's searches short when interpreted, and left no mark.
        thorough = data.get("thorough", not is_built_in(data["engine"]))
        return cls(data["engine"], findings, thorough)


def _opinion_data(opinion: Evaluation) -> dict[str, Any]:
    score, line = opinion
    return {"cp": score.score(), "mate": score.mate(), "line": " ".join(map(Move.uci, line))}


def _read_opinion(data: dict[str, Any]) -> Evaluation:
    score = Cp(data["cp"]) if data["mate"] is None else Mate(data["mate"])
    return Evaluation(score, [Move.from_uci(uci) for uci in data["line"].split()])
