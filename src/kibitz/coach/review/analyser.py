"""Searches a game's positions: all of them quickly, and more deeply where a verdict hangs on it."""

from collections.abc import Callable
from functools import partial

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.material import count_material, taken_back
from kibitz.coach.proofs import STEP_NODES, Proof, find_threat, prove, read_proof
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.grading import PIECE_FOR_A_PAWN, grade, may_give_piece_away
from kibitz.coach.scores import LONGEST_MATE, MIN_POINTS_LOST, SERIOUS, Judgment, judge, points_lost
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate

Prove = Callable[[Board, Evaluation], Proof]

# Shares of a position's nodes. The proofs of a game take about as many again as these.
_QUICK_SHARE, _DEEP_SHARE, _SECOND_BEST_SHARE = 0.06, 0.25, 0.08
_THREAT_SHARE, _STEP_SHARE = 0.03, 0.025
_DRAWN = Evaluation(Cp(0), [])
_MIN_STEP_NODES = STEP_NODES // 4  # However hasty the review, a claim must be true.
NOTABLE_SWING = 4  # In points of winning chance. A smaller change is taken for the search's noise.


def analyse_game(
    board: Board,
    evaluator: EngineEvaluator,
    nodes: int | None = None,
    on_progress: Callable[[float], None] = lambda _share: None,
) -> GameAnalysis:
    """Analyses the moves on a board, with about `nodes` at most for each position.

    `on_progress` is called with the share that is done, and may raise to stop the work.
    """
    nodes = nodes or evaluator.default_nodes
    evaluator.forget()
    analyser = _Analyser(board, evaluator, nodes)
    count = len(board.move_stack)
    findings = []
    # Going backwards leaves how the game went on in the engine's transposition table.
    for index in reversed(range(count)):
        on_progress(1 - (index + 1) / count)
        analyser.search_move(index)
        if index + 1 < count:  # Only now is it known how deep a search that position needed.
            findings.append(analyser.finding(index + 1))
    findings = [analyser.finding(0), *reversed(findings)] if count else []
    return GameAnalysis(evaluator.name, findings, thorough=nodes >= evaluator.default_nodes)


