"""Turns the engine's finding about a move into the lines that ideas are tested on."""

from kibitz.board import Board
from kibitz.coach.evaluator import Evaluation
from kibitz.coach.ideas.evidence import Evidence, Line
from kibitz.coach.proofs import Proof, Threat, after_pass, read_proof
from kibitz.coach.review.findings import Finding
from kibitz.coach.tactics.lines import replay
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate

_WINNING = Cp(1000)


def evidence_for(board: Board, move: Move, finding: Finding) -> Evidence:
    played = _line(board, finding.reply.before(move), finding.played)
    better = _line(board, finding.best, finding.better)
    return Evidence(board, played, better, finding.threat and threat_line(board, finding.threat))


def winning_line(board: Board, moves: list[Move]) -> Line:
    """Proves what it can without an engine about a line that is known to win, as a puzzle's is."""
    ends_in_mate = len(moves) % 2 and replay(board, moves)[-1].after.is_checkmate()
    evaluation = Evaluation(Mate(len(moves) // 2 + 1) if ends_in_mate else _WINNING, moves)
    return _line(board, evaluation, read_proof(board, evaluation))


def threat_line(board: Board, threat: Threat) -> Line:
    return _line(after_pass(board), threat.evaluation, threat.proof)


def _line(board: Board, evaluation: Evaluation, proof: Proof | None) -> Line:
    """Where a proof has left the engine's line, the proof is the better searched of the two."""
    score, moves = evaluation
    if proof is None or not (proof.gain or proof.mate):
        return Line(replay(board, moves), score)
    plies = replay(board, moves if moves[: len(proof.line)] == proof.line else proof.line)
    return Line(plies, score, plies[: len(proof.line)], proof.gain or 0, proof.taken_back)
