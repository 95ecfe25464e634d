"""Spends a review's search: a glance at every position, and a longer look where a move matters."""

from collections.abc import Callable

from kibitz.board import Board
from kibitz.coach.review.analyst import Analyst, Evaluation
from kibitz.coach.review.chances import POINTS, SERIOUS, Judgment, judge, points_lost
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.score import Cp

# Shares of a position's nodes. Each of the two looks may have a sequel, so they add up to one.
_GLANCE, _LONGER_LOOK, _RIVALS, _SEQUEL = 0.15, 0.65, 0.15, 0.025
SUSPICIOUS = 4  # Points lost or gained at a glance.

Progress = Callable[[float], None]


def survey(
    board: Board,
    analyst: Analyst,
    nodes: int | None = None,
    progress: Progress = lambda _share: None,
) -> GameAnalysis:
    """Of the moves on a board, with at most `nodes` for each position.

    `progress` hears what share is done, and may raise to stop the work.
    """
    nodes = nodes or analyst.usual_nodes
    surveyor = _Surveyor(board, analyst, nodes)
    count = len(board.move_stack)
    findings = []
    # Backwards, so that the engine remembers how the game went on.
    for at in reversed(range(count)):
        progress(1 - (at + 1) / count)
        surveyor.study(at)
        if at + 1 < count:  # Only now is it known how long a look that position needed.
            findings.append(surveyor.finding(at + 1))
    findings = [surveyor.finding(0), *reversed(findings)] if count else []
    return GameAnalysis(analyst.name, findings, thorough=nodes >= analyst.usual_nodes)


class _Surveyor:
    def __init__(self, board: Board, analyst: Analyst, nodes: int) -> None:
        self._analyst, self._nodes = analyst, nodes
        self._moves = board.move_stack
        self._walker = board.copy()
        self._opinions: dict[int, Evaluation] = {}
        self._studied: set[int] = set()
        self._look(len(self._moves), _GLANCE)

    def study(self, at: int) -> None:
        self._look(at, _GLANCE)
        before, after = self._opinions[at].score, -self._opinions[at + 1].score
        swing = max(points_lost(before, after), points_lost(after, before))
        if judge(before, after) or swing >= SUSPICIOUS:
            for position in (at + 1, at):
                if position not in self._studied:
                    self._studied.add(position)
                    self._look(position, _LONGER_LOOK)

    def finding(self, at: int) -> Finding:
        board, move = self._board(at), self._moves[at]
        best, reply = self._opinions[at], self._opinions[at + 1]
        if move == best.line[0]:
            obvious = board.is_check() or board.is_capture(move)
            return Finding(best, reply, None, not obvious and self._stands_alone(at))
        judgment = judge(best.score, -reply.score)
        return Finding(best, reply, judgment, judgment in SERIOUS and self._stands_alone(at))

    def _stands_alone(self, at: int) -> bool:
        board, best = self._board(at), self._opinions[at]
        others = [move for move in board.legal_moves if move != best.line[0]]
        if not others or at not in self._studied:
            return False
        rival = self._analyst.opinion(board, self._share(_RIVALS), others)
        return points_lost(best.score, rival.score) >= POINTS[Judgment.MISTAKE]

    def _look(self, at: int, share: float) -> None:
        board = self._board(at)
        if at == len(self._moves) and board.is_game_over() and not board.is_checkmate():
            self._opinions[at] = Evaluation(Cp(0), [])
            return
        opinion = self._analyst.opinion(board, self._share(share))
        self._opinions[at] = self._analyst.played_out(board, opinion, self._share(_SEQUEL))

    def _share(self, share: float) -> int:
        return int(self._nodes * share)

    def _board(self, at: int) -> Board:
        """One board, walked to and fro, since a long game's copies would fill the memory."""
        played = len(self._walker.move_stack)
        for _ in range(at, played):
            self._walker.pop()
        for move in self._moves[played:at]:
            self._walker.push(move)
        return self._walker
