"""Searches a game's positions: all of them quickly, and more deeply where the score swings."""

from collections.abc import Callable

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.scores import MIN_POINTS_LOST, SERIOUS, Judgment, judge, points_lost
from kibitz.score import Cp

# Shares of a position's nodes. With one extension each for the quick and the deep search, they
# add up to one.
_QUICK_SHARE, _DEEP_SHARE, _SECOND_BEST_SHARE, _EXTENSION_SHARE = 0.15, 0.65, 0.15, 0.025
NOTABLE_SWING = 4  # In points of winning chance. A smaller change is taken for the search's noise.


def analyse_game(
    board: Board,
    evaluator: EngineEvaluator,
    nodes: int | None = None,
    on_progress: Callable[[float], None] = lambda _share: None,
) -> GameAnalysis:
    """Analyses the moves on a board, with at most `nodes` for each position.

    `on_progress` is called with the share that is done, and may raise to stop the work.
    """
    nodes = nodes or evaluator.default_nodes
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


class _Analyser:
    """Holds the evaluations so far. A position has the index of the move that is played from it."""

    def __init__(self, board: Board, evaluator: EngineEvaluator, nodes: int) -> None:
        self._evaluator, self._nodes = evaluator, nodes
        self._moves = board.move_stack
        self._board = board.copy()
        self._evaluations: dict[int, Evaluation] = {}
        self._searched_deeply: set[int] = set()
        self._search(len(self._moves), _QUICK_SHARE)

    def search_move(self, index: int) -> None:
        """Searches the position before a move. The one after it must have been searched."""
        self._search(index, _QUICK_SHARE)
        before, after = self._evaluations[index].score, -self._evaluations[index + 1].score
        swing = max(points_lost(before, after), points_lost(after, before))
        if judge(before, after) or swing >= NOTABLE_SWING:
            for position in (index + 1, index):
                if position not in self._searched_deeply:
                    self._searched_deeply.add(position)
                    self._search(position, _DEEP_SHARE)

    def finding(self, index: int) -> Finding:
        board, move = self._board_at(index), self._moves[index]
        best, reply = self._evaluations[index], self._evaluations[index + 1]
        if move == best.line[0]:
            is_obvious = board.is_check() or board.is_capture(move)
            return Finding(best, reply, None, not is_obvious and self._has_one_good_move(index))
        judgment = judge(best.score, -reply.score)
        makes_puzzle = judgment in SERIOUS and self._has_one_good_move(index)
        return Finding(best, reply, judgment, makes_puzzle)

    def _has_one_good_move(self, index: int) -> bool:
        board, best = self._board_at(index), self._evaluations[index]
        others = [move for move in board.legal_moves if move != best.line[0]]
        if not others or index not in self._searched_deeply:
            return False
        second_best = self._evaluator.evaluate(board, self._nodes_for(_SECOND_BEST_SHARE), others)
        return points_lost(best.score, second_best.score) >= MIN_POINTS_LOST[Judgment.MISTAKE]

    def _search(self, index: int, share: float) -> None:
        board = self._board_at(index)
        if index == len(self._moves) and board.is_game_over() and not board.is_checkmate():
            self._evaluations[index] = Evaluation(Cp(0), [])
            return
        evaluation = self._evaluator.evaluate(board, self._nodes_for(share))
        extension = self._nodes_for(_EXTENSION_SHARE)
        self._evaluations[index] = self._evaluator.extend_line(board, evaluation, extension)

    def _nodes_for(self, share: float) -> int:
        return int(self._nodes * share)

    def _board_at(self, index: int) -> Board:
        """Moves the one board to a position, since a long game's copies would fill the memory."""
        played = len(self._board.move_stack)
        for _ in range(index, played):
            self._board.pop()
        for move in self._moves[played:index]:
            self._board.push(move)
        return self._board
