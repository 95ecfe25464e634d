"""Turns a position into a solution in which each of the solver's moves is clearly the best."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz import Board, Move
from kibitz.coach.scores import points_lost
from kibitz.coach.tactics.lines import Ply, balance, replay
from kibitz.engine import Cp, Limit, Mate, Score
from kibitz.engine.base import BaseEngine
from kibitz.engine.hanging import material_gain
from training.puzzles.positions import (
    best_capture_gain,
    flights_of_trapped_piece,
    has_officers,
    is_simple_ending,
)
from training.puzzles.themes import Outcome, is_intermezzo, last_gain

_LONGEST_SOLUTION = 7  # In plies.
_LONGEST_ENDING = 5
_WORSE_REPLY = 12  # In points of winning chance.
_LEAST_GAIN = 2  # In pawns.
_WINNING, _BETTER, _LOSING, _LEVEL = Cp(200), Cp(70), Cp(-100), 30


class Solution(NamedTuple):
    moves: list[Move]
    outcome: Outcome


class BestLine(NamedTuple):
    score: Score
    moves: list[Move]


@dataclass
class Solver:
    """An engine with its limits. `margin` is in points of winning chance, by Lichess's formula."""

    engine: BaseEngine
    first_nodes: int
    later_nodes: int
    margin: float
    game: object = None
    """The engine forgets its earlier searches whenever this changes."""

    def propose(self, board: Board) -> Solution | None:
        """Returns the best line as far as it shows its point, if its first move is the only one."""
        best = self.only_line(board, self.first_nodes)
        if best is None or best.score < _LOSING or len(board.legal_moves) == 1:
            return None
        moves = self._with_natural_reply(board, best)
        return _cut(replay(board, moves[: _LONGEST_SOLUTION + 2]), best.score)

    def confirm(self, board: Board, solution: Solution) -> Solution | None:
        """Checks the solver's later moves. An ending is played on while its moves are forced."""
        position, moves = board.copy(stack=1), solution.moves
        for index in range(2, len(moves), 2):
            position.push(moves[index - 2])
            position.push(moves[index - 1])
            if not self._is_only_move(position, moves[index:], solution.outcome):
                return None
        is_quiet = solution.outcome in (Outcome.WIN, Outcome.DRAW)
        if is_quiet and len(moves) == 1 and is_simple_ending(board):
            return solution._replace(moves=self._play_on(board, moves[0]))
        return solution

    def only_line(self, board: Board, nodes: int) -> BestLine | None:
        """Returns the best line, unless a second move comes near it. Any mate in one will do."""
        infos = self.engine.analyse(board, Limit(nodes=nodes), multipv=2, game=self.game)
        best, *others = (BestLine(info["score"].relative, info["pv"]) for info in infos)
        if not others or best.score == Mate(1):
            return best
        second = others[0].score
        if not best.score.is_mate() or best.score < Cp(0):
            return best if points_lost(best.score, second) >= self.margin else None
        # Against a king without pieces nearly every move mates in the end, so speed is the task.
        is_hunt = not has_officers(board, not board.turn)
        return best if (second.mate() or 0) <= 0 or (is_hunt and second < best.score) else None

    def _with_natural_reply(self, board: Board, best: BestLine) -> list[Move]:
        """Lets the opponent take back, or run with a trapped piece, unless that is much worse.

        An engine often gives up at once what is lost anyway. That hides the idea, and leaves the
        solver with many right moves.
        """
        if best.score.is_mate() or best.score < _BETTER:
            return best.moves
        first = replay(board, best.moves[:1])[0]
        after = first.after
        replies = flights_of_trapped_piece(board, after)
        if first.captured and material_gain(board, first.move) <= 0:
            replies = [move for move in after.legal_moves if move.to_square == first.target]
        if not replies or set(best.moves[1:2]) & set(replies):
            return best.moves
        limit = Limit(nodes=self.later_nodes)
        info = self.engine.analyse(after, limit, root_moves=replies, game=self.game)
        is_plausible = points_lost(-best.score, info["score"].relative) < _WORSE_REPLY
        return [best.moves[0], *info["pv"]] if is_plausible else best.moves

    def _is_only_move(self, board: Board, rest: Sequence[Move], outcome: Outcome) -> bool:
        if outcome is Outcome.MATE and len(rest) == 1:
            return True
        best = self.only_line(board, self.later_nodes)
        if best is None or best.moves[0] != rest[0]:
            return False
        if outcome is Outcome.MATE:
            return best.score == Mate(len(rest[::2]))
        return best.score >= (_BETTER if outcome is Outcome.MATERIAL else _LOSING)

    def _play_on(self, board: Board, first: Move) -> list[Move]:
        position, moves = board.copy(stack=False), [first]
        position.push(first)
        while len(moves) < _LONGEST_ENDING and not position.is_game_over():
            reply = self.engine.play(position, Limit(nodes=self.later_nodes // 2), game=self.game)
            position.push(reply.move or Move.null())
            if position.is_game_over() or len(position.legal_moves) == 1:
                break
            best = self.only_line(position, self.later_nodes)
            if best is None or best.score < _LOSING or best.score.is_mate():
                break
            position.push(best.moves[0])
            moves += position.move_stack[-2:]
        return moves


def _cut(plies: Sequence[Ply], score: Score) -> Solution | None:
    moves = [ply.move for ply in plies]
    if mate_in := score.mate():
        is_whole = len(plies) == 2 * mate_in - 1 <= _LONGEST_SOLUTION
        ends_in_mate = is_whole and plies[-1].after.is_checkmate()
        return Solution(moves, Outcome.MATE) if ends_in_mate else None
    if any(ply.after.is_checkmate() for ply in plies):
        return None  # That mate is not forced, so it must not become the task.
    if score >= _BETTER and (end := _end_of_gain(plies)):
        return Solution(moves[:end], Outcome.MATERIAL)
    end = 3 if is_intermezzo(plies) else 1
    if score >= _WINNING:
        return Solution(moves[:end], Outcome.WIN)
    is_level = abs(score.score() or 0) <= _LEVEL
    return Solution(moves[:end], Outcome.DRAW if is_level else Outcome.HOLD)


def _end_of_gain(plies: Sequence[Ply]) -> int | None:
    """Returns after how many plies the solver is up for good, less what the last move took."""
    board = plies[0].before
    needed = _LEAST_GAIN + last_gain(board)
    for end in range(1, min(len(plies), _LONGEST_SOLUTION) + 1, 2):
        last, following = plies[end - 1], plies[end : end + 2]
        if not last.gain or (end == 1 and is_intermezzo(plies)):
            continue
        exchange_goes_on = [ply.target for ply in following] == [last.target] * 2
        kept = balance(plies[:end], board.turn) - best_capture_gain(last.after)
        if kept >= needed and not exchange_goes_on:
            return end
    return None
