"""Proves what a move wins or loses: mate, or material that is kept against the best defence.

An engine's line is sure only at its start. So each move that a claim rests on gets a search of its
own, the material is counted where the position is quiet, and the defences that are nearly as good
are tried too. Where these disagree, the proof claims the least, or nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.material import Count, captures, count_material, taken_back
from kibitz.coach.scores import uncapped
from kibitz.engine.hanging import material_gain
from kibitz.engine.material import material_lead
from kibitz.rules.constants import KNIGHT
from kibitz.rules.move import Move
from kibitz.rules.values import PIECE_VALUES
from kibitz.score import Score

STEP_NODES = 5000
"""The nodes of each search along a line. Most of its work is in the engine's table already."""
_TRUSTED_PLIES = 2  # So many moves of a deep search's line need no search of their own.
_DEFENCES, _CAPTURES = 3, 2  # How many of the best moves, and of the captures, are tried.
_LATER_PLIES = 3  # For so long after the gain, the defender may still take something back.
_NEARLY_AS_GOOD = 50  # In centipawns, and an eighth of the score more.
_WINNING = 300  # In centipawns.
_DECISIVE_LEAD = 8  # In pawns. Scores grow ever more slowly beyond it.
_LONGEST_PROVED_MATE = 12
_MAX_PLIES_WITHOUT_SEARCH = 4


class Proof(NamedTuple):
    """What a move leads to, for the side that plays it. The line begins with that move."""

    line: list[Move]
    gain: int | None = None
    """The material that the line brings, in pawns. It is None after a mate, or if it is unsure."""
    mate: int | None = None
    """The number of moves in which the line mates, which is negative if it ends in being mated."""
    taken_back: int = 0
    """How much of the gain only takes back what the opponent has just captured."""

    @property
    def net_gain(self) -> int:
        """The gain without a recapture, or 0 if none is proved."""
        return (self.gain or 0) - self.taken_back


class Threat(NamedTuple):
    """What the opponent would play after a pass. Both parts are for the opponent."""

    evaluation: Evaluation
    proof: Proof


def prove(
    board: Board, evaluation: Evaluation, evaluator: EngineEvaluator, nodes: int = STEP_NODES
) -> Proof:
    """Proves what the first move of an evaluation's line leads to."""
    prover = _Prover(board, evaluator, nodes)
    if evaluation.score.is_mate():
        return prover.prove_mate(evaluation)
    line, count = prover.play_out(evaluation.line, _TRUSTED_PLIES)
    if count and count.gain:
        line, count = prover.try_other_defences(line, count)
    return _material_proof(board, line, count, evaluation.score)


def read_proof(board: Board, evaluation: Evaluation) -> Proof:
    """Proves what it can without an engine: a mate that the line reaches, or a quick capture."""
    score, line = evaluation
    if score.is_mate():
        return _mate_proof(board, evaluation) or Proof(line[:1])
    count = count_material(board, line)
    is_quick = count and count.plies <= _MAX_PLIES_WITHOUT_SEARCH
    return _material_proof(board, line, count if is_quick else None, score)


def find_threat(board: Board, evaluator: EngineEvaluator, nodes: int = 50_000) -> Threat | None:
    """Finds what the side that has just moved would do next. In check, there is no pass."""
    if board.is_check() or (passed := after_pass(board)).is_game_over():
        return None
    evaluation = evaluator.evaluate_plainly(passed, nodes)
    return Threat(evaluation, prove(passed, evaluation, evaluator, min(nodes, STEP_NODES)))


def after_pass(board: Board) -> Board:
    """Returns the position with the other side to move. The side to move must not be in check."""
    passed = board.copy(stack=False)
    passed.push(Move.null())
    return passed.copy(stack=False)


