"""The engine's findings about a game, which are all that is stored of a review.

The sentences are written from the findings each time that they are read, so they can be improved
and translated. `as_data` is a stored format, and may only gain keys.
"""

from typing import Any, NamedTuple, Self

from kibitz.coach.evaluator import Evaluation, is_built_in, known_scale
from kibitz.coach.proofs import Proof, Threat
from kibitz.coach.scores import Judgment, Scale
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate, Score

# What reviews without proofs multiplied these engines' centipawns by, to reach an older scale.
_FORMER_BUILT_IN_SCALE, _FORMER_STOCKFISH_SCALE = 1.57, 1.51


class Finding(NamedTuple):
    """What the engine found about one move. Proofs begin in the position before it."""

    best: Evaluation
    """The evaluation of the position before the move."""
    reply: Evaluation
    """The evaluation of the position after the move."""
    judgment: Judgment | None
    has_one_good_move: bool
    """True if every move but the best is a mistake. It is searched only where it is needed."""
    played: Proof | None = None
    """What the move leads to. A good move has it only if it seemed to win something."""
    better: Proof | None = None
    """What the best move leads to, if this one is criticised."""
    threat: Threat | None = None
    """What the opponent threatened before the move, if it is criticised."""
    second_best: Score | None = None
    """The score of the second best move, where `has_one_good_move` was searched."""


class GameAnalysis(NamedTuple):
    engine: str
    findings: list[Finding]
    thorough: bool = True
    """True if each position is known to have had at least the engine's default nodes."""
    proved: bool = True
    """False for an earlier version's review, which `analyser.with_proofs` completes."""

    def replaces(self, earlier: Self) -> bool:
        return self.thorough and not (earlier.thorough and earlier.proved)

    def as_data(self) -> dict[str, Any]:
        """Returns the JSON to store, in which there is one more position than there are moves."""
        first = [finding.best for finding in self.findings[:1]]
        evaluations = first + [finding.reply for finding in self.findings]
        return {
            "engine": self.engine,
            "thorough": self.thorough,
            "proved": self.proved,
            "positions": [_evaluation_data(evaluation) for evaluation in evaluations],
            "moves": [_finding_data(finding) for finding in self.findings],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        evaluations = [_read_evaluation(position) for position in data["positions"]]
        if "proved" not in data:
            evaluations = [_rescaled(evaluation, data["engine"]) for evaluation in evaluations]
        findings = list(map(_read_finding, data["moves"], evaluations, evaluations[1:]))
        # Version 0.1.0 cut the built-in engine's searches short when interpreted, and left no mark.
        thorough = data.get("thorough", not is_built_in(data["engine"]))
        return cls(data["engine"], findings, thorough, data.get("proved", False))


def _rescaled(evaluation: Evaluation, engine: str) -> Evaluation:
    """Takes an earlier version's factor out of a score, and converts it as it would be today."""
    scale = known_scale(engine)
    if scale is None:
        return evaluation
    if is_built_in(engine):
        former = _FORMER_BUILT_IN_SCALE
    else:
        former = _FORMER_STOCKFISH_SCALE if scale == Scale() else 1.0
    return evaluation._replace(score=scale.convert(Scale(1 / former).convert(evaluation.score)))


def _finding_data(finding: Finding) -> dict[str, Any]:
    data: dict[str, Any] = {"judgment": finding.judgment, "stands_alone": finding.has_one_good_move}
    if finding.played:
        data["played"] = _proof_data(finding.played)
    if finding.better:
        data["better"] = _proof_data(finding.better)
    if threat := finding.threat:
        data["threat"] = _evaluation_data(threat.evaluation) | {"proof": _proof_data(threat.proof)}
    if finding.second_best is not None:
        data["second_best"] = _score_data(finding.second_best)
    return data


def _read_finding(data: dict[str, Any], best: Evaluation, reply: Evaluation) -> Finding:
    threat = data.get("threat")
    return Finding(
        best,
        reply,
        data["judgment"] and Judgment(data["judgment"]),
        data["stands_alone"],
        _read_proof(data["played"]) if "played" in data else None,
        _read_proof(data["better"]) if "better" in data else None,
        Threat(_read_evaluation(threat), _read_proof(threat["proof"])) if threat else None,
        _read_score(data["second_best"]) if "second_best" in data else None,
    )


def _proof_data(proof: Proof) -> dict[str, Any]:
    return proof._asdict() | {"line": _line_data(proof.line)}


def _read_proof(data: dict[str, Any]) -> Proof:
    return Proof(_read_line(data["line"]), data["gain"], data["mate"], data["taken_back"])


def _evaluation_data(evaluation: Evaluation) -> dict[str, Any]:
    return _score_data(evaluation.score) | {"line": _line_data(evaluation.line)}


def _read_evaluation(data: dict[str, Any]) -> Evaluation:
    return Evaluation(_read_score(data), _read_line(data["line"]))


def _score_data(score: Score) -> dict[str, Any]:
    return {"cp": score.score(), "mate": score.mate()}


def _read_score(data: dict[str, Any]) -> Score:
    return Cp(data["cp"]) if data["mate"] is None else Mate(data["mate"])


def _line_data(line: list[Move]) -> str:
    return " ".join(map(Move.uci, line))


def _read_line(data: str) -> list[Move]:
    return [Move.from_uci(uci) for uci in data.split()]