def examine_move(
    board: Board, move: Move, evaluator: EngineEvaluator, nodes: int | None = None
) -> Finding:
    """Finds about one legal move what a review would. Its proof and threat are always there."""
    nodes = nodes or evaluator.default_nodes
    evaluator.forget()
    after = board.copy()
    after.push(move)
    reply = evaluate_reply(after, evaluator, nodes // 2)
    best = evaluator.evaluate_plainly(board, nodes // 2)
    examiner = _Examiner(evaluator, nodes)
    finding = examiner.examine(board, move, best, reply, is_deep=True)
    return finding._replace(
        played=finding.played or examiner.prove(board, reply.before(move)),
        threat=finding.threat or find_threat(board, evaluator, int(nodes * _THREAT_SHARE)),
    )


def evaluate_reply(board: Board, evaluator: EngineEvaluator, nodes: int) -> Evaluation:
    """Evaluates the position after a move, which may have drawn the game."""
    return _DRAWN if _is_drawn(board) else evaluator.evaluate_plainly(board, nodes)


def with_proofs(board: Board, analysis: GameAnalysis) -> GameAnalysis:
    """Gives an earlier version's review the proofs that its lines hold, and today's grades."""
    if analysis.proved:
        return analysis
    position, findings = board.root(), []
    for move, finding in zip(board.move_stack, analysis.findings, strict=True):
        findings.append(graded(position, move, finding, read_proof))
        position.push(move)
    return analysis._replace(findings=findings, proved=True)


def graded(board: Board, move: Move, finding: Finding, prover: Prove) -> Finding:
    """Adds the judgment to a finding's evaluations, and the proofs that it and its words need."""
    best, reached = finding.best, finding.reply.before(move)
    if _is_suspect(board, move, finding):
        finding = finding._replace(played=prover(board, reached), better=prover(board, best))
        return finding._replace(judgment=grade(board, move, finding))
    played = prover(board, reached) if _seems_to_win(board, reached) else None
    return finding._replace(judgment=None, played=played)


def _is_drawn(board: Board) -> bool:
    return board.is_game_over() and not board.is_checkmate()


def _is_suspect(board: Board, move: Move, finding: Finding) -> bool:
    is_worse = move != finding.best.line[0] and judge(finding.best.score, -finding.reply.score)
    return bool(is_worse) or may_give_piece_away(board, move, finding)


def _seems_to_win(board: Board, evaluation: Evaluation) -> bool:
    if evaluation.score.is_mate():
        return evaluation.score >= Mate(LONGEST_MATE)
    count = count_material(board, evaluation.line)
    if not count:  # The line is too short to tell, unless its start shows a gain.
        return board.is_capture(evaluation.line[0]) and not taken_back(board, evaluation.line)
    return count.gain - taken_back(board, evaluation.line[: count.plies]) >= PIECE_FOR_A_PAWN


class _Examiner:
    """Makes the finding about a move from the evaluations before and after it."""

    def __init__(self, evaluator: EngineEvaluator, nodes: int) -> None:
        self._evaluator, self._nodes = evaluator, nodes
        step = max(_MIN_STEP_NODES, int(nodes * _STEP_SHARE))
        self.prove: Prove = partial(prove, evaluator=evaluator, nodes=step)

    def examine(
        self, board: Board, move: Move, best: Evaluation, reply: Evaluation, *, is_deep: bool
    ) -> Finding:
        finding = graded(board, move, Finding(best, reply, None, False), self.prove)
        if finding.judgment:
            nodes = max(_MIN_STEP_NODES, int(self._nodes * _THREAT_SHARE))
            finding = finding._replace(threat=find_threat(board, self._evaluator, nodes))
        is_obvious = board.is_check() or board.is_capture(move)
        may_be_hard = is_deep and move == best.line[0] and not is_obvious
        if may_be_hard or finding.judgment in SERIOUS:
            return self._with_second_best(board, finding)
        return finding

    def _with_second_best(self, board: Board, finding: Finding) -> Finding:
        best = finding.best
        lines = self._evaluator.best_lines(board, int(self._nodes * _SECOND_BEST_SHARE), 2)
        second = next((score for score, line in lines if line[0] != best.line[0]), None)
        if second is None:
            return finding
        stands_alone = points_lost(best.score, second) >= MIN_POINTS_LOST[Judgment.MISTAKE]
        return finding._replace(has_one_good_move=stands_alone, second_best=second)


class _Analyser:
    """Holds the evaluations so far. A position has the index of the move that is played from it."""

    def __init__(self, board: Board, evaluator: EngineEvaluator, nodes: int) -> None:
        self._evaluator, self._nodes = evaluator, nodes
        self._examiner = _Examiner(evaluator, nodes)
        self._moves = board.move_stack
        self._board = board.copy()
        self._evaluations: dict[int, Evaluation] = {}
        self._searched_deeply: set[int] = set()
        self._search(len(self._moves), deeply=False)

    def search_move(self, index: int) -> None:
        """Searches the position before a move. The one after it must have been searched."""
        self._search(index, deeply=False)
        best, reply = self._evaluations[index], self._evaluations[index + 1]
        # A move cannot gain. If it seems to, the search before it has missed something.
        lost, gained = points_lost(best.score, -reply.score), points_lost(-reply.score, best.score)
        swing = max(lost, gained / 2)
        glance = Finding(best, reply, None, False)
        if swing >= NOTABLE_SWING or _is_suspect(self._board_at(index), self._moves[index], glance):
            for position in (index + 1, index):
                if position not in self._searched_deeply:
                    self._searched_deeply.add(position)
                    self._search(position, deeply=True)

    def finding(self, index: int) -> Finding:
        best, reply = self._evaluations[index], self._evaluations[index + 1]
        board, is_deep = self._board_at(index), index in self._searched_deeply
        return self._examiner.examine(board, self._moves[index], best, reply, is_deep=is_deep)

    def _search(self, index: int, *, deeply: bool) -> None:
        board, evaluator = self._board_at(index), self._evaluator
        nodes = int(self._nodes * (_DEEP_SHARE if deeply else _QUICK_SHARE))
        if index == len(self._moves) and _is_drawn(board):
            self._evaluations[index] = _DRAWN
        elif deeply:
            self._evaluations[index] = evaluator.evaluate_plainly(board, nodes)
        else:
            self._evaluations[index] = evaluator.evaluate(board, nodes)

    def _board_at(self, index: int) -> Board:
        """Moves the one board to a position, since a long game's copies would fill the memory."""
        played = len(self._board.move_stack)
        for _ in range(index, played):
            self._board.pop()
        for move in self._moves[played:index]:
            self._board.push(move)
        return self._board