class _Prover:
    """Searches along lines that begin at one position."""

    def __init__(self, board: Board, evaluator: EngineEvaluator, nodes: int) -> None:
        self._board, self._evaluator, self._nodes = board, evaluator, nodes

    def prove_mate(self, evaluation: Evaluation) -> Proof:
        """Completes the line of a mate. A shorter mate that turns up on the way replaces it."""
        first = evaluation.line[0]
        for _ in range(2):
            if not 0 < abs(evaluation.score.mate() or 0) <= _LONGEST_PROVED_MATE:
                break
            line = evaluation.line
            while len(line) < 2 * _LONGEST_PROVED_MATE and (more := self._search(line).line):
                line = line + more
            if proof := _mate_proof(self._board, evaluation._replace(line=line)):
                return proof
            # Searching from the end backwards leaves the shorter mate in the engine's table.
            for plies in reversed(range(2, len(line))):
                self._search(line[:plies])
            evaluation = self._evaluator.evaluate_move(self._board, first, 4 * self._nodes)
        return Proof([first])

    def play_out(self, line: list[Move], trusted: int) -> tuple[list[Move], Count | None]:
        """Searches each move after the trusted ones anew, as far as the count rests on them."""
        while True:
            line = self._extended(line)
            count = count_material(self._board, line)
            needed = count.plies + 2 if count and count.gain else 0
            if trusted >= min(needed, len(line)):
                return line, count
            score, rest = self._search(line[:trusted])
            if score.is_mate():  # The first search missed it, so its line is not the best play.
                return line, None
            if rest[:1] != line[trusted : trusted + 1] or trusted + len(rest) >= len(line):
                line = line[:trusted] + rest
            trusted += 1

    def try_other_defences(
        self, line: list[Move], count: Count, since: int = 0
    ) -> tuple[list[Move], Count | None]:
        """Returns the line in which the defender gives up least, of those that are about best.

        In a side line, which leaves the main one at `since`, only later captures are tried.
        """
        sign = 1 if count.gain > 0 else -1
        index = since + 2 if since else 1 if count.gain > 0 else 2
        while index <= min(count.plies + _LATER_PLIES, len(line) - 1):
            only_captures = bool(since) or index > count.plies + 1
            for defence in self._other_defences(line, index, only_captures=only_captures):
                other = count_material(self._board, defence)
                is_capture = self._after(defence[:index]).is_capture(defence[index])
                if is_capture or not other or sign * other.gain < sign * count.gain:
                    defence, other = self.play_out(defence, index + 1)
                if is_capture and not since and other and sign * other.gain > 0:
                    defence, other = self.try_other_defences(defence, other, index)
                if other is None or sign * other.gain <= 0:
                    return line, None
                if sign * other.gain < sign * count.gain:
                    line, count = defence, other
            index += 2
        return line, count

    def _other_defences(
        self, line: list[Move], index: int, *, only_captures: bool
    ) -> list[list[Move]]:
        """Finds the moves that are nearly as good. Another engine may well prefer a capture."""
        start = line[:index]
        board = self._after(start)
        least = 1 if only_captures else 0
        takes = [move for move, gain in captures(board) if gain >= least and move != line[index]]
        if only_captures and not takes:
            return []
        count = 1 if only_captures else _DEFENCES
        options = self._evaluator.best_lines(board, count * self._nodes, count)
        known = [option.line[0] for option in options]
        for move in takes[:_CAPTURES]:
            if move not in known:
                options.append(self._evaluator.evaluate_move(board, move, self._nodes))
        top, defences = uncapped(options[0].score), []
        # Where the line has the defender offer a piece, it may well have been free not to.
        is_sacrifice = material_gain(board, line[index]) < 0
        for score, rest in options:
            width = 2 if is_sacrifice or board.is_capture(rest[0]) else 1
            least = top - width * (_NEARLY_AS_GOOD + abs(top) // 8)
            if rest[0] != line[index] and not score.is_mate() and uncapped(score) >= least:
                defences.append(start + rest)
        return defences

    def _extended(self, line: list[Move]) -> list[Move]:
        """Searches on from the end of a line, until it is long enough to be counted."""
        while not count_material(self._board, line):
            if not (more := self._search(line).line):
                break
            line = line + more
        return line

    def _search(self, line: Sequence[Move]) -> Evaluation:
        return self._evaluator.evaluate(self._after(line), self._nodes)

    def _after(self, line: Sequence[Move]) -> Board:
        board = self._board.copy()
        for move in line:
            board.push(move)
        return board


def _mate_proof(board: Board, evaluation: Evaluation) -> Proof | None:
    """Returns None unless the line ends in mate after just as many moves as the score says."""
    moves, line = evaluation.score.mate() or 0, evaluation.line
    end = board.copy(stack=False)
    for move in line:
        end.push(move)
    plies = 2 * moves - 1 if moves > 0 else -2 * moves
    return Proof(line, mate=moves) if len(line) == plies and end.is_checkmate() else None


def _material_proof(board: Board, line: list[Move], count: Count | None, score: Score) -> Proof:
    if count is None or not _agrees_with_score(board, count, score):
        return Proof(line[:1])
    line = line[: max(1, count.plies)]
    return Proof(line, count.gain, taken_back=min(max(0, count.gain), taken_back(board, line)))


def _agrees_with_score(board: Board, count: Count, score: Score) -> bool:
    """Rejects a gain that the score does not show, since it is a sacrifice or is soon returned."""
    gain, sign = count.gain, 1 if count.gain > 0 else -1
    if not gain:
        return True
    # A side that is winning gives material for its own reasons, unless a piece is simply taken.
    is_plain = count.plies <= (1 if gain > 0 else 2) + 1 and abs(gain) >= PIECE_VALUES[KNIGHT]
    if sign * uncapped(score) <= -_WINNING and not is_plain:
        return False
    lead = sign * (material_lead(board) + gain)
    # A lead counts for at least half its value, and a deficit for at most double.
    expected = 50 * min(lead, _DECISIVE_LEAD) if lead > 0 else 200 * lead
    return sign * uncapped(score) >= expected - 50 * min(abs(gain), 3)
