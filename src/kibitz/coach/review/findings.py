"""The engine's findings about a game, which are all that is stored of a review.

The sentences are written from the findings each time that they are read, so they can be improved
and translated. `as_data` is a stored format, and may only gain keys.
"""

from typing import Any, NamedTuple, Self

from kibitz.coach.evaluator import Evaluation, is_built_in
from kibitz.coach.scores import Judgment
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate


class Finding(NamedTuple):
    """What the engine found about one move."""

    best: Evaluation
    """The evaluation of the position before the move."""
    reply: Evaluation
    """The evaluation of the position after the move."""
    judgment: Judgment | None
    has_one_good_move: bool
    """True if every move but the best is a mistake. It is searched only where it is needed."""


class GameAnalysis(NamedTuple):
    engine: str
    findings: list[Finding]
    thorough: bool = True
    """True if each position is known to have had at least the engine's default nodes."""

    def replaces(self, earlier: Self) -> bool:
        return self.thorough and not earlier.thorough

    def as_data(self) -> dict[str, Any]:
        """Returns the JSON to store, in which there is one more position than there are moves."""
        first = [finding.best for finding in self.findings[:1]]
        evaluations = first + [finding.reply for finding in self.findings]
        return {
            "engine": self.engine,
            "thorough": self.thorough,
            "positions": [_evaluation_data(evaluation) for evaluation in evaluations],
            "moves": [
                {"judgment": finding.judgment, "stands_alone": finding.has_one_good_move}
                for finding in self.findings
            ],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        evaluations = [_read_evaluation(position) for position in data["positions"]]
        findings = [
            Finding(
                best, reply, move["judgment"] and Judgment(move["judgment"]), move["stands_alone"]
            )
            for best, reply, move in zip(evaluations, evaluations[1:], data["moves"], strict=False)
        ]
        # Version 0.1.0 cut the built-in engine's searches short when interpreted, and left no mark.
        thorough = data.get("thorough", not is_built_in(data["engine"]))
        return cls(data["engine"], findings, thorough)


def _evaluation_data(evaluation: Evaluation) -> dict[str, Any]:
    score, line = evaluation
    return {"cp": score.score(), "mate": score.mate(), "line": " ".join(map(Move.uci, line))}


def _read_evaluation(data: dict[str, Any]) -> Evaluation:
    score = Cp(data["cp"]) if data["mate"] is None else Mate(data["mate"])
    return Evaluation(score, [Move.from_uci(uci) for uci in data["line"].split()])
